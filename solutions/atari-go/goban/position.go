package goban

// A Colour is Black or White.
type Colour uint8

// The two players.
const (
	Black Colour = iota
	White
)

// Other returns the opponent of c.
func (c Colour) Other() Colour { return c ^ 1 }

// Weak is the most liberties for which a Position sorts chains by their number.
const Weak = 4

// A Position is a board with its chains. It is small enough to copy for every
// move, because the game ends at the first capture: a chain never changes
// except by joining a new one, and its liberties are its empty neighbours.
//
// Positions that come from one NewPosition share those records of chains, so
// use them depth first: a move makes all but its own ancestors invalid.
type Position struct {
	Empty  Set
	sides  [2]side
	chains *chains
}

// A chain goes by one of its stones, its head.
type side struct {
	stones, heads Set
	weak          [Weak]Set // weak[n-1] has the heads of chains with n liberties
}

// The arrays take any Point as an index, which spares the bounds checks.
type chains struct {
	around [256]Set   // of a head: the neighbours of its chain
	toward [256]Point // of any other stone: a stone nearer the head
}

// NewPosition finds the chains of a board. One that has no liberties stays
// where it is: no move can touch it, so none captures it.
func NewPosition(b Board) Position {
	pos := Position{Empty: b.Empty, chains: new(chains)}
	for colour, stones := range [...]Set{Black: b.Black, White: b.White} {
		own := &pos.sides[colour]
		own.stones = stones
		for stones.Any() {
			head := stones.First()
			chain := connected(head, stones)
			for rest := chain; rest.Any(); rest = rest.Rest() {
				pos.chains.toward[rest.First()] = head
			}
			pos.addChain(own, head, chain.Around())
			stones = stones.Minus(chain)
		}
	}
	return pos
}

// Stones returns the stones of one colour.
func (pos *Position) Stones(c Colour) Set { return pos.sides[c&1].stones }

// InAtari reports whether a chain of colour c has one liberty.
func (pos *Position) InAtari(c Colour) bool { return pos.sides[c&1].weak[0].Any() }

// Liberties unites the liberties of the chains of colour c that have n of them, for n from 1 to Weak.
func (pos *Position) Liberties(c Colour, n int) Set {
	var around Set
	for heads := pos.sides[c&1].weak[n-1]; heads.Any(); heads = heads.Rest() {
		around = around.Or(pos.chains.around[heads.First()])
	}
	return around.And(pos.Empty)
}

// Play writes into next the position after c plays on p, which must be empty
// and must not capture. It returns the number of liberties of the new stone's
// chain, which is 0 for a suicide.
func (pos *Position) Play(c Colour, p Point, next *Position) int {
	*next = *pos
	own, other, all := &next.sides[c&1], &next.sides[c.Other()&1], pos.chains
	next.Empty = next.Empty.Minus(Only(p))
	around := neighbours[p]

	for touched := around.And(other.stones); touched.Any(); touched = touched.Rest() {
		head := all.head(touched.First(), other)
		if n := all.around[head].And(next.Empty).Count(); n <= Weak {
			other.weak[n-1] = other.weak[n-1].Or(Only(head))
			if n < Weak {
				other.weak[n] = other.weak[n].Minus(Only(head))
			}
		}
	}

	var joined Set
	for touched := around.And(own.stones); touched.Any(); touched = touched.Rest() {
		head := all.head(touched.First(), own)
		all.toward[head] = p
		joined, around = joined.Or(Only(head)), around.Or(all.around[head])
	}
	if joined.Any() {
		own.heads = own.heads.Minus(joined)
		for i := range own.weak {
			own.weak[i] = own.weak[i].Minus(joined)
		}
	}
	own.stones = own.stones.Or(Only(p))
	return next.addChain(own, p, around)
}

func (pos *Position) addChain(own *side, head Point, around Set) (liberties int) {
	pos.chains.around[head] = around
	own.heads = own.heads.Or(Only(head))
	liberties = around.And(pos.Empty).Count()
	if 1 <= liberties && liberties <= Weak {
		own.weak[liberties-1] = own.weak[liberties-1].Or(Only(head))
	}
	return liberties
}

func (all *chains) head(stone Point, owner *side) Point {
	for !owner.heads.Meets(Only(stone)) {
		stone = all.toward[stone]
	}
	return stone
}
