package prover

import "github.com/oigo-cp/oigo/solutions/atari-go/goban"

// numbers estimates the work left to prove and to disprove that the attacker
// wins. A zero means that it has been done.
type numbers struct{ proof, disproof int }

const (
	never = 1 << 30
	huge  = 1 << 24 // caps the numbers of an undecided position
)

var (
	won  = numbers{proof: 0, disproof: never}
	lost = numbers{proof: never, disproof: 0}
)

func (n numbers) below(limit numbers) bool {
	return n.proof < limit.proof && n.disproof < limit.disproof
}

// An edge is a move, with the numbers last seen behind it.
type edge struct {
	proof, disproof int32
	move            goban.Point
	cost            uint8
	tried           bool
}

func (e *edge) update(n numbers) {
	e.proof, e.disproof, e.tried = int32(n.proof), int32(n.disproof), true
}

// A node is a position in which a player has a choice.
type node struct {
	edges   []edge
	untried goban.Set // attacks that have no edge yet
	zone    zone      // complete once won
	won     bool
}

// A key is a whole position, so the table cannot confuse two.
type key struct{ attLo, defLo, rest uint64 }

func keyOf(att, def *goban.Side, defenderMoves uint64) key {
	return key{att.Stones.Lo, def.Stones.Lo, att.Stones.Hi<<32 | def.Stones.Hi<<1 | defenderMoves}
}

// noMove stands for the last move at the root and after a pass.
const noMove goban.Point = goban.Points

// A frame holds the position after one more stone, at some depth.
type frame struct{ att, def goban.Side }

// A workspace is what all the searches of one file share.
type workspace struct {
	frames [goban.Size*goban.Size + 2]frame
	work   int  // done so far
	pause  int  // the work at which the current search returns to its root
	steps  int  // left to the current ladder
	zone   zone // of the position last found to be won
}

// A search tries to prove that one colour wins one board.
type search struct {
	*workspace
	area   goban.Set
	noPass bool          // the defender has to move, too
	table  map[key]*node // the transposition table
	// The attack and the defence that last worked after each move.
	answer, refutation [noMove + 1]goban.Point
}

func (s *search) empty(att, def *goban.Side) goban.Set {
	return s.area.Minus(att.Stones).Minus(def.Stones)
}

// What each step adds to workspace.work, in proportion to its instructions.
const (
	playWork  = 12 // and one for each chain
	peekWork  = 2  // and one for each of the defender's chains
	visitWork = 12 // and one for each edge
	nodeWork  = 60
)

func (w *workspace) play(own, other *goban.Side, empty goban.Set, p goban.Point, nextOwn, nextOther *goban.Side) int {
	w.work += playWork + own.Chains + other.Chains
	return goban.Play(own, other, empty, p, nextOwn, nextOther)
}

func (s *search) store(k key, n *node) *node {
	s.work += nodeWork
	s.table[k] = n
	return n
}
