package sim

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

func (c *compiler) declareKind(def *KindDef) {
	k := &Kind{table: &c.kinds, traits: c.traits(def)}
	if !declare(c, k, &def.ThingDef, c.kindsByName) {
		return
	}
	if other := c.kindsByID[k.id]; other != nil {
		c.fault(&def.Source, "", "its name has the same checksum as %s: rename the folder", other)
	}
	c.kindsByID[k.id] = k
	switch k.Family() {
	case FamilyMeteor:
		c.meteors.add(k)
	case FamilyBenign, FamilyParasite:
		c.plants.add(k)
	case FamilyCreature:
		c.creatures.add(k)
	}
	if def.Behaviour != "" || k.Family() == FamilyCreature {
		var names []string
		for _, name := range slices.Sorted(maps.Keys(behaviours)) {
			if behaviours[name].suits(k) {
				names = append(names, string(name))
			}
		}
		if i := c.choose(&def.Source, "behaviour", names, def.Behaviour); c.sound || names != nil && strings.EqualFold(names[i], def.Behaviour) {
			k.traits.Behaviour = Behaviour(names[i])
			k.behaviour = behaviours[k.traits.Behaviour].build(&params{&k.Thing, &c.defaults.values})
		}
	}
	if k.Boss() {
		k.behaviour.steer = (*World).orbit
	}
	c.declareNumbers(&k.Thing, &def.ThingDef, c.defaults.familyNumbers(k))
}

func (c *compiler) traits(def *KindDef) Traits {
	s := &def.Source
	t := Traits{
		Family: def.Family, Guest: def.Guest, Rare: def.Rare, Staple: def.Staple, Harmless: def.Harmless, PickAtOnce: def.PickAtOnce,
		Day:      c.within(s, "day", def.Day, 0, MaxSeasonDays),
		Height:   c.within(s, "height", cmp.Or(def.Height, 150), SkyTop, Height),
		Patience: Ticks(c.within(s, "patience", def.Patience, 0, MaxRoundSeconds)) * Second,
	}
	plant := def.Family == FamilyBenign
	if plant {
		roles := append(slices.Clip(roleNames), "parasite")
		if role := c.choose(s, "role", roles, cmp.Or(def.Role, roles[NoRole])); role < len(roleNames) {
			t.Role = Role(role)
		} else {
			t.Family = FamilyParasite
		}
	}
	if def.Boss {
		t.Tier = TierLesser + Tier(c.choose(s, "tier", tierNames[TierLesser:], def.Tier))
	}
	for _, name := range def.Qualities {
		t.Qualities |= 1 << c.choose(s, "qualities", qualityNames, name)
	}
	for _, name := range def.Modes {
		t.Modes |= 1 << c.choose(s, "modes", modeNames, name)
	}
	for _, misfit := range []struct {
		key  string
		so   bool
		only string
	}{
		{"role", !plant && def.Role != "", "a plant"},
		{"rare", !plant && def.Rare, "a plant"},
		{"meter", !plant && def.Meter != "", "a plant"},
		{"reach", !plant && def.Reach != "", "a plant"},
		{"moment", (def.Moment != nil || def.Gift != "") && t.Role == NoRole, "a crop, a guard or a helper"},
		{"prize", !def.Boss && def.Prize != "", "a boss"},
		{"tier", !def.Boss && def.Tier != "", "a boss"},
		{"sheds", !def.Boss && def.Sheds != nil, "a boss"},
		{"day", def.Boss && def.Day != 0, "what comes by chance"},
		{"guest", def.Boss && def.Guest, "what comes by chance"},
		{"modes", def.Boss && def.Modes != nil, "what comes by chance"},
		{"modifier.0", def.Family == FamilyCreature && def.Modifiers != nil, "a plant or a meteor"},
		{"trigger.0", def.Family == FamilyCreature && def.Triggers != nil, "a plant or a meteor"},
	} {
		if misfit.so {
			c.fault(s, misfit.key, "%s is only for %s", strings.TrimSuffix(misfit.key, ".0"), misfit.only)
		}
	}
	switch {
	case def.BuiltIn:
	case def.Family == FamilyFixture:
		c.fault(s, "", "a pack cannot add a fixture")
	case !def.Boss && t.Role == NoRole && t.Day == 0 && t.Modes == 0 && !t.Guest && !t.Rare && def.Exhibit.empty():
		c.fault(s, "", "nothing would bring it into a game: give it a day, or guest = true, or, if it is a plant, a role")
	}
	return t
}

