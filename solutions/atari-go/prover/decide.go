package prover

import "github.com/oigo-cp/oigo/solutions/atari-go/goban"

// A Basis is how sure a Verdict is.
type Basis uint8

const (
	// Estimated means that the budget ran out, and the winner's proof looked nearer.
	Estimated Basis = iota
	// Proved holds whether or not the players may pass.
	Proved
	// ProvedWithoutPassing means that nobody can force a capture without a
	// pass against a player who may pass, and that this is the winner when
	// both have to move. A player with no legal move loses.
	ProvedWithoutPassing
)

// A Verdict names the winner of a board.
type Verdict struct {
	BlackWins bool
	Basis     Basis
}

// Decide returns a verdict for each board, and the work done. It shares out
// budget among them, and overruns it by no more than a few ladder searches.
func Decide(boards []goban.Board, budget int) (verdicts []Verdict, work int) {
	shared := new(workspace)
	contests := make([]contest, len(boards))
	for i, board := range boards {
		contests[i].start(shared, board, false)
	}
	for shared.work < budget {
		var next *contest
		for i := range contests {
			if c := &contests[i]; c.verdict.Basis == Estimated && (next == nil || c.favourite().debt() < next.favourite().debt()) {
				next = c
			}
		}
		if next == nil {
			break
		}
		shared.work += len(contests)
		next.advance(shared, budget)
	}
	for i := range contests {
		verdicts = append(verdicts, contests[i].verdict)
	}
	return verdicts, shared.work
}

// A claim is that one colour wins, and the search for its proof.
type claim struct {
	search *search
	proof  int
	spent  int
}

// debt is lowest for the claim that deserves the next turn: the one that has
// had least, for how near it looks.
func (c *claim) debt() int {
	if c.proof == never {
		return 1 << 62
	}
	return c.spent * c.proof
}

// A contest is the two claims on one board.
type contest struct {
	board        goban.Board
	black, white goban.Side
	forBlack     claim
	forWhite     claim
	verdict      Verdict
}

func (c *contest) start(shared *workspace, board goban.Board, noPass bool) {
	area := board.Black.Or(board.White).Or(board.Empty)
	c.board = board
	c.black, _ = goban.NewSide(board.Black, board.Empty)
	c.white, _ = goban.NewSide(board.White, board.Empty)
	c.forBlack = claim{search: &search{workspace: shared, area: area, noPass: noPass, table: map[key]*node{}}}
	c.forWhite = claim{search: &search{workspace: shared, area: area, noPass: noPass, table: map[key]*node{}}}
	c.verdict.BlackWins = true
}

func (c *contest) favourite() *claim {
	if c.forWhite.debt() < c.forBlack.debt() {
		return &c.forWhite
	}
	return &c.forBlack
}

// firstTurn is the work a claim starts with. Later turns grow with what it has had.
const firstTurn = 4000

// advance gives one of the claims a turn.
func (c *contest) advance(shared *workspace, budget int) {
	claim, before := c.favourite(), shared.work
	shared.pause = min(budget, before+firstTurn+claim.spent/4)
	if claim == &c.forBlack {
		claim.proof = claim.search.attack(&c.black, &c.white, 0, noMove, numbers{never, never}).proof
	} else {
		claim.proof = claim.search.defend(&c.white, &c.black, 0, noMove, numbers{never, never}).proof
	}
	claim.spent += shared.work - before + 1

	switch {
	case claim.proof == 0:
		c.verdict = Verdict{BlackWins: claim == &c.forBlack, Basis: Proved}
		if claim.search.noPass {
			c.verdict.Basis = ProvedWithoutPassing
		}
		c.forBlack.search, c.forWhite.search = nil, nil
	case c.forBlack.proof == never && c.forWhite.proof == never:
		c.start(shared, c.board, true)
	case c.forWhite.spent > 0:
		c.verdict.BlackWins = c.forBlack.proof <= c.forWhite.proof
	}
}
