package sim

import (
	"cmp"

	"duskbloom/game/internal/formula"
)

// One thing's action is another's trigger, so a cascade needs bounds. What goes past them does not happen.
const (
	MaxCascade  = MaxMeteors + 16 // events within events: room for each meteor in the sky to set off the next
	MaxTriggers = 1000            // that act in one tick
)

type expression = formula.Formula[*scope]

// ruleSet is a thing's modifiers and triggers, by hook.
type ruleSet struct {
	hooks     hookSet
	fromLevel int // below which a plant has none of them
	rules     [hookEnd][]rule
}

// rule is a compiled modifier or trigger.
type rule struct {
	fromLevel int
	condition expression

	change change // of a modifier
	amount expression

	within, chance, rest expression // of a trigger
	actions              []expression
	moment               bool // it is the plant's, and has no actions
}

type change uint8

const (
	changeAdd change = iota
	changeTimes
	changeSet
)

// Memory is what a card, a plant, a meteor or the weather keeps for its own rules.
type Memory struct {
	Count int   `json:"count,omitzero"`
	When  Ticks `json:"when,omitzero" range:"0 1e9"` // a time of day
}

// scope is all that a formula can see: the world, the subject, and the thing whose rule it is.
type scope struct {
	*World
	subject
	owner
	here  int // the bed that actions aim at
	value int // of the stat so far; for an event, 1 once anything has acted
}

// owner is whatever a rule belongs to. For the weather it has only a memory.
type owner struct {
	memory   *Memory
	held     *Held
	myPlant  *Plant
	myMeteor *Meteor
}

// noPlant answers where a subject has none. Nothing writes to it, since it is not alive.
var noPlant Plant

// maxScopes is room for an event at each depth of a cascade, and for the stats that its formulas ask for.
const maxScopes = MaxCascade + 8

// enterScope returns a scope, which lasts until its leave is called. Formulas take it by address, and it
// would escape from the stack, so each world has a stack of its own.
func (w *World) enterScope(on subject, value int) *scope {
	if w.scopes == nil {
		w.scopes = new([maxScopes]scope)
	}
	s := &w.scopes[w.inScopes]
	w.inScopes++
	s.World, s.value = w, value
	s.about(on)
	return s
}

func (s *scope) leave() int {
	s.inScopes--
	return s.value
}

func (s *scope) about(on subject) {
	if s.subject, s.here = on, int(on.bed); on.plant == nil {
		s.plant = &noPlant
	}
}

// hooked reports whether anything might have a rule for a hook. Most hooks have none, and cost only this.
func (w *World) hooked(h hook) bool { return (w.Hand.hooks[h/64]|w.hooks[h/64])&(1<<(h%64)) != 0 }

// watch lets a kind's or the weather's rules about other things be heard from now on.
func (w *World) watch(t *Thing) {
	w.watchers.addAll(&t.global.hooks)
	w.hooks.addAll(&t.global.hooks)
}

// modify returns what content makes of a stat. It changes nothing.
func (w *World) modify(stat hook, on subject, value int) int {
	if !w.hooked(stat) {
		return value
	}
	return w.dispatch(stat, on, value, false)
}

// use is modify for a number that takes effect now: each card that changes it is seen to act.
func (w *World) use(stat hook, on subject, value int) int {
	if !w.hooked(stat) {
		return value
	}
	return w.dispatch(stat, on, value, true)
}

// trigger lets content answer an event, and reports whether anything acted.
func (w *World) trigger(event hook, on subject) bool { return w.hooked(event) && w.cascade(event, on) }

func (w *World) cascade(event hook, on subject) bool {
	if w.depth == MaxCascade || w.Phase != PhasePlaying {
		return false
	}
	w.depth++
	acted := w.dispatch(event, on, 0, true) != 0
	w.depth--
	return acted
}

// dispatch runs a hook's rules in a fixed order: the subject's own, the plants' from the left, the meteors',
// the weather's, and the cards' as they came into the hand.
func (w *World) dispatch(h hook, on subject, value int, credit bool) int {
	inField, cards := w.inField(h, on.kind), w.Hand.places[h]
	if !inField && cards == 0 {
		return value
	}
	s := w.enterScope(on, value)
	if inField {
		s.runField(h, on)
	}
	for ; cards != 0; cards = cards.rest() {
		held, was, harvest := &w.Hand.held[cards.first()], s.value, w.Today.Harvest
		if acted := s.runCard(held, h); credit && (acted || s.value != was) {
			w.credit(held, on, w.Today.Harvest-harvest)
		}
	}
	return s.leave()
}

// modifyInField is modify for a stat of a plant, without the cards.
func (w *World) modifyInField(stat hook, p *Plant, value int) int {
	s := w.enterScope(p.subject(), value)
	if w.watchers.has(stat) {
		s.runField(stat, p.subject())
	} else { // only its own rules, which is usual, and quicker said
		s.owner = owner{memory: &p.Memory, myPlant: p}
		s.run(&p.Kind.own, stat)
	}
	return s.leave()
}

// inField reports whether anything but a card may have a rule for a hook, when it is about a kind.
func (w *World) inField(h hook, kind *Kind) bool {
	return w.watchers.has(h) || kind != nil && kind.own.hooks.has(h)
}

