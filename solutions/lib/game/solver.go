package game

// A Solver finds exact values and remembers each position it has seen.
type Solver[P comparable, M any] struct {
	rules  Rules[P, M]
	values map[P]int
}

// NewSolver returns a solver for a game in which no position can repeat.
//
// Complexity: O(1).
func NewSolver[P comparable, M any](rules Rules[P, M]) *Solver[P, M] {
	return &Solver[P, M]{rules: rules, values: map[P]int{}}
}

// Value returns the score of the player to move when both sides play their best.
// It recurses as deep as the longest game from p.
//
// Complexity: O(positions + moves) reachable from p, over all calls together.
func (s *Solver[P, M]) Value(p P) int {
	value, known := s.values[p]
	if known {
		return value
	}
	moves := s.rules.Moves(p)
	if len(moves) == 0 {
		value = s.rules.Score(p)
	}
	for i, move := range moves {
		if v := -s.Value(s.rules.Play(p, move)); i == 0 || v > value {
			value = v
		}
	}
	s.values[p] = value
	return value
}

// BestMoves returns the moves that achieve Value(p), in the order of
// Rules.Moves. A finished game has none.
//
// Complexity: that of Value, plus O(moves in p).
func (s *Solver[P, M]) BestMoves(p P) []M {
	value := s.Value(p)
	var best []M
	for _, move := range s.rules.Moves(p) {
		if -s.Value(s.rules.Play(p, move)) == value {
			best = append(best, move)
		}
	}
	return best
}
