package sim

// The limits of gifts.
const (
	MaxGifts       = 32 // that wait to be given
	MaxGiftsAtOnce = 9  // for one moment
)

// LeastCascade is the length from which a cascade is worth telling of.
const LeastCascade = 3

// gift is one that waits its turn. Gifts come a little apart, so that eye and ear can follow a cascade.
type gift struct {
	kind *Kind // whose gift it is
	card *Card // that gave it, if one did
	bed  int
	wait Ticks
}

// giftQueue is the gifts that wait, and how long the cascade that they belong to stays open.
type giftQueue struct {
	gifts [MaxGifts]gift
	count int
	open  Ticks
}

// Gifts returns how many gifts one of a plant's moments is worth, or 0 if it has no moment.
func (k *Kind) Gifts() int { return k.orNone().gifts }

// Bears reports whether a kind of plant can be the stock for a scion.
func (k *Kind) Bears(scion *Kind) bool {
	return k.Gifts() > 0 && scion != k && scion.orNone().gift != nil
}

// Grows reports whether a kind is planted in a bed, or is the scion of one.
func (w *World) Grows(kind *Kind) bool {
	for bed := range w.Beds {
		if b := &w.Beds[bed]; b.Kept() && (b.Kind == kind || b.Scion == kind) {
			return true
		}
	}
	return false
}

func (w *World) graftedBeds() (n int) {
	for bed := range w.Beds {
		n += bit(w.Beds[bed].Scion != nil)
	}
	return n
}

// GraftFee returns what the next graft costs, beside its seed.
func (w *World) GraftFee() int {
	return w.modify(statGraftFee, subject{}, w.Rules.Graft.Fee+w.Rules.Graft.Rise*w.Grafts)
}

// CanGraft reports whether a bed can take a scion, in place of any other that it has.
func (w *World) CanGraft(scion *Kind, bed int) bool {
	return w.edition.grafts && bed >= 0 && bed < Beds && w.Beds[bed].Kind.Bears(scion) && w.Beds[bed].Scion != scion
}

func (w *World) graft(scion *Kind, bed int) {
	b := &w.Beds[bed]
	b.Scion, b.Gifts = scion, Work{}
	w.emit(Event{Type: EventGraft, Kind: b.Kind, Other: scion, Pos: Vec{BedX(bed), rootY}})
}

// haveMoment gives a planted bed's plant its moment, unless it has only just had one, and reports whether it did.
func (w *World) haveMoment(p *Plant) bool {
	b := &w.Beds[p.Bed]
	if !w.edition.grafts || !p.Alive() || p.Level == 0 || b.pause > 0 || w.picking || w.Covered(p.Bed) || w.Phase != PhasePlaying {
		return false
	}
	b.pause = max(1, w.rested(p, w.Rules.Graft.Rest))
	if b.Scion != nil {
		w.Cascade++
		w.Tally.BestCascade = max(w.Tally.BestCascade, w.Cascade)
		for range w.use(statGifts, p.subject(), p.Kind.gifts) {
			w.queueGift(b.Scion, p.Bed, nil)
		}
	}
	e := p.event(EventMoment)
	e.Other, e.Count = b.Scion, w.Cascade
	w.emit(e)
	w.trigger(onMoment, p.subject())
	return true
}

// queueGift has a bed give a kind's gift, after those that it owes already.
func (w *World) queueGift(kind *Kind, bed int, card *Card) bool {
	q, delay := &w.queue, w.Rules.Graft.Delay
	if kind.orNone().gift == nil || q.count == MaxGifts || !w.edition.grafts || w.Phase != PhasePlaying {
		return false
	}
	wait := delay
	for _, earlier := range q.gifts[:q.count] {
		if earlier.bed == bed {
			wait = max(wait, earlier.wait+delay)
		}
	}
	q.gifts[q.count] = gift{kind, card, bed, wait}
	q.count++
	return true
}

// runGrafts gives the gifts that are due, and ends the cascade once none has come for a while.
func (w *World) runGrafts() {
	q := &w.queue
	for bed := range w.Beds {
		w.Beds[bed].pause = max(0, w.Beds[bed].pause-1)
	}
	for i := range q.count {
		q.gifts[i].wait--
	}
	for i := 0; i < q.count; i++ {
		if due := q.gifts[i]; due.wait <= 0 {
			copy(q.gifts[i:], q.gifts[i+1:q.count])
			q.count, i = q.count-1, i-1
			q.gifts[q.count], q.open = gift{}, w.Rules.Graft.Window
			w.bestow(due)
		}
	}
	w.holdUmbrellas()
	if q.open = max(0, q.open-1); q.open == 0 && q.count == 0 && w.Cascade > 0 {
		if w.Cascade >= LeastCascade {
			w.emit(Event{Type: EventCascade, Pos: skyCentre, Count: w.Cascade})
		}
		w.Cascade = 0
	}
}

// GiftBed returns the bed round which a gift from a bed acts.
func (w *World) GiftBed(scion *Kind, bed int) int {
	return w.modify(statGiftBed, atBed(bed).of(scion), bed)
}

func (w *World) bestow(g gift) {
	on := atBed(w.GiftBed(g.kind, g.bed)).of(g.kind)
	w.emit(Event{Type: EventGift, Kind: g.kind, Card: g.card, Pos: Vec{BedX(g.bed), rootY}, To: Vec{BedX(int(on.bed)), rootY}, Count: w.Cascade})
	s, acted := w.enterScope(on, 0), false
	s.owner = owner{memory: &w.giftMemory}
	for i := range g.kind.gift {
		acted = s.eval(&g.kind.gift[i]) != 0 || acted
	}
	s.leave()
	w.giftMemory = Memory{}
	if b := &w.Beds[g.bed]; acted && g.card == nil {
		b.Gifts.Today++
		b.Gifts.Season++
	}
	w.trigger(onGift, on)
}
