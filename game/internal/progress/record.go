package progress

import (
	"cmp"
	"slices"

	"duskbloom/game/internal/sim"
)

// Deed is one thing that has been done, for good: a feat, a win by a gardener on a rung, or a card brought to a win.
// Deeds are only ever added, so two records merge by keeping those of both.
type Deed struct {
	Feat   string   `json:"feat,omitzero"`
	Winner sim.Card `json:"winner,omitzero"`
	Rung   int      `json:"rung,omitzero"`
	Card   sim.Card `json:"card,omitzero"`
}

// Record is all that a player has done. The zero Record is a newcomer's.
type Record struct {
	Seasons []*Story // the latest first

	deeds map[Deed]uint64 // the run that did each, where that is known
}

// Add notes a deed, unless it has been done before.
func (r *Record) Add(deed Deed, run uint64) (fresh bool) {
	if r.Has(deed) {
		return false
	}
	if r.deeds == nil {
		r.deeds = map[Deed]uint64{}
	}
	r.deeds[deed] = run
	return true
}

// Has reports whether a deed has been done.
func (r *Record) Has(deed Deed) bool {
	_, done := r.deeds[deed]
	return done
}

// Credit adds what a round has done, and returns the deeds that are new.
func (r *Record) Credit(s *Story) (fresh []Deed) {
	note := func(done bool, deed Deed) {
		if done && r.Add(deed, s.Run) {
			fresh = append(fresh, deed)
		}
	}
	note(s.Won, s.win())
	for _, held := range s.Cards {
		note(s.Victory, Deed{Card: held.Card})
	}
	for _, f := range Feats {
		note(!r.Done(f) && f.count(s, r) >= f.goal, Deed{Feat: f.Name})
	}
	return fresh
}

// win counts a season of the first edition, which had one gardener and no ladder, as that gardener's at the foot.
func (s *Story) win() Deed {
	return Deed{Winner: cmp.Or(s.Options.Gardener, sim.Gardeners()[0]), Rung: s.Options.Rung}
}

// Done reports whether a feat is done.
func (r *Record) Done(f *Feat) bool { return r.Has(Deed{Feat: f.Name}) }

// InAWin reports whether a card has been held at a win.
func (r *Record) InAWin(c sim.Card) bool { return r.Has(Deed{Card: c}) }

// HasWon reports whether a gardener has won on any rung.
func (r *Record) HasWon(gardener sim.Card) bool { return r.TopRung(gardener) > 0 }

// TopRung returns the highest rung that a gardener has opened: the one above its best win.
func (r *Record) TopRung(gardener sim.Card) int {
	for rung := len(sim.Rungs()); rung >= 0; rung-- {
		if r.Has(Deed{Winner: gardener, Rung: rung}) {
			return min(rung+1, len(sim.Rungs()))
		}
	}
	return 0
}

// Open reports whether a gardener or a card has been opened. One that has won, by a code or a flag, stays open.
func (r *Record) Open(c sim.Card) bool {
	key := KeyTo(c)
	return key == nil || r.Done(key) || r.HasWon(c) || r.InAWin(c)
}

// LastWin returns the latest season that was won, or nil.
func (r *Record) LastWin() *Story {
	if i := slices.IndexFunc(r.Seasons, func(s *Story) bool { return s.Won }); i >= 0 {
		return r.Seasons[i]
	}
	return nil
}

// Earned returns the feats that a round was the first to do, and the rung that it opened if that is still the highest, or 0.
func (r *Record) Earned(s *Story) (feats []*Feat, rung int) {
	by := func(deed Deed) bool { return s.Run != 0 && r.deeds[deed] == s.Run }
	for _, f := range Feats {
		if by(Deed{Feat: f.Name}) {
			feats = append(feats, f)
		}
	}
	win := s.win()
	return feats, when(by(win) && r.TopRung(win.Winner) == win.Rung+1, win.Rung+1)
}

// Next returns the first feat that is not done yet, or nil.
func (r *Record) Next() *Feat { return featWhere(func(f *Feat) bool { return !r.Done(f) }) }
