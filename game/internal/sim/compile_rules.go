package sim

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"duskbloom/game/internal/formula"
)

// MaxRules is the most modifiers, and the most triggers, that one thing may have.
const MaxRules = 8

// vocabulary is what the formulas of one rule may speak of.
type vocabulary struct {
	where   string // for messages: "the stat pay"
	knows   facts
	derived bool // words that depend on stats are allowed
	used    facts
}

var factNames = map[facts]string{
	aBed: "a bed", aKind: "a kind", aPlant: "a plant", aMeteor: "a meteor", aChain: "a chain", aValue: "a stat",
	ownPlant: "a plant of its own", ownMeteor: "a meteor of its own",
}

// compileRules compiles a thing's modifiers and triggers, and reports whether what it pays depends on the plant.
// The kind is nil unless the thing is one.
func (c *compiler) compileRules(t *Thing, def *ThingDef, kind *Kind) (paysByPlant bool) {
	s := &def.Source
	if len(def.Modifiers) > MaxRules || len(def.Triggers) > MaxRules {
		c.fault(s, "", "it has more than %d modifiers or triggers", MaxRules)
		return false
	}
	for i, m := range def.Modifiers {
		key := fmt.Sprintf("modifier.%d.", i)
		for _, name := range strings.SplitN(m.Stat, ",", MaxRules) {
			if set, h, v := c.hook(t, s, key+"stat", name, kind, 0, firstEvent); set != nil {
				v.knows, v.derived = v.knows|aValue, h >= firstDerivedStat
				set.add(h, c.modifier(t, s, key, &m, v))
				paysByPlant = paysByPlant || h == statPay && v.used&(ofPlant|aBed|aValue) != 0
			}
		}
	}
	for i, tr := range def.Triggers {
		key := fmt.Sprintf("trigger.%d.", i)
		for _, name := range strings.SplitN(tr.When, ",", MaxRules) {
			if set, h, v := c.hook(t, s, key+"when", name, kind, firstEvent, hookEnd); set != nil {
				v.derived = true
				set.add(h, c.trigger(t, s, key, &tr, v))
			}
		}
	}
	return paysByPlant
}

func (s *ruleSet) add(h hook, r rule) {
	if s.hooks == (hookSet{}) || r.fromLevel < s.fromLevel {
		s.fromLevel = r.fromLevel
	}
	s.hooks.add(h)
	s.rules[h] = append(s.rules[h], r)
}

// hook finds a stat or an event by name, and returns the set that its rule belongs in, or nil.
// A plant's or a meteor's rule is about itself wherever it can be, unless the name begins with "any".
func (c *compiler) hook(t *Thing, s *Source, key, name string, kind *Kind, first, end hook) (*ruleSet, hook, *vocabulary) {
	name, anyone := strings.CutPrefix(strings.ToLower(strings.TrimSpace(name)), "any ")
	i := slices.IndexFunc(hookSpecs[first:end], func(spec hookSpec) bool { return spec.name == name })
	if i < 0 {
		c.choose(s, key, hookNames(first, end), name)
		return nil, 0, nil
	}
	h := first + hook(i)
	spec, set := &hookSpecs[h], &t.global
	v := &vocabulary{where: name, knows: spec.knows | aBed}
	var body, own facts
	if kind.IsPlant() {
		body, own = aPlant, ownPlant
	} else if kind.Family() == FamilyMeteor {
		body, own = aMeteor, ownMeteor
	}
	if !anyone && spec.owners&body != 0 {
		set = &t.own
	}
	// A stat of the kind as a whole has no one plant or meteor to speak of.
	if body != 0 && (set == &t.global || h >= firstEvent || spec.knows&body != 0) {
		v.knows |= aKind | body | own
	}
	return set, h, v
}

func hookNames(first, end hook) (names []string) {
	for _, spec := range hookSpecs[first:end] {
		names = append(names, spec.name)
	}
	return slices.Sorted(slices.Values(names))
}

func (c *compiler) modifier(t *Thing, s *Source, key string, def *ModifierDef, v *vocabulary) rule {
	r, given := rule{condition: c.formula(t, s, key+"if", def.If, v)}, 0
	for how, source := range [...]formula.Source{changeAdd: def.Add, changeTimes: def.Times, changeSet: def.Set} {
		if source != "" {
			r.change, r.amount = change(how), c.formula(t, s, key+[...]string{"add", "times", "set"}[how], source, v)
			given++
		}
	}
	if r.fromLevel = c.fromLevel(s, key, def.FromLevel, v); given != 1 {
		c.fault(s, key+"stat", "a modifier has one of add, times and set")
	}
	return r
}

