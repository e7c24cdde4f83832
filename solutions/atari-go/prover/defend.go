package prover

import "github.com/oigo-cp/oigo/solutions/atari-go/goban"

// defend searches a position with the defender to move, until its numbers
// reach limit or it is time to pause. If the attacker has won, s.zone is its zone.
func (s *search) defend(ply int, last goban.Point, limit numbers) numbers {
	pos := &s.line[ply]
	if pos.InAtari(s.att) {
		return lost
	}
	if pos.InAtari(s.def) {
		return s.defendInAtari(ply, limit)
	}
	s.work += visitWork
	k := keyOf(pos, s.def)
	n := s.table[k]
	if n == nil {
		threat := zone{everywhere, everywhere}
		if !s.noPass {
			if result := s.pass(ply, limit); result != won {
				return result
			}
			threat = s.zone
			threat.guard(pos, s.att)
		}
		if s.ladder(ply, s.def) {
			return lost
		}
		// A defence outside the threat's zone uses up the first of its free
		// stones, so this position can allow only one.
		n = s.store(k, &node{
			edges: s.defences(pos, pos.Empty.And(threat.first), last),
			zone:  zone{threat.second, everywhere},
		})
	}

	for {
		s.work += edgeWork * len(n.edges)
		best, sum, runnerUp := n.bestDefence()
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
		if s.play(ply, s.def, best.move) == 0 {
			best.update(won)
			continue
		}
		result := s.attack(ply+1, best.move, numbers{
			proof:    limit.proof - sum.proof + int(best.proof),
			disproof: min(limit.disproof, runnerUp+runnerUp*defenceEighths/8+s.style().defenceSlack+1),
		})
		if result == won {
			n.zone.first = n.zone.first.Or(s.zone.first)
		}
		best.update(result)
	}
}

// defendInAtari is defend where the defender must flee.
func (s *search) defendInAtari(ply int, limit numbers) numbers {
	escape, result := s.line[ply].Liberties(s.def, 1), won
	if escape.Rest().Any() || s.play(ply, s.def, escape.First()) == 0 {
		s.zone = zone{}
	} else {
		result = s.attack(ply+1, escape.First(), limit)
	}
	if result == won {
		s.zone.use(escape)
		s.zone.guard(&s.line[ply], s.att)
	}
	return result
}

// pass searches for the attacker's win after a pass, and scales the numbers
// to stand for the whole of the defender's turn.
func (s *search) pass(ply int, limit numbers) numbers {
	if limit.proof <= huge {
		limit.proof = (limit.proof - quietCost + quietFactor - 1) / quietFactor
	}
	limit.disproof = min(never, limit.disproof*quietDivisor)
	result := s.attack(ply, noMove, limit)
	if result == won || result == lost {
		return result
	}
	return numbers{min(huge, quietCost+result.proof*quietFactor), max(1, result.disproof/quietDivisor)}
}

func (s *search) defences(pos *goban.Position, moves goban.Set, last goban.Point) []edge {
	urgent, useful := pos.Liberties(s.def, 2), pos.Liberties(s.def, 3).Or(pos.Liberties(s.att, 2))
	edges := make([]edge, 0, moves.Count())
	for ; moves.Any(); moves = moves.Rest() {
		move, disproof := moves.First(), defenceDisproof
		switch stone := goban.Only(move); {
		case move == s.refutation[last]:
			disproof = 1
		case urgent.Meets(stone):
		case useful.Meets(stone):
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
func (n *node) bestDefence() (best *edge, sum numbers, runnerUp int) {
	sum, runnerUp = won, never
	for i := range n.edges {
		e := &n.edges[i]
		sum.proof += int(e.proof)
		if disproof := int(e.disproof); disproof < sum.disproof {
			best, sum.disproof, runnerUp = e, disproof, sum.disproof
		} else {
			runnerUp = min(runnerUp, disproof)
		}
	}
	sum.proof = min(huge, sum.proof)
	return best, sum, runnerUp
}
