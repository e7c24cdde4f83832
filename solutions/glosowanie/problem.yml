title: Głosowanie
id: glo
for: [go, sio]
time: 3s
memory: 128MB
protocol: sinol
library: glolib
groups:
  1: {points: 20} # at most 13 leaves, against perfect play
  2: {points: 30} # n <= 2000
  3: {points: 50} # n = 200000
generate: # shape, n, opponent
  1c: ternary 13 perfect
  1d: caterpillar 19 perfect
  1e: random 17 perfect
  1f: random 18 perfect
  2a: ternary 1093 greedy
  2b: caterpillar 2000 random
  2c: random 2000 greedy
  2d: random 2000 random
  2e: broom 2000 greedy
  3a: path 200000 random
  3b: star 200000 random
  3c: ternary 200000 greedy
  3d: caterpillar 200000 greedy
expect:
  quadratic: {points: 50, groups: {3: TLE}}
  sibling: {points: 0, groups: {1: WA, 2: WA, 3: WA}}
