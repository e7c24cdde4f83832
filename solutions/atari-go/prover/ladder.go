package prover

import "github.com/oigo-cp/oigo/solutions/atari-go/goban"

// ladderSteps bounds one ladder search. What it misses the main search finds.
const ladderSteps = 200

// ladder reports whether att, to move, wins by a run of ataris, and if so sets s.zone.
func (s *search) ladder(att, def *goban.Side, ply int) bool {
	s.steps = ladderSteps
	return s.chase(att, def, ply, everywhere)
}

// chase is ladder with the next atari restricted to focus.
func (s *search) chase(att, def *goban.Side, ply int, focus goban.Set) bool {
	if capture := def.Liberties[1]; capture.Any() {
		s.zone = zone{capture, capture}
		return true
	}
	if forced := att.Liberties[1]; forced.Any() {
		if forced.Rest().Any() {
			return false
		}
		focus = forced
	}
	empty := s.empty(att, def)
	mid, next := &s.frames[ply], &s.frames[ply+1]
	for moves := def.Liberties[2].And(focus); moves.Any() && s.steps > 0; moves = moves.Rest() {
		s.steps--
		atari := moves.First()
		s.work += peekWork + def.Chains
		if def.ShrugsOff(atari, empty) || s.play(att, def, empty, atari, &mid.att, &mid.def) < 2 {
			continue
		}
		stone, escape := goban.Only(atari), mid.def.Liberties[1]
		if escape.Rest().Any() || s.play(&mid.def, &mid.att, empty.Minus(stone), escape.First(), &next.def, &next.att) == 0 {
			s.zone = zone{}
		} else {
			weakened := next.def.Liberties[2].Minus(def.Liberties[2])
			nearby := stone.Or(escape).Or(stone.Around()).Around()
			if !s.chase(&next.att, &next.def, ply+2, weakened.Or(nearby)) {
				continue
			}
		}
		s.zone.use(stone.Or(escape))
		s.zone.guard(&mid.att)
		return true
	}
	return false
}
