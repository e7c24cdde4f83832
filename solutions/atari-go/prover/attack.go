package prover

import "github.com/oigo-cp/oigo/solutions/atari-go/goban"

// attack searches a position with the attacker to move, until its numbers
// reach limit or it is time to pause. If it is won, s.zone is its zone.
func (s *search) attack(att, def *goban.Side, ply int, last goban.Point, limit numbers) numbers {
	if def.Liberties[1].Any() || att.Liberties[1].Any() {
		return s.attackInAtari(att, def, ply, limit)
	}
	s.work += visitWork
	empty := s.empty(att, def)
	k := keyOf(att, def, 0)
	n := s.table[k]
	switch {
	case n != nil && n.won:
		s.zone = n.zone
		return won
	case n != nil:
	case s.ladder(att, def, ply):
		return won
	case limit.proof <= unexpandedProof:
		return numbers{unexpandedProof, unexpandedDisproof}
	case s.ladder(def, att, ply):
		// The defender has a threat, and any move outside its zone loses to it.
		n = s.store(k, &node{untried: empty.And(s.zone.first)})
	default:
		n = s.store(k, &node{untried: empty})
	}

	next := &s.frames[ply]
	for {
		s.work += visitWork + len(n.edges)
		best, sum, runnerUp := s.bestAttack(n, att, def, last)
		if best == nil {
			return lost
		}
		if !sum.below(limit) || s.work >= s.pause {
			return sum
		}
		if s.play(att, def, empty, best.move, &next.att, &next.def) < 2 {
			best.update(lost)
			continue
		}
		result := s.defend(&next.att, &next.def, ply+1, best.move, numbers{
			proof:    min(limit.proof, runnerUp+runnerUp*attackEighths/8+1) - sum.proof + int(best.proof),
			disproof: limit.disproof - sum.disproof + int(best.disproof),
		})
		if result == won {
			s.zone.use(goban.Only(best.move))
			s.answer[last] = best.move
			*n = node{won: true, zone: s.zone}
			return won
		}
		best.update(result)
	}
}

// attackInAtari is attack where a chain has one liberty, which leaves no choice.
func (s *search) attackInAtari(att, def *goban.Side, ply int, limit numbers) numbers {
	if capture := def.Liberties[1]; capture.Any() {
		s.zone = zone{capture, capture}
		return won
	}
	escape, next := att.Liberties[1], &s.frames[ply]
	if escape.Rest().Any() || s.play(att, def, s.empty(att, def), escape.First(), &next.att, &next.def) < 2 {
		return lost
	}
	result := s.defend(&next.att, &next.def, ply+1, escape.First(), limit)
	s.zone.use(escape)
	return result
}

// bestAttack returns the edge that looks cheapest to prove, or nil if none is
// left, with the node's numbers and the proof number of the next best edge.
func (s *search) bestAttack(n *node, att, def *goban.Side, last goban.Point) (best *edge, sum numbers, runnerUp int) {
	// Attacks get their edges late: two waiting ones are enough to know the best and the next.
	for end := len(n.edges); n.untried.Any() && (end < 2 || n.edges[end-2].tried || n.edges[end-1].tried); end++ {
		move, cost := s.likeliestAttack(n.untried, att, def, last)
		n.untried = n.untried.Minus(goban.Only(move))
		n.edges = append(n.edges, edge{proof: untriedProof, disproof: untriedDisproof, move: move, cost: uint8(cost)})
	}
	sum, runnerUp = lost, never
	for i := range n.edges {
		e := &n.edges[i]
		sum.disproof = min(huge, sum.disproof+int(e.disproof))
		if proof := int(e.proof) + int(e.cost); proof < sum.proof {
			best, sum.proof, runnerUp = e, proof, sum.proof
		} else {
			runnerUp = min(runnerUp, proof)
		}
	}
	likely := def.Liberties[2].Or(def.Liberties[3]).Or(att.Liberties[2]).Or(def.Liberties[2].Around())
	sum.proof = min(huge, sum.proof)
	sum.disproof = min(huge, sum.disproof+untriedDisproof*likely.And(n.untried).Count())
	return best, sum, runnerUp
}

// likeliestAttack picks one of moves, which must not be empty.
func (s *search) likeliestAttack(moves goban.Set, att, def *goban.Side, last goban.Point) (move goban.Point, cost int) {
	eighths := 8
	if repeat := goban.Only(s.answer[last]); moves.Meets(repeat) {
		moves, eighths = repeat, repeatEighths
	}
	for _, kind := range [...]struct {
		points goban.Set
		cost   int
	}{
		{def.Liberties[2], atariCost},
		{def.Liberties[3], squeezeCost},
		{att.Liberties[2], reinforceCost},
		{def.Liberties[2].Around(), netCost},
		{def.Liberties[4], approachCost},
		{def.Liberties[3].Around(), looseNetCost},
	} {
		if ofKind := moves.And(kind.points); ofKind.Any() {
			return ofKind.First(), kind.cost * eighths / 8
		}
	}
	return moves.First(), elsewhereCost * eighths / 8
}
