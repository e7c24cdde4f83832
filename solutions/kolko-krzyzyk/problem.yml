title: Kółko i krzyżyk
id: kol
for: [go, sio]
time: 500ms
memory: 32MB
groups:
  1: {points: 20} # the game is over
  2: {points: 30} # at most four free cells
  3: {points: 50} # any board
expect:
  first-cell: {points: 20, groups: {0: WA, 2: WA, 3: WA}}
  strings: {points: 50, groups: {3: TLE}}
