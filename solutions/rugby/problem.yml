title: Rugby
id: rug
for: [go, sio]
time: 1s
memory: 32MB
groups:
  1: {points: 20} # one set of results, with no draws
  2: {points: 40} # one set of results
  3: {points: 20} # several
  4: {points: 20} # none
