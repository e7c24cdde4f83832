package prover

import "github.com/oigo-cp/oigo/solutions/atari-go/goban"

// attack searches line[ply] with the attacker to move, until its numbers reach
// limit or it is time to pause. If it is won, s.zone is its zone.
func (s *search) attack(ply int, last goban.Point, limit numbers) numbers {
	pos := &s.line[ply]
	if pos.InAtari(s.def) {
		s.captureAt(pos.Liberties(s.def, 1))
		return won
	}
	if pos.InAtari(s.att) {
		return s.attackInAtari(ply, limit)
	}
	s.work += visitWork
	k := keyOf(pos, s.att)
	n := s.table[k]
	switch {
	case n != nil && n.won:
		s.zone = n.zone
		return won
	case n == nil && s.ladder(ply, s.att):
		return won
	case n == nil && limit.proof <= unexpandedProof:
		return numbers{unexpandedProof, unexpandedDisproof}
	}

	s.work += visitWork
	kinds := s.kindsOfAttack(pos)
	if n == nil {
		moves := pos.Empty
		if s.ladder(ply, s.def) {
			// The defender has a threat, and any move outside its zone loses to it.
			moves = moves.And(s.zone.first)
		}
		n = s.store(k, &node{untried: moves, likely: moves.And(kinds.likely()).Count()})
	}
	for {
		s.work += visitWork + edgeWork*len(n.edges)
		s.widen(n, &kinds, s.answer[last])
		best, sum, runnerUp := n.bestAttack()
		if best == nil {
			return lost
		}
		if !sum.below(limit) || s.work >= s.pause {
			return sum
		}
		if s.play(ply, s.att, best.move) < 2 {
			best.update(lost)
			continue
		}
		result := s.defend(ply+1, best.move, numbers{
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

// attackInAtari is attack where the attacker must flee.
func (s *search) attackInAtari(ply int, limit numbers) numbers {
	escape := s.line[ply].Liberties(s.att, 1)
	if escape.Rest().Any() || s.play(ply, s.att, escape.First()) < 2 {
		return lost
	}
	result := s.defend(ply+1, escape.First(), limit)
	s.zone.use(escape)
	return result
}

// bestAttack returns the edge that looks cheapest to prove, or nil if none is
// left, with the node's numbers and the proof number of the next best edge.
func (n *node) bestAttack() (best *edge, sum numbers, runnerUp int) {
	sum, runnerUp = numbers{never, untriedDisproof * n.likely}, never
	for i := range n.edges {
		e := &n.edges[i]
		sum.disproof += int(e.disproof)
		if proof := int(e.proof) + int(e.cost); proof < sum.proof {
			best, sum.proof, runnerUp = e, proof, sum.proof
		} else {
			runnerUp = min(runnerUp, proof)
		}
	}
	return best, numbers{min(huge, sum.proof), min(huge, sum.disproof)}, runnerUp
}

// attackKinds has the points of each kind of attack, in the order of attackCosts.
type attackKinds [len(attackCosts)]goban.Set

func (s *search) kindsOfAttack(pos *goban.Position) attackKinds {
	two, three := pos.Liberties(s.def, 2), pos.Liberties(s.def, 3)
	return attackKinds{two, three, pos.Liberties(s.att, 2), two.Around(), pos.Liberties(s.def, 4), three.Around()}
}

func (k *attackKinds) likely() goban.Set { return k[0].Or(k[1]).Or(k[2]).Or(k[3]) }

// widen gives attacks their edges as late as it can: two waiting ones are
// enough to know the best and the next. A move that won before goes first.
func (s *search) widen(n *node, kinds *attackKinds, repeat goban.Point) {
	for end := len(n.edges); n.untried.Any() && (end < 2 || n.edges[end-2].tried || n.edges[end-1].tried); end++ {
		moves, eighths := n.untried, 8
		if moves.Meets(goban.Only(repeat)) {
			moves, eighths = goban.Only(repeat), repeatEighths
		}
		cost := s.style().elsewhereCost
		for kind := range kinds {
			if moves.Meets(kinds[kind]) {
				moves, cost = moves.And(kinds[kind]), attackCosts[kind]
				break
			}
		}
		move := moves.First()
		if kinds.likely().Meets(goban.Only(move)) {
			n.likely--
		}
		s.work += visitWork
		s.bytes += edgeBytes
		n.untried = n.untried.Minus(goban.Only(move))
		n.edges = append(n.edges, edge{proof: untriedProof, disproof: untriedDisproof, move: move, cost: uint16(cost * eighths / 8)})
	}
}