// runField runs the rules of all but the cards.
func (s *scope) runField(h hook, on subject) {
	if k := on.kind; k != nil && k.own.hooks.has(h) {
		switch {
		case on.plant != nil && on.plant.Kind == k:
			s.runPlant(on.plant, &k.own, h, on)
		case on.meteor != nil && on.meteor.Kind == k:
			s.runMeteor(on.meteor, &k.own, h, on)
		case h < firstEvent: // a stat of the kind as a whole
			s.runPlant(&noPlant, &k.own, h, on)
		}
	}
	if !s.watchers.has(h) {
		return
	}
	for beds := s.watchingBeds; beds != 0; beds = beds.rest() {
		if p := &s.Plants[beds.first()]; p.Alive() && p.Kind.global.hooks.has(h) && p.Level >= p.Kind.global.fromLevel {
			s.runPlant(p, &p.Kind.global, h, on)
		}
	}
	if s.meteorWatchers.has(h) {
		for i := range s.Meteors {
			if m := &s.Meteors[i]; !m.gone && m.Kind.global.hooks.has(h) {
				s.runMeteor(m, &m.Kind.global, h, on)
			}
		}
	}
	if rules := &s.Forecast.Weather.global; rules.hooks.has(h) {
		s.owner = owner{memory: &s.weather}
		s.run(rules, h)
	}
	if s.plan != nil {
		s.owner = owner{memory: &s.Attempt.memory}
		s.run(&s.plan.global, h)
	}
}

// runPlant runs a plant's rules. Where the subject has no plant or no kind, they mean its own.
func (s *scope) runPlant(p *Plant, rules *ruleSet, h hook, on subject) {
	if s.owner = (owner{memory: &p.Memory, myPlant: p}); p.Present() {
		s.here = p.Bed
	}
	s.plant, s.kind = cmp.Or(on.plant, p), cmp.Or(on.kind, p.Kind)
	s.run(rules, h)
	s.about(on)
}

// runMeteor is runPlant for a meteor.
func (s *scope) runMeteor(m *Meteor, rules *ruleSet, h hook, on subject) {
	s.owner, s.here = owner{memory: &m.Memory, myMeteor: m}, BedAt(m.Pos.X)
	s.meteor, s.kind = cmp.Or(on.meteor, m), cmp.Or(on.kind, m.Kind)
	s.run(rules, h)
	s.about(on)
}

func (s *scope) runCard(held *Held, h hook) (acted bool) {
	s.owner = owner{memory: &held.Memory, held: held}
	return s.run(&held.Card.global, h)
}

// run applies one thing's rules for a hook, and reports whether a trigger acted.
func (s *scope) run(set *ruleSet, h hook) (acted bool) {
	rules := set.rules[h]
	for i := range rules {
		switch r := &rules[i]; {
		case r.fromLevel > 0 && s.myPlant.Level < r.fromLevel:
		case r.moment:
			if s.edition.grafts && r.condition.Holds(s, s.Rules.values) {
				s.haveMoment(s.myPlant)
			}
		case h >= firstEvent:
			if s.fire(r) {
				s.value, acted = 1, true
			}
		case !r.condition.Given() || s.eval(&r.condition) != 0:
			amount, lone := r.amount.Lone(s.Rules.values)
			if !lone {
				amount = s.eval(&r.amount)
			}
			s.value = r.apply(s.value, amount, &hookSpecs[h])
		}
	}
	return acted
}

func (s *scope) eval(e *expression) int { return e.Eval(s, s.Rules.values) }

func (r *rule) apply(value, amount int, stat *hookSpec) int {
	switch r.change {
	case changeAdd:
		amount += value
	case changeTimes:
		amount = formula.Product(value, amount) / 100
	}
	return clamp(amount, stat.least, stat.most)
}

// fire runs a trigger: once, or for each living plant in reach.
func (s *scope) fire(r *rule) (acted bool) {
	if r.rest.Given() && s.myPlant.Rest > 0 {
		return false
	}
	if r.within.Given() {
		was, here, plants := s.subject, s.here, s.near(s.here, s.eval(&r.within))
		s.bed = int16(here)
		for i := range plants {
			if p := &plants[i]; p.Alive() {
				s.plant, s.kind, s.here = p, p.Kind, p.Bed
				acted = s.act(r) || acted
			}
		}
		s.subject, s.here = was, here
	} else {
		acted = s.act(r)
	}
	if p := s.myPlant; acted && r.rest.Given() && p.Alive() {
		p.Rest = s.rested(p, Ticks(clamp(s.eval(&r.rest), 0, hour)))
		s.work(p.Bed, 1)
	}
	return acted
}

func (s *scope) act(r *rule) (acted bool) {
	if r.condition.Given() && s.eval(&r.condition) == 0 || s.triggers == MaxTriggers || r.chance.Given() && !s.life.Chance(s.eval(&r.chance)) {
		return false
	}
	s.triggers++
	here := s.here // an action may move it for those that follow
	for i := range r.actions {
		acted = s.eval(&r.actions[i]) != 0 || acted
	}
	s.here = here
	return acted
}

// credit notes that a card has acted, and what it added to a harvest.
func (w *World) credit(held *Held, on subject, points int) {
	for _, c := range [...]*Credit{&held.Today, &held.Season} {
		c.Acts++
		c.Points = sum(c.Points, points)
	}
	e := Event{Type: EventCard, Card: held.Card, Kind: on.kind, Pos: Vec{BedX(int(on.bed)), rootY}, Amount: points}
	if on.meteor != nil {
		e.Pos = on.meteor.Pos
	}
	w.emit(e)
}
