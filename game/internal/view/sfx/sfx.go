// Package sfx chooses the sounds and the music that a round calls for.
package sfx

import (
	"slices"

	"duskbloom/audio"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/sounds"
	"duskbloom/game/internal/view/cast"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/query"
	"duskbloom/game/internal/view/scenery"
)

// maxCues bounds the queue of a view that nobody listens to.
const maxCues = 64

// Queue collects the sound cues of a round until they are taken.
type Queue struct {
	cues    []audio.Cue
	meteors []sim.Meteor  // as they were in the last tick
	charges [sim.Beds]int // the step that each plant's charge was last heard at
	ear     ear

	tideSoon [sim.Beds]bool // as it was in the last tick
}

// New returns an empty queue.
func New() *Queue {
	return &Queue{cues: make([]audio.Cue, 0, maxCues), meteors: make([]sim.Meteor, 0, sim.MaxMeteors)}
}

// Take returns the sounds asked for since the last call. The slice is reused.
func (q *Queue) Take() []audio.Cue {
	cues := q.cues
	q.cues = q.cues[:0]
	return cues
}

// Play cues a sound from a place across the field, some steps up its scale.
func (q *Queue) Play(sound audio.Sound, x float32, step int) {
	if sound != audio.Silent && len(q.cues) < maxCues {
		q.cues = append(q.cues, audio.Cue{Sound: sound, Pan: curve.Lerp(-1, 1, curve.Ramp(0, sim.Width, x)), Step: max(0, step)})
	}
}

// soundOf returns what a kind sounds like at some moment.
func soundOf(kind *sim.Kind, cue sounds.Cue) audio.Sound {
	family := sounds.Any
	switch {
	case kind.Boss():
		family = sounds.Boss
	case kind.Family() == sim.FamilyMeteor:
		family = sounds.Meteor
	case kind.Family() == sim.FamilyBenign:
		family = sounds.Plant
	case kind.Family() == sim.FamilyParasite:
		family = sounds.Parasite
	}
	return sounds.Of(kind.String(), family, cue)
}

// Observe sounds what changes from tick to tick with no event.
func (q *Queue) Observe(w *sim.World) {
	q.ear.rest()
	for i := range w.Meteors {
		m := &w.Meteors[i]
		if last := slices.IndexFunc(q.meteors, func(was sim.Meteor) bool { return was.ID == m.ID }); last >= 0 {
			q.meteorChanged(w, &q.meteors[last], m)
		}
	}
	q.meteors = append(q.meteors[:0], w.Meteors...)
	if w.Phase == sim.PhasePlaying {
		q.followTide(w)
		for bed := range w.Plants {
			q.followCharge(w, bed)
		}
	}
}

func (q *Queue) meteorChanged(w *sim.World, was, is *sim.Meteor) {
	x := is.Pos.X.Float()
	if is.State == sim.Hunting && (was.State != sim.Hunting || was.Bed != is.Bed) {
		q.Play(soundOf(is.Kind, sounds.Hunt), x, 0)
	}
	if is.Shut != was.Shut && is.Age > sim.Second {
		cue := sounds.Open
		if is.Shut {
			cue = sounds.Shut
		}
		q.Play(soundOf(is.Kind, cue), x, 0)
	}
	if is.Puller != 0 && was.Puller == 0 {
		q.Play(soundOf(puller(w, is), sounds.Pull), x, 0)
	}
	if is.Slowed && !was.Slowed && w.Frost == 0 {
		q.Play(soundOf(slower(w, is), sounds.Slow), x, 0)
	}
}

// puller returns the kind of the meteor that is pulling m.
func puller(w *sim.World, m *sim.Meteor) *sim.Kind {
	for i := range w.Meteors {
		if w.Meteors[i].ID == m.Puller {
			return w.Meteors[i].Kind
		}
	}
	return m.Kind
}

