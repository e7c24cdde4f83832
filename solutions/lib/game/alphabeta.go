package game

import "math"

// AlphaBeta returns the minimax value of p looking depth moves ahead, for
// depth >= 0. Rules.Score must also estimate the unfinished games at that
// horizon. Positions may repeat.
//
// Complexity: O(b^depth) for b moves a position, and O(b^ceil(depth/2)) if
// Rules.Moves lists the best move first.
func AlphaBeta[P, M any](rules Rules[P, M], p P, depth int) int {
	return searchWindow(&rules, p, depth, -math.MaxInt, math.MaxInt)
}

// searchWindow returns the value of p clamped to [alpha, beta].
func searchWindow[P, M any](rules *Rules[P, M], p P, depth, alpha, beta int) int {
	var moves []M
	if depth > 0 {
		moves = rules.Moves(p)
	}
	if len(moves) == 0 {
		return max(alpha, min(beta, rules.Score(p)))
	}
	for _, move := range moves {
		alpha = -searchWindow(rules, rules.Play(p, move), depth-1, -beta, -alpha)
		if alpha == beta {
			break
		}
	}
	return alpha
}
