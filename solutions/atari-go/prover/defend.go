package prover

import "github.com/oigo-cp/oigo/solutions/atari-go/goban"

// defend searches a position with the defender to move, until its numbers
// reach limit or it is time to pause. If the attacker has won, s.zone is its zone.
func (s *search) defend(att, def *goban.Side, ply int, last goban.Point, limit numbers) numbers {
	if att.Liberties[1].Any() {
		return lost
	}
	if def.Liberties[1].Any() {
		return s.defendInAtari(att, def, ply, limit)
	}
	s.work += visitWork
	empty := s.empty(att, def)
	k := keyOf(att, def, 1)
	n := s.table[k]
	if n == nil {
		threat := zone{everywhere, everywhere}
		if !s.noPass {
			if result := s.pass(att, def, ply, limit); result != won {
				return result
			}
			threat = s.zone
			threat.guard(att)
		}
		if s.ladder(def, att, ply) {
			return lost
		}
		// A defence outside the threat's zone uses up the first of its free
		// stones, so this position can allow only one.
		n = s.store(k, &node{
			edges: s.defences(empty.And(threat.first), att, def, last),
			zone:  zone{threat.second, everywhere},
		})
	}

	next := &s.frames[ply]
	for {
		s.work += visitWork + len(n.edges)
		best, sum, runnerUp := bestDefence(n)
		if best == nil {
			s.zone = n.zone
			return won
		}
		if sum.disproof == 0 {
			s.refutation[last] = best.move
			return lost
		}
		if !sum.below(limit) || s.work >= s.pause {
			if sum.proof > refuteAbove {
				s.refutation[last] = best.move
			}
			return sum
		}
		if s.play(def, att, empty, best.move, &next.def, &next.att) == 0 {
			best.update(won)
			continue
		}
		result := s.attack(&next.att, &next.def, ply+1, best.move, numbers{
			proof:    limit.proof - sum.proof + int(best.proof),
			disproof: min(limit.disproof, runnerUp+runnerUp*defenceEighths/8+defenceSlack+1),
		})
		if result == won {
			n.zone.first = n.zone.first.Or(s.zone.first)
		}
		best.update(result)
	}
}

// defendInAtari is defend where the defender must flee.
func (s *search) defendInAtari(att, def *goban.Side, ply int, limit numbers) numbers {
	escape, next, result := def.Liberties[1], &s.frames[ply], won
	if escape.Rest().Any() || s.play(def, att, s.empty(att, def), escape.First(), &next.def, &next.att) == 0 {
		s.zone = zone{}
	} else {
		result = s.attack(&next.att, &next.def, ply+1, escape.First(), limit)
	}
	s.zone.use(escape)
	s.zone.guard(att)
	return result
}

// pass searches for the attacker's win after a pass, and scales the numbers
// to stand for the whole of the defender's turn.
func (s *search) pass(att, def *goban.Side, ply int, limit numbers) numbers {
	if limit.proof <= huge {
		limit.proof = (limit.proof - quietCost + quietFactor - 1) / quietFactor
	}
	limit.disproof = min(never, limit.disproof*quietDivisor)
	result := s.attack(att, def, ply, noMove, limit)
	if result == won || result == lost {
		return result
	}
	return numbers{min(huge, quietCost+result.proof*quietFactor), max(1, result.disproof/quietDivisor)}
}

func (s *search) defences(moves goban.Set, att, def *goban.Side, last goban.Point) []edge {
	edges := make([]edge, 0, moves.Count())
	for ; moves.Any(); moves = moves.Rest() {
		move, disproof := moves.First(), defenceDisproof
		switch stone := goban.Only(move); {
		case move == s.refutation[last]:
			disproof = 1
		case def.Liberties[2].Meets(stone):
		case def.Liberties[3].Or(att.Liberties[2]).Meets(stone):
			disproof += defenceStep
		default:
			disproof += 2 * defenceStep
		}
		edges = append(edges, edge{proof: defenceProof, disproof: int32(disproof), move: move})
	}
	return edges
}

// bestDefence returns the edge that looks likeliest to hold, or nil if none is
// left, with the node's numbers and the disproof number of the next best edge.
func bestDefence(n *node) (best *edge, sum numbers, runnerUp int) {
	sum, runnerUp = won, never
	for i := range n.edges {
		e := &n.edges[i]
		sum.proof = min(huge, sum.proof+int(e.proof))
		if disproof := int(e.disproof); disproof < sum.disproof {
			best, sum.disproof, runnerUp = e, disproof, sum.disproof
		} else {
			runnerUp = min(runnerUp, disproof)
		}
	}
	return best, sum, runnerUp
}