func (c *compiler) trigger(t *Thing, s *Source, key string, def *TriggerDef, v *vocabulary) rule {
	r := rule{within: c.formula(t, s, key+"each_within", def.EachWithin, v), rest: c.formula(t, s, key+"rest", def.Rest, v)}
	if n := t.number(string(def.Rest)); n != nil { // so that a text shows it as the level makes it
		n.byLevel = true
	}
	if def.EachWithin != "" {
		v.knows |= ofPlant
	}
	r.condition, r.chance = c.formula(t, s, key+"if", def.If, v), c.formula(t, s, key+"chance", def.Chance, v)
	if r.actions = c.actions(t, s, key+"do", def.Do, v); strings.TrimSpace(string(def.Do)) == "" {
		c.fault(s, key+"when", "a trigger needs something to do")
	}
	if r.fromLevel = c.fromLevel(s, key, def.FromLevel, v); def.Rest != "" && v.knows&ownPlant == 0 {
		c.fault(s, key+"rest", "only a plant rests")
	}
	return r
}

func (c *compiler) actions(t *Thing, s *Source, key string, source formula.Source, v *vocabulary) []expression {
	names := c.names(t, v)
	names.Action = func(name string) (formula.Word[*scope], error) { return v.lookUp(actions, "action", name) }
	list, err := formula.CompileList(source, names)
	if err != nil {
		c.fault(s, key, "%v", err)
	}
	return list
}

func (c *compiler) fromLevel(s *Source, key string, level int, v *vocabulary) int {
	if level != 0 && v.knows&ownPlant == 0 {
		c.fault(s, key+"from_level", "from_level needs %s, and here %s has none", factNames[ownPlant], v.where)
	}
	return c.within(s, key+"from_level", level, 0, MaxLevel)
}

func (c *compiler) formula(t *Thing, s *Source, key string, source formula.Source, v *vocabulary) expression {
	f, err := formula.Compile(source, c.names(t, v))
	if err != nil {
		c.fault(s, key, "%v", err)
	}
	return f
}

// formulas compiles a list that has one of two lengths, if it is given.
func (c *compiler) formulas(t *Thing, s *Source, key string, source formula.Source, v *vocabulary, short, long int) []expression {
	v.where = key
	list, err := formula.CompileList(source, c.names(t, v))
	if n := len(list); err != nil {
		c.fault(s, key, "%v", err)
	} else if n != 0 && n != short && n != long {
		c.fault(s, key, "%s takes %d formulas with commas between them, not %d", key, long, n)
	}
	return list
}

func (c *compiler) names(t *Thing, v *vocabulary) formula.Names[*scope] {
	return formula.Names[*scope]{
		Number: func(name string) (int, bool) {
			owner := t
			if kind, key, other := strings.Cut(name, "."); other && c.Kind(kind) != nil {
				owner, name = &c.Kind(kind).Thing, key
			}
			if n := owner.number(name); n != nil {
				return int(n.place), true
			}
			return 0, false
		},
		Word: func(name string) (formula.Word[*scope], error) { return v.lookUp(words, "number or word", name) },
		Constant: func(name, argumentOf string) (int, error) {
			takes := words[argumentOf].takes
			if takes == nil {
				takes = actions[argumentOf].takes
			}
			if k := c.Kind(name); k == nil {
				return 0, fmt.Errorf("there is no meteor, plant or creature called %q", name)
			} else if takes != nil && !takes(k) {
				return 0, fmt.Errorf("%s cannot take a %s", argumentOf, name)
			}
			return c.Kind(name).id, nil
		},
	}
}

func (v *vocabulary) lookUp(table map[string]word, what, name string) (formula.Word[*scope], error) {
	w, known := table[name]
	v.used |= w.needs
	switch lacking := w.needs &^ v.knows; {
	case !known:
		return w.Word, fmt.Errorf("there is no %s called %s", what, name)
	case lacking != 0:
		return w.Word, fmt.Errorf("%s needs %s, and here %s has none", name, factNames[lacking&-lacking], v.where)
	case w.derived && !v.derived:
		return w.Word, fmt.Errorf("%s cannot be used for %s, since it may depend on that", name, v.where)
	}
	return w.Word, nil
}

// Vocabulary lists the names that a definition may use, for the manual to be checked against.
func Vocabulary() []string {
	names := slices.Concat(hookNames(0, hookEnd), slices.Collect(maps.Keys(words)), slices.Collect(maps.Keys(actions)))
	for b := range behaviours {
		names = append(names, string(b))
	}
	slices.Sort(names)
	return slices.Compact(names)
}
