package sim

// These are the actions that the plants' gifts are made of. Any trigger may take them too.

// MaxPlump is the most times that one crop can be plumped.
const MaxPlump = 10

// The most that can be stored.
const (
	MaxUmbrellas = 3 // over a bed
	MaxSparks    = 6
)

func (s *scope) source() Vec { return Vec{BedX(s.here), crownY} }

func give(s *scope, kind, _ int) bool {
	var card *Card
	if s.held != nil {
		card = s.held.Card
	}
	return s.queueGift(s.Rules.kindsByID[kind], s.here, card)
}

// echo has the other beds in reach give their scions' gifts, but for one like its own, which would never end.
func echo(s *scope, beds, _ int) (echoed bool) {
	for bed := max(0, s.here-beds); bed <= min(s.here+beds, Beds-1); bed++ {
		if scion := s.Beds[bed].Scion; bed != s.here && scion != s.kind && s.queueGift(scion, bed, nil) {
			s.emit(Event{Type: EventEcho, Kind: s.kind, Other: scion, Pos: s.source(), To: Vec{BedX(bed), crownY}})
			echoed = true
		}
	}
	return echoed
}

// light finishes the stage of each benign plant in reach that is growing.
func light(s *scope, beds, _ int) (lit bool) {
	plants := s.near(s.here, beds)
	for i := range plants {
		if p := &plants[i]; p.State == Growing && s.benign(p) && !s.Covered(p.Bed) {
			s.emit(Event{Type: EventLight, Kind: s.kind, Other: p.Kind, ID: p.ID, Pos: s.source(), To: p.Crown()})
			s.finishStage(p)
			lit = true
		}
	}
	return lit
}

func plump(s *scope, beds, times int) (plumped bool) {
	plants := s.near(s.here, beds)
	for i := range plants {
		if p := &plants[i]; s.crop(p) && p.Plump < MaxPlump && times > 0 && !s.Covered(p.Bed) {
			p.Plump, plumped = min(p.Plump+times, MaxPlump), true
			s.emit(Event{Type: EventPlump, Kind: s.kind, Other: p.Kind, ID: p.ID, Pos: s.source(), To: p.Crown(), Count: p.Plump})
		}
	}
	return plumped
}

// pick harvests the richest ripe crop in reach. That is no moment and earns no pearls, or a garden that
// picks itself would feed, guard and pay for itself without end.
func pick(s *scope, beds, _ int) bool {
	bed := s.richest(NoBed, func(p *Plant) bool {
		return max(p.Bed-s.here, s.here-p.Bed) <= beds && s.crop(p) && s.Chore(p) == Harvesting
	})
	if bed == NoBed {
		return false
	}
	p := &s.Plants[bed]
	s.emit(Event{Type: EventPick, Kind: s.kind, Other: p.Kind, ID: p.ID, Pos: s.source(), To: p.Crown()})
	outer := s.picking
	s.picking = true
	s.harvest(p)
	s.picking = outer
	return true
}

// lowestNear returns the lowest meteor that falls within so many beds of one and passes a test, or nil.
func (w *World) lowestNear(bed, beds int, test func(*Meteor) bool) (lowest *Meteor) {
	reach := Px(clamp(beds, 0, Beds)*BedWidth + BedWidth/2)
	for i := range w.Meteors {
		m := &w.Meteors[i]
		if m.State != Bounced && m.Pos.Y >= Px(SkyTop) && (m.Pos.X-BedX(bed)).Abs() <= reach && (lowest == nil || m.Pos.Y > lowest.Pos.Y) && test(m) {
			lowest = m
		}
	}
	return lowest
}

func pellet(s *scope, beds, _ int) bool {
	prey := s.lowestNear(s.here, beds, s.shootable)
	if prey == nil || len(s.Shots) == MaxShots {
		return false
	}
	aim, vel := lead(s.source(), prey, s.Rules.Graft.Pellet)
	s.Shots = append(s.Shots, Shot{ID: s.newID(), Body: bodyAt(s.source(), vel), from: shooter{kind: s.Rules.Cast.Guard, bed: s.here}})
	s.emit(Event{Type: EventSpit, Kind: s.Rules.Cast.Guard, Pos: s.source(), To: aim})
	return true
}

// thunderbolt blasts round the lowest meteor in reach. What it takes is a chain like any other.
func thunderbolt(s *scope, beds, _ int) bool {
	m := s.lowestNear(s.here, beds, s.exposed)
	if m == nil {
		return false
	}
	at, outer := m.Pos, s.World.chain
	s.World.chain = 0
	s.emit(Event{Type: EventBolt, Kind: s.kind, Pos: s.source(), To: at})
	s.blast(at, s.blastOfPop())
	chain := s.World.chain
	if s.World.chain = outer; chain > 1 {
		s.trigger(onChain, atBed(BedAt(at.X)).inChain(chain))
	}
	return true
}

func raiseUmbrellas(s *scope, count, _ int) bool {
	b := &s.Beds[s.here]
	if b.Umbrellas == MaxUmbrellas || count <= 0 || !s.edition.grafts {
		return false
	}
	b.Umbrellas = min(b.Umbrellas+count, MaxUmbrellas)
	s.emit(Event{Type: EventUmbrella, Kind: s.Rules.Cast.Umbrella, Pos: s.source(), Count: b.Umbrellas})
	return true
}

// holdUmbrellas spends one on each meteor that comes down beside it.
func (w *World) holdUmbrellas() {
	for bed := range w.Beds {
		b, root := &w.Beds[bed], Vec{BedX(bed), rootY}
		for i := 0; b.Umbrellas > 0 && i < len(w.Meteors); i++ {
			if m := &w.Meteors[i]; w.bounces(m, root, w.Rules.Graft.Cover) {
				b.Umbrellas--
				w.sendUp(m, w.Rules.Graft.Bounce, Event{Kind: w.Rules.Cast.Umbrella, Pos: root})
			}
		}
	}
}

func spark(s *scope, count, _ int) bool {
	if s.Sparks == MaxSparks || count <= 0 {
		return false
	}
	s.Sparks = min(s.Sparks+count, MaxSparks)
	s.emit(Event{Type: EventSpark, Kind: s.kind, Pos: s.source(), Count: s.Sparks})
	return true
}
