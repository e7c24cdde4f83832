package prover

import "github.com/oigo-cp/oigo/solutions/atari-go/goban"

// A zone goes with a won position. The attacker still wins if the defender is
// given a free stone outside first, and then another outside second, which
// contains first. This is the relevance zone of Thomsen's lambda search,
// graded as in Wu and Lin's search for Connect6.
//
// A stone can spoil a proof in only three ways, and the zone covers each: by
// taking a point that the proof plays on; by joining a chain that the proof
// captures, whose every liberty is such a point; or by leaving one of the
// attacker's chains in atari when the defender is to move.
type zone struct{ first, second goban.Set }

var everywhere = goban.Set{Lo: ^uint64(0), Hi: ^uint64(0)}

// use adds points that the proof plays on.
func (z *zone) use(points goban.Set) {
	z.first, z.second = z.first.Or(points), z.second.Or(points)
}

// guard keeps the attacker out of atari in a position with the defender to
// move: it takes one stone to endanger two liberties, and two for three.
func (z *zone) guard(pos *goban.Position, att goban.Colour) {
	z.use(pos.Liberties(att, 2))
	z.second = z.second.Or(pos.Liberties(att, 3))
}
