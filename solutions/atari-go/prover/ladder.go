package prover

import "github.com/oigo-cp/oigo/solutions/atari-go/goban"

// ladderSteps bounds one ladder search. What it misses the main search finds.
const ladderSteps = 200

// ladder reports whether att, to move, wins by a run of ataris, and if so sets w.zone.
func (w *workspace) ladder(ply int, att goban.Colour) bool {
	w.steps = ladderSteps
	return w.chase(ply, att, w.line[ply].Liberties(att.Other(), 2), everywhere)
}

// chase is ladder, given all the ataris there are, with the next one restricted to focus.
func (w *workspace) chase(ply int, att goban.Colour, ataris, focus goban.Set) bool {
	pos, def := &w.line[ply], att.Other()
	if pos.InAtari(def) {
		w.captureAt(pos.Liberties(def, 1))
		return true
	}
	if pos.InAtari(att) {
		if focus = pos.Liberties(att, 1); focus.Rest().Any() {
			return false
		}
	}
	for moves := ataris.And(focus); moves.Any() && w.steps > 0; moves = moves.Rest() {
		w.steps--
		atari := moves.First()
		if w.play(ply, att, atari) < 2 {
			continue
		}
		stone, escape := goban.Only(atari), w.line[ply+1].Liberties(def, 1)
		if escape.Rest().Any() || w.play(ply+1, def, escape.First()) == 0 {
			w.zone = zone{}
		} else {
			next := w.line[ply+2].Liberties(def, 2)
			nearby := stone.Or(escape).Or(stone.Around()).Around()
			if !w.chase(ply+2, att, next, next.Minus(ataris).Or(nearby)) {
				continue
			}
		}
		w.zone.use(stone.Or(escape))
		w.zone.guard(&w.line[ply+1], att)
		return true
	}
	return false
}

func (w *workspace) captureAt(liberty goban.Set) { w.zone = zone{liberty, liberty} }
