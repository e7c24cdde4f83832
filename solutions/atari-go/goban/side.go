package goban

// maxChains is the most chains one colour can have: a chessboard's 41.
const maxChains = (Size*Size + 1) / 2

// Many stands for five liberties or more in Side.Liberties.
const Many = 5

type chain struct {
	liberties Set
	count     int
}

// A Side is one colour's stones. The game ends at the first capture, so a
// chain never regains a liberty, and its liberties are all that is kept of it.
type Side struct {
	Stones Set
	// Liberties[n] unites the liberties of the chains that have n of them.
	Liberties [Many + 1]Set
	Chains    int
	chains    [maxChains]chain
}

// Play writes the position after the owner of own plays on p into nextOwn and
// nextOther. The point must be in empty and must not capture. Play returns the
// number of liberties of the new stone's chain, which is 0 for a suicide.
func Play(own, other *Side, empty Set, p Point, nextOwn, nextOther *Side) int {
	stone := Only(p)

	nextOther.Stones, nextOther.Chains = other.Stones, other.Chains
	nextOther.Liberties = [Many + 1]Set{}
	for i, c := range other.chains[:other.Chains] {
		if c.liberties.Meets(stone) {
			c.count--
		}
		c.liberties = c.liberties.Minus(stone)
		nextOther.put(i, c)
	}

	nextOwn.Stones = own.Stones.Or(stone)
	nextOwn.Liberties = [Many + 1]Set{}
	joined, n := stone.Around().And(empty), 0
	for _, c := range own.chains[:own.Chains] {
		if c.liberties.Meets(stone) {
			joined = joined.Or(c.liberties)
		} else {
			nextOwn.put(n, c)
			n++
		}
	}
	joined = joined.Minus(stone)
	count := joined.Count()
	nextOwn.put(n, chain{joined, count})
	nextOwn.Chains = n + 1
	return count
}

func (s *Side) put(i int, c chain) {
	s.chains[i] = c
	class := &s.Liberties[min(c.count, Many)]
	*class = class.Or(c.liberties)
}

// NewSide finds the chains among stones, and reports whether each has a liberty in empty.
func NewSide(stones, empty Set) (side Side, alive bool) {
	side.Stones, alive = stones, true
	for stones.Any() {
		group := Only(stones.First())
		for edge := group; edge.Any(); group = group.Or(edge) {
			edge = edge.Around().And(stones).Minus(group)
		}
		liberties := group.Around().And(empty)
		alive = alive && liberties.Any()
		side.put(side.Chains, chain{liberties, liberties.Count()})
		side.Chains++
		stones = stones.Minus(group)
	}
	return side, alive
}

// ShrugsOff reports whether an atari at p achieves nothing: it is on one chain,
// which extends to three liberties or more, and it weakens no other chain to two.
// That is much cheaper to tell than to play.
func (s *Side) ShrugsOff(p Point, empty Set) bool {
	stone := Only(p)
	var escape Set
	for i := range s.chains[:s.Chains] {
		if c := &s.chains[i]; c.liberties.Meets(stone) && c.count == 2 {
			escape = escape.Or(c.liberties)
		}
	}
	if escape = escape.Minus(stone); escape.Rest().Any() {
		return false
	}
	joined := escape.Around().And(empty)
	for i := range s.chains[:s.Chains] {
		if c := &s.chains[i]; c.liberties.Meets(escape) {
			joined = joined.Or(c.liberties)
		} else if c.liberties.Meets(stone) && c.count == 3 {
			return false
		}
	}
	return joined.Minus(stone.Or(escape)).Rest().Rest().Any()
}
