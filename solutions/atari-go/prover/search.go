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
	cost            uint16
	move            goban.Point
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
	likely  int       // how many of them are likely ones
	won     bool
}

// A key is a whole position, so the table cannot confuse two.
type key struct{ blackLo, whiteLo, rest uint64 }

func keyOf(pos *goban.Position, mover goban.Colour) key {
	black, white := pos.Stones(goban.Black), pos.Stones(goban.White)
	return key{black.Lo, white.Lo, black.Hi<<32 | white.Hi<<1 | uint64(mover)}
}

// noMove stands for the last move at the root and after a pass.
const noMove goban.Point = goban.Points

// A workspace is what all the searches of one file share.
type workspace struct {
	// line[ply] is the position after ply stones of the line being searched.
	line  [goban.Size*goban.Size + 2]goban.Position
	work  int  // done so far
	pause int  // the work at which the current search returns to its root
	steps int  // left to the current ladder
	zone  zone // of the position last found to be won
}

// A search tries to prove that one colour, the attacker, wins one board.
type search struct {
	*workspace
	att, def goban.Colour
	noPass   bool          // the defender has to move, too
	table    map[key]*node // the transposition table
	bytes    int           // its size, roughly
	restarts int
	// The attack and the defence that last worked after each move.
	answer, refutation [noMove + 1]goban.Point
}

// What each step adds to workspace.work, in proportion to its instructions.
const (
	playWork  = 35
	visitWork = 15
	edgeWork  = 2
	nodeWork  = 80
)

// The memory that a node and an edge take, with their share of spare capacity.
const (
	nodeBytes = 170
	edgeBytes = 18
)

// play makes line[ply+1], and returns the liberties of the new stone's chain.
func (w *workspace) play(ply int, c goban.Colour, p goban.Point) int {
	w.work += playWork
	return w.line[ply].Play(c, p, &w.line[ply+1])
}

func (s *search) style() style { return styles[s.restarts%len(styles)] }

// restart forgets all but the proofs. Now and then a search loses its way
// for a very long time, and seldom again with other settings.
func (s *search) restart() {
	proofs := map[key]*node{}
	for k, n := range s.table {
		if n.won {
			proofs[k] = n
		}
	}
	s.work += visitWork * len(s.table)
	s.table, s.bytes = proofs, nodeBytes*len(proofs)
	s.restarts++
}

func (s *search) store(k key, n *node) *node {
	s.work += nodeWork
	s.bytes += nodeBytes + edgeBytes*len(n.edges)
	s.table[k] = n
	return n
}
