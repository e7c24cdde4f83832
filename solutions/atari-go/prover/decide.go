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

// tableLimit ends the search early if the tables of all boards outgrow it, in bytes.
const tableLimit = 64 << 20

// Decide returns a verdict for each board, and the work done. It shares out
// budget among them, and overruns it by no more than a few ladder searches.
func Decide(boards []goban.Board, budget int) (verdicts []Verdict, work int) {
	shared := new(workspace)
	contests := make([]contest, len(boards))
	for i, board := range boards {
		contests[i] = contest{root: goban.NewPosition(board), verdict: Verdict{BlackWins: true}}
		contests[i].start(shared, false)
	}
	for shared.work < budget {
		next, bytes := nextTurn(contests)
		if next == nil || bytes > tableLimit {
			break
		}
		shared.work += edgeWork * len(contests)
		next.advance(shared, budget)
	}
	for i := range contests {
		verdicts = append(verdicts, contests[i].verdict)
	}
	return verdicts, shared.work
}

// nextTurn returns the open contest that most deserves a turn, if any, and the size of all their tables.
func nextTurn(contests []contest) (next *contest, bytes int) {
	for i := range contests {
		c := &contests[i]
		if c.verdict.Basis != Estimated {
			continue
		}
		bytes += c.forBlack.search.bytes + c.forWhite.search.bytes
		if next == nil || c.favourite().debt() < next.favourite().debt() {
			next = c
		}
	}
	return next, bytes
}

// A claim is that one colour wins, and the search for its proof.
type claim struct {
	search *search
	proof  int
	spent  int
}

// debt is lowest for the claim that deserves the next turn: the one that has
// had least, for how near it looks. The nearer claim of a board is nearly always
// the true one, so nearness counts twice.
func (c *claim) debt() int {
	if c.proof == never {
		return 1 << 62
	}
	proof := min(c.proof, 1<<15) // keeps the product in range
	return c.spent * proof * proof
}

// A contest is the two claims on one board.
type contest struct {
	root     goban.Position
	forBlack claim
	forWhite claim
	verdict  Verdict
}

func (c *contest) start(shared *workspace, noPass bool) {
	claimFor := func(att goban.Colour) claim {
		s := &search{workspace: shared, att: att, def: att.Other(), noPass: noPass, table: map[key]*node{}}
		for i := range s.answer {
			s.answer[i], s.refutation[i] = noMove, noMove
		}
		return claim{search: s}
	}
	c.forBlack, c.forWhite = claimFor(goban.Black), claimFor(goban.White)
}

func (c *contest) favourite() *claim {
	if c.forWhite.debt() < c.forBlack.debt() {
		return &c.forWhite
	}
	return &c.forBlack
}

// The work of one turn, which grows with what the claim has had.
const (
	shortestTurn = 4000
	longestTurn  = 2_000_000
)

// advance gives one of the claims a turn.
func (c *contest) advance(shared *workspace, budget int) {
	claim, before := c.favourite(), shared.work
	if claim.spent > firstRun*(2<<claim.search.restarts-1) {
		claim.search.restart()
	}
	shared.line[0] = c.root
	shared.pause = min(budget, before+min(shortestTurn+claim.spent/4, longestTurn))
	if claim == &c.forBlack {
		claim.proof = claim.search.attack(0, noMove, numbers{never, never}).proof
	} else {
		claim.proof = claim.search.defend(0, noMove, numbers{never, never}).proof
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
		c.start(shared, true)
	case c.forWhite.spent > 0:
		c.verdict.BlackWins = c.forBlack.proof <= c.forWhite.proof
	}
}
