package progress

import (
	"cmp"
	"slices"

	"duskbloom/game/internal/sim"
)

// Deed is one thing that has been done, for good: a feat, a win by a gardener on a rung, a card brought to a win,
// a win in a town, or a graft grown. Deeds are only ever added, so two records merge by keeping those of both.
type Deed struct {
	Level  string `json:"level,omitzero"` // that has been passed, or with a Star has given it
	Star   int    `json:"star,omitzero"`
	Feat   string `json:"feat,omitzero"`
	Winner string `json:"winner,omitzero"`
	Rung   int    `json:"rung,omitzero"`
	Card   string `json:"card,omitzero"`
	Town   string `json:"town,omitzero"`
	Stock  string `json:"stock,omitzero"`
	Scion  string `json:"scion,omitzero"`
}

// Record is all that a player has done. It holds names, so it keeps the deeds of a pack that is off.
type Record struct {
	Seasons []*Story     // the latest first
	Feats   []*Feat      // that there are to do
	Content *sim.Content // whose cards and gardeners there are to win with
	Way     []*sim.Level // of the game's own journey

	deeds map[Deed]uint64 // the run that did each, where that is known
}

// NewRecord returns a newcomer's record.
func NewRecord(content *sim.Content, feats []*Feat) Record {
	return Record{Feats: feats, Content: content}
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
	note(s.won(), r.win(s))
	note(s.won() && s.Options.Town != "", Deed{Town: s.Options.Town})
	for _, bed := range &s.Beds {
		if bed.Kept() && bed.Scion != nil {
			note(true, Deed{Stock: bed.Kind.Name, Scion: bed.Scion.Name})
		}
	}
	for _, held := range s.Cards {
		note(s.Victory && s.season(), Deed{Card: held.Card.Name})
	}
	for _, f := range r.Feats {
		note(!r.Done(f) && f.doneIn(judged{s, r}), Deed{Feat: f.Name})
	}
	return fresh
}

// win counts a season of the first edition, which had one gardener and no ladder, as that gardener's at the foot.
func (r *Record) win(s *Story) Deed {
	return Deed{Winner: cmp.Or(s.Options.Gardener, r.Content.Gardeners()[0].Name), Rung: s.Options.Rung}
}

// Done reports whether a feat is done.
func (r *Record) Done(f *Feat) bool { return r.Has(Deed{Feat: f.Name}) }

// InAWin reports whether a card has been held at a win.
func (r *Record) InAWin(c *sim.Card) bool { return r.Has(Deed{Card: c.String()}) }

// HasWon reports whether a gardener has won on any rung.
func (r *Record) HasWon(gardener *sim.Card) bool { return r.TopRung(gardener) > 0 }

// WonIn reports whether a season has been won in a town.
func (r *Record) WonIn(town *sim.Card) bool { return r.Has(Deed{Town: town.String()}) }

// Grown reports whether the player has had a stock bear a scion.
func (r *Record) Grown(stock, scion *sim.Kind) bool {
	return r.Has(Deed{Stock: stock.String(), Scion: scion.String()})
}

// GraftsGrown counts the different pairs that have been grown.
func (r *Record) GraftsGrown() (n int) {
	for deed := range r.deeds {
		n += when(deed.Scion != "", 1)
	}
	return n
}

// TopRung returns the highest rung that a gardener has opened: the one above its best win.
func (r *Record) TopRung(gardener *sim.Card) int {
	for rung := len(r.Content.Rungs()); rung >= 0; rung-- {
		if r.Has(Deed{Winner: gardener.String(), Rung: rung}) {
			return min(rung+1, len(r.Content.Rungs()))
		}
	}
	return 0
}

// Open reports whether a gardener, a town or a card has been opened. One that has won, by a code or a flag, stays open.
func (r *Record) Open(c *sim.Card) bool {
	key := r.KeyTo(c)
	return key == nil || r.Done(key) || r.HasWon(c) || r.InAWin(c) || r.WonIn(c) || r.Reached(c)
}

// Reached reports whether the game's own journey has brought the player to a town, which opens it as its feat does.
func (r *Record) Reached(town *sim.Card) bool {
	first := slices.IndexFunc(r.Way, func(l *sim.Level) bool { return l.Town().String() == town.String() })
	return first > 0 && slices.ContainsFunc(r.Way[first-1:], func(l *sim.Level) bool { return r.HasStar(l, 0) })
}

// SeedOpen reports whether a plant has been opened: by its feat, or with the town or card that the feat opens.
func (r *Record) SeedOpen(k *sim.Kind) bool {
	key := r.KeyToSeed(k)
	return key == nil || r.Done(key) || key.Opens != nil && r.Open(key.Opens)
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
	for _, f := range r.Feats {
		if by(Deed{Feat: f.Name}) {
			feats = append(feats, f)
		}
	}
	win := r.win(s)
	return feats, when(by(win) && r.TopRung(r.Content.Card(win.Winner)) == win.Rung+1, win.Rung+1)
}

// Next returns the first feat that is not done yet, and whose town the journey has not opened already; or nil.
func (r *Record) Next() *Feat {
	return r.featWhere(func(f *Feat) bool { return !r.Done(f) && !r.Reached(f.Opens) })
}