// slower returns the kind of a plant under m that has a sound for slowing it. The rules do not say which one did.
func slower(w *sim.World, m *sim.Meteor) *sim.Kind {
	under := sim.BedAt(m.Pos.X)
	for _, bed := range [...]int{under, under - 1, under + 1} {
		if bed >= 0 && bed < sim.Beds && sounds.Has(w.Plants[bed].Kind.String(), sounds.Slow) {
			return w.Plants[bed].Kind
		}
	}
	return m.Kind
}

// followCharge sounds each step by which a plant's charge rises.
func (q *Queue) followCharge(w *sim.World, bed int) {
	p, was := &w.Plants[bed], q.charges[bed]
	step := cast.ChargeStep(w.Charged(p))
	cue := sounds.Charge
	if sounds.Has(p.Kind.String(), sounds.RipeCharge) {
		if cue = sounds.RipeCharge; p.State != sim.Ripe {
			step = 0
		}
	}
	if q.charges[bed] = step; step > was && w.Clock > 1 {
		q.Play(soundOf(p.Kind, cue), geom.Root(bed).X(), step-1)
	}
}

// Music returns the piece and the layers that suit w. Volumes and pausing are left to the caller.
func Music(w *sim.World) audio.Mix {
	mix := audio.Mix{Piece: scenery.Music(w), Day: w.Day}
	for i := range w.Plants {
		if p := &w.Plants[i]; p.State == sim.Ripe && p.Kind.Family() == sim.FamilyBenign {
			mix.Ripe++
		}
	}
	if w.HasMeteors() {
		mix.Tension = curve.Ramp(0.6, 0.15, query.HealthShare(w))
	}
	switch {
	case w.Phase == sim.PhaseOver, w.Phase == sim.PhaseWon:
		mix.Piece = audio.NoMusic // a jingle has the stage
	case w.Boss() != nil:
		mix.Piece = sounds.Music(w.Boss().Kind.String())
	}
	return mix
}

// usual is what an event always sounds like: a sound of the game, and one of the event's kind.
var usual = [sim.EventTypeCount]struct {
	sound  audio.Sound
	cue    sounds.Cue
	climbs bool // the sound goes up the scale with the event's count
}{
	sim.EventSpawn:  {cue: sounds.Arrive},
	sim.EventPop:    {sound: audio.Pop, cue: sounds.Pop, climbs: true},
	sim.EventMiss:   {sound: audio.Miss},
	sim.EventImpact: {sound: audio.Impact},
	sim.EventSpared: {sound: audio.Spared},
	sim.EventRepair: {sound: audio.Repair},
	sim.EventSplit:  {cue: sounds.Split},
	sim.EventDodge:  {cue: sounds.Fright},
	sim.EventHurt:   {cue: sounds.Hurt},
	sim.EventGlance: {cue: sounds.Shut},
	sim.EventShed:   {cue: sounds.Shed},
	sim.EventEnrage: {cue: sounds.Enrage},
	sim.EventBeam:   {cue: sounds.Beam},
	sim.EventDowned: {cue: sounds.Downed},
	sim.EventSip:    {cue: sounds.Sip},

	sim.EventDustFeed: {sound: audio.DustLand, climbs: true},
	sim.EventSprout:   {cue: sounds.Arrive},
	sim.EventWater:    {sound: audio.Water},
	sim.EventGrow:     {cue: sounds.Grow},
	sim.EventRipen:    {cue: sounds.Ripen},
	sim.EventWilt:     {cue: sounds.Wilt},
	sim.EventHarvest:  {sound: audio.Harvest, cue: sounds.Pick, climbs: true},
	sim.EventUproot:   {cue: sounds.Uproot},
	sim.EventBoost:    {sound: audio.Boost},
	sim.EventEat:      {cue: sounds.Bite},
	sim.EventSpit:     {cue: sounds.Shoot},
	sim.EventBounce:   {cue: sounds.Bounce},
	sim.EventHeal:     {cue: sounds.Heal},
	sim.EventDrip:     {cue: sounds.Drip},
	sim.EventCatch:    {cue: sounds.Catch},
	sim.EventFootstep: {sound: audio.Footstep},
	sim.EventErrand:   {sound: audio.Hover},

	sim.EventHunger:  {sound: audio.RationMissed},
	sim.EventEmptied: {sound: audio.Emptied},
	sim.EventRevive:  {sound: audio.Boost},
	sim.EventWon:     {sound: audio.SeasonWon},
	sim.EventLesson:  {sound: audio.LessonDone},
}

