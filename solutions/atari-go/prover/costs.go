package prover

// The search goes where the proof looks cheapest. These estimates were tuned
// on random fights. They change how soon a proof is found, never what it proves.

// attackCosts is what each kind of attack adds to the proof number behind it.
var attackCosts = [...]int{
	4,  // an atari
	8,  // takes one of three liberties
	12, // extends a chain of our own that has two
	12, // a net: next to one of two liberties
	20, // takes one of four
	24, // next to one of three
}

// An attack that has won before, after the same move, costs this many eighths.
const repeatEighths = 1

// The numbers of what has not been searched yet.
const (
	// A position that no ladder wins.
	unexpandedProof    = 8
	unexpandedDisproof = 4

	untriedProof    = 4
	untriedDisproof = 6

	// A defence is likeliest to hold if it flees from two liberties, a step
	// less so if it flees from three or gives atari, and then if it does neither.
	defenceProof    = 1
	defenceDisproof = 3
	defenceStep     = 4
)

// Until the attacker is known to threaten something, a proof has to find the
// threat and then find as much again for each of many defences.
const (
	quietCost    = 27
	quietFactor  = 10
	quietDivisor = 12
)

// How far a line may fall behind the next best before the search leaves it.
const (
	attackEighths  = 3
	defenceEighths = 12
)

// A style is the settings that change at each restart.
type style struct {
	defenceSlack  int // adds to how far a defence may fall behind
	elsewhereCost int // of an attack of none of the kinds in attackCosts
}

var styles = [...]style{{40, 1000}, {200, 250}, {10, 1000}, {80, 80}}

// firstRun is the work after which a search restarts. Each later run is twice as long.
const firstRun = 16_000_000

// A defence that drives the proof number above this is remembered as a refutation.
const refuteAbove = 50
