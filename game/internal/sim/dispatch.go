package sim

import "duskbloom/game/internal/formula"

// One thing's action is another's trigger, so a cascade needs bounds. What goes past them does not happen.
const (
	MaxCascade  = MaxMeteors + 16 // events within events: room for each meteor in the sky to set off the next
	MaxTriggers = 1000            // that act in one tick
)

type expression = formula.Formula[scope]

// ruleSet is a thing's modifiers and triggers, by hook.
type ruleSet struct {
	hooks hookSet
	rules [hookEnd][]rule
}

// rule is a compiled modifier or trigger.
type rule struct {
	condition expression

	change change // of a modifier
	amount expression

	within, chance, rest expression // of a trigger
	actions              []expression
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

func (w *World) scope(on subject, value int) scope {
	if on.plant == nil {
		on.plant = &noPlant
	}
	return scope{World: w, subject: on, here: int(on.bed), value: value}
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
	if w.inField(h, on.kind) {
		value = w.dispatchField(h, on, value)
	}
	if w.Hand.places[h] == 0 {
		return value
	}
	s := w.scope(on, value)
	for left := w.Hand.places[h]; left != 0; left = left.rest() {
		held, was, harvest := &w.Hand.held[left.first()], s.value, w.Today.Harvest
		if acted := s.runCard(held, h); credit && (acted || s.value != was) {
			w.credit(held, on, w.Today.Harvest-harvest)
		}
	}
	return s.value
}

// inField reports whether anything but a card may have a rule for a hook, when it is about a kind.
func (w *World) inField(h hook, kind *Kind) bool {
	return w.watchers.has(h) || kind != nil && kind.own.hooks.has(h)
}

// dispatchField is dispatch for all but the cards.
func (w *World) dispatchField(h hook, on subject, value int) int {
	if k := on.kind; k != nil && k.own.hooks.has(h) {
		switch {
		case on.plant != nil && on.plant.Kind == k:
			value = w.runPlant(on.plant, &k.own, h, on, value)
		case on.meteor != nil && on.meteor.Kind == k:
			value = w.runMeteor(on.meteor, &k.own, h, on, value)
		case h < firstEvent: // a stat of the kind as a whole
			value = w.runPlant(&noPlant, &k.own, h, on, value)
		}
	}
	if !w.watchers.has(h) {
		return value
	}
	for bed := range w.Plants {
		if p := &w.Plants[bed]; p.Alive() && p.Kind.global.hooks.has(h) {
			value = w.runPlant(p, &p.Kind.global, h, on, value)
		}
	}
	for i := range w.Meteors {
		if m := &w.Meteors[i]; !m.gone && m.Kind.global.hooks.has(h) {
			value = w.runMeteor(m, &m.Kind.global, h, on, value)
		}
	}
	if rules := &w.Forecast.Weather.global; rules.hooks.has(h) {
		s := w.scope(on, value)
		s.memory = &w.weather
		s.run(rules, h)
		value = s.value
	}
	return value
}

// runPlant runs a plant's rules. Where the subject has no plant or no kind, they mean its own.
func (w *World) runPlant(p *Plant, rules *ruleSet, h hook, on subject, value int) int {
	s := w.scope(on, value)
	if s.owner = (owner{memory: &p.Memory, myPlant: p}); p.Present() {
		s.here = p.Bed
	}
	if on.plant == nil {
		s.plant = p
	}
	if on.kind == nil {
		s.kind = p.Kind
	}
	s.run(rules, h)
	return s.value
}

// runMeteor is runPlant for a meteor.
func (w *World) runMeteor(m *Meteor, rules *ruleSet, h hook, on subject, value int) int {
	s := w.scope(on, value)
	s.owner, s.here = owner{memory: &m.Memory, myMeteor: m}, BedAt(m.Pos.X)
	if on.meteor == nil {
		s.meteor = m
	}
	if on.kind == nil {
		s.kind = m.Kind
	}
	s.run(rules, h)
	return s.value
}

func (s *scope) runCard(held *Held, h hook) (acted bool) {
	s.owner = owner{memory: &held.Memory, held: held}
	return s.run(&held.Card.global, h)
}

// run applies one thing's rules for a hook, and reports whether a trigger acted.
func (s *scope) run(set *ruleSet, h hook) (acted bool) {
	for i := range set.rules[h] {
		switch r := &set.rules[h][i]; {
		case h < firstEvent:
			s.apply(r, &hookSpecs[h])
		case s.fire(r):
			s.value, acted = 1, true
		}
	}
	return acted
}

func (s *scope) eval(e *expression) int { return e.Eval(*s, s.Rules.values) }

func (s *scope) holds(e *expression) bool { return !e.Given() || s.eval(e) != 0 }

func (s *scope) apply(r *rule, stat *hookSpec) {
	if !s.holds(&r.condition) {
		return
	}
	amount := s.eval(&r.amount)
	switch r.change {
	case changeAdd:
		amount += s.value
	case changeTimes:
		amount = formula.Product(s.value, amount) / 100
	}
	s.value = clamp(amount, stat.least, stat.most)
}

// fire runs a trigger: once, or for each living plant in reach.
func (s *scope) fire(r *rule) (acted bool) {
	if r.rest.Given() && s.myPlant.Rest > 0 {
		return false
	}
	if r.within.Given() {
		each, plants := *s, s.near(s.here, s.eval(&r.within))
		each.bed = int16(s.here)
		for i := range plants {
			if p := &plants[i]; p.Alive() {
				each.plant, each.kind, each.here = p, p.Kind, p.Bed
				acted = each.act(r) || acted
			}
		}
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
	if !s.holds(&r.condition) || s.triggers == MaxTriggers || r.chance.Given() && !s.life.Chance(s.eval(&r.chance)) {
		return false
	}
	s.triggers++
	for i := range r.actions {
		acted = s.eval(&r.actions[i]) != 0 || acted
	}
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