// dealSounds leaves out the choices that have events of their own, and holding, which the screen sounds.
var dealSounds = map[sim.Choice]audio.Sound{
	sim.ChooseSell: audio.CardSold, sim.ChooseSwap: audio.BedsSwapped, sim.ChooseReroll: audio.Reroll, sim.ChooseUndo: audio.Undo,
	sim.ChooseForecast: audio.Toggle, sim.ChooseAccept: audio.CardBought, sim.ChooseDecline: audio.Back,
}

// React cues the sounds of an event.
func (q *Queue) React(w *sim.World, e *sim.Event) {
	const centre = sim.Width / 2
	row, x, gardener := &usual[e.Type], source(e), w.Gardener.Pos.X.Float()
	q.Play(row.sound, x, (e.Count-1)*int(curve.If(row.climbs)))
	if row.cue != "" {
		q.Play(soundOf(e.Kind, row.cue), x, 0)
	}
	q.reactToGrafts(e)
	switch {
	case query.FiredAtNothing(w, e):
		q.Play(audio.DryShot, x, 0)
	case e.Type == sim.EventDowned, e.Type == sim.EventBlast && e.Count > 2 && query.EndsChain(w, e):
		q.Play(audio.GardenerCheer, gardener, 0)
	case e.Type == sim.EventAbduct:
		q.Play(audio.GardenerFlinch, gardener, 0)
	case e.Type == sim.EventImpact:
		q.Play(audio.GardenerFlinch, gardener, 0)
		if e.Amount != 0 && w.City.Ruin(e.Bed) == 1 {
			q.Play(audio.CityDark, x, 0)
		}
		if e.Amount != 0 && query.LowHealth(w) {
			q.Play(audio.LowHealth, centre, 0)
		}
	case e.Type == sim.EventTide && e.Count == 0:
		q.Play(audio.TideOut, x, 0)
	case e.Type == sim.EventTide:
		q.Play(audio.TideIn, x, 0)
	case e.Type == sim.EventCountdown:
		q.Play(audio.Tick, centre, sim.LastSeconds-e.Count)
	case e.Type == sim.EventDayEnd && w.Today.Hunger == 0 && !w.Unbroken:
		if q.Play(audio.GardenerCheer, gardener, 0); w.Phase == sim.PhaseShop {
			q.Play(audio.DayWon, centre, 0)
		}
	case e.Type == sim.EventOver && (w.Fallen || w.Unbroken):
		q.Play(audio.CityFallen, centre, 0)
	case e.Type == sim.EventOver:
		q.Play(audio.Finish, centre, 0)
	case e.Type == sim.EventBuy && e.Card != nil: // a repair has an event of its own
		q.Play(audio.CardBought, centre, 0)
	case e.Type == sim.EventPlant && e.Count > 1:
		q.Play(audio.BedRaised, x, e.Count-2)
	case e.Type == sim.EventPlant:
		q.Play(audio.SeedPlanted, x, 0)
	case e.Type == sim.EventGraft:
		q.Play(audio.Grafted, x, 0)
	case e.Type == sim.EventDeal:
		q.Play(dealSounds[sim.Choice(e.Count)], centre, 0)
	}
}

// source returns where across the field an event is heard.
func source(e *sim.Event) float32 {
	switch e.Type {
	case sim.EventBounce:
		return e.To.X.Float()
	case sim.EventCatch:
		return geom.Root(e.Count).X()
	case sim.EventHarvest:
		return geom.Root(e.Bed).X()
	}
	return e.Pos.X.Float()
}
