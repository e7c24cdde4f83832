title: Atari Go
id: ago
for: [go, sio]
time: 2s
memory: 128MB
groups:
  # The statement's ten kinds.
  1: {points: 6}
  2: {points: 6}
  3: {points: 6}
  4: {points: 6}
  5: {points: 6}
  6: {points: 6}
  7: {points: 6}
  8: {points: 6}
  9: {points: 6}
  10: {points: 6}
  # Four tiers of 100 random fights.
  11: {points: 10}
  12: {points: 10}
  13: {points: 10}
  14: {points: 10}