// defineKind fills in a kind's numbers and rules. Numbers of its family that it leaves out are those of the usual kind.
func (c *compiler) defineKind(k *Kind, def *KindDef, usual *Cast) {
	s, numbers := &def.Source, c.defaults.kindRules
	like := map[Family]*Kind{FamilyMeteor: usual.Meteor, FamilyBenign: usual.Crop, FamilyParasite: usual.Weed, FamilyCreature: usual.Thief}[k.Family()]
	if k.Boss() {
		like = usual.Boss
	}
	if like != nil && !def.BuiltIn {
		numbers[k.index] = numbers[like.index]
	}
	c.setNumbers(&def.ThingDef, c.defaults.familyNumbers(k), def.BuiltIn)
	c.setNumbers(&def.ThingDef, c.defaults.AllNumbersOf(&k.Thing), true)
	c.compileRules(&k.Thing, &def.ThingDef, k)
	c.defineGraft(k, def)
	if k.prize = c.Card(def.Prize); def.Prize != "" && k.prize.Suit() != SuitPrize {
		c.fault(s, "prize", "there is no prize called %q", def.Prize)
	}
	c.ownHooks.addAll(&k.own.hooks)

	k.reach = c.formulas(&k.Thing, s, "reach", def.Reach, &vocabulary{}, 1, MaxLevel)
	k.meter = c.formulas(&k.Thing, s, "meter", def.Meter, &vocabulary{knows: ofPlant | ownPlant | aBed}, 2, 2)
	if len(def.Sheds) > BossStages {
		c.fault(s, "sheds", "a boss has %d phases, and so sheds %d kinds at most", BossStages, BossStages)
	}
	for phase := range k.sheds {
		if k.sheds[phase] = usual.Meteor; len(def.Sheds) > 0 {
			k.sheds[phase] = c.kindNamed(s, "sheds", def.Sheds[min(phase, len(def.Sheds)-1)], "meteor", ofFamily(FamilyMeteor))
		}
	}
	if k.exhibit = def.Exhibit; k.exhibit.empty() {
		k.exhibit = plainExhibit(k, usual)
	}
	c.checkScene(s, "exhibit", stageBed, &k.exhibit)
}

// defineGraft compiles a plant's moment, which is a trigger with nothing else to do, and its gift.
func (c *compiler) defineGraft(k *Kind, def *KindDef) {
	s := &def.Source
	if m := def.Moment; m != nil {
		k.gifts = c.within(s, "moment.gifts", cmp.Or(m.Gifts, 1), 1, MaxGiftsAtOnce)
		if set, h, v := c.hook(&k.Thing, s, "moment.when", m.When, k, firstEvent, hookEnd); set != nil {
			v.derived = true
			set.add(h, rule{moment: true, fromLevel: 1, condition: c.formula(&k.Thing, s, "moment.if", m.If, v)})
		}
	}
	k.gift = c.actions(&k.Thing, s, "gift", def.Gift, &vocabulary{where: "a gift", knows: aBed | aKind, derived: true})
}

// plainExhibit shows a kind that has no exhibit of its own, with a crop and a meteor for it to act on.
func plainExhibit(k *Kind, usual *Cast) Scene {
	scene := Scene{Plants: []Planting{{Bed: 7, Kind: usual.Crop.Name}, {Bed: 8, Kind: usual.Crop.Name, Ripe: true}}}
	switch {
	case k.IsPlant():
		scene.Plants = append(scene.Plants, Planting{Bed: 6, Kind: k.Name, Ripe: true})
		scene.Meteors = []Flight{{Kind: usual.Meteor.Name, From: 700, To: 900}}
	case k.Family() == FamilyMeteor:
		scene.Meteors = []Flight{{Kind: k.Name, From: 875, To: 875}}
	case k.Family() == FamilyCreature:
		scene.Visitor = k.Name
	}
	return scene
}

func (c *compiler) checkScene(s *Source, key string, firstBed int, scene *Scene) {
	for _, p := range scene.Plants {
		kind := c.kindNamed(s, key+".plants", p.Kind, "plant", (*Kind).IsPlant)
		c.within(s, key+".plants.bed", p.Bed, firstBed, Beds-1)
		c.within(s, key+".plants.level", p.Level, 0, MaxLevel*bit(kind.Role() != NoRole))
	}
	for _, f := range scene.Meteors {
		c.kindNamed(s, key+".meteors", f.Kind, "meteor", c.meteors.Has)
		c.within(s, key+".meteors.from", f.From, 0, Width)
		c.within(s, key+".meteors.to", f.To, 0, Width)
		c.within(s, key+".meteors.behind", f.Behind, 0, 500)
	}
	if scene.Visitor != "" {
		c.kindNamed(s, key+".visitor", scene.Visitor, "creature", c.creatures.Has)
	}
}
