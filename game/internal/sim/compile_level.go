package sim

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"duskbloom/game/internal/formula"
)

// LevelDef defines a level. docs/journey.md explains each key.
type LevelDef struct {
	ThingDef
	Town     string   `toml:"town"`
	TownRule bool     `toml:"town_rule"`
	Lesson   int      `toml:"lesson"`
	Picture  string   `toml:"picture"`
	Hides    []string `toml:"hides"`
	Dark     bool     `toml:"dark"`
	Kinds    []string `toml:"kinds"`
	Speed    int      `toml:"speed"`
	Drift    *int     `toml:"drift"`
	Cards    []string `toml:"cards"`
	Beds     []struct {
		Bed, Level    int
		Kind, Scion   string
		Ripe, Thirsty bool
	} `toml:"beds"`
	Conveyor struct {
		Every int
		Seeds []string
	} `toml:"conveyor"`
	Before []Line         `toml:"before"`
	After  []Line         `toml:"after"`
	Days   []levelDayDef  `toml:"day"`
	Stars  []conditionDef `toml:"star"`
	Advice []conditionDef `toml:"advice"`
}

type levelDayDef struct {
	Say, Boss, Weather       string
	Seconds, Ration, Meteors int
	Group, Over              []int
	Without                  []string
	Steps                    []stepDef      `toml:"step"`
	Night                    *levelNightDef `toml:"night"`
}

type levelNightDef struct {
	Talk                []Line
	Seeds, Cards, Deals []string
	Buys, Prize         int
	Say, Hard, Caller   string
}

type stepDef struct {
	Scene
	Say, Hint, Point string
	Count            formula.Source
	Goal, Rate       int
	Below            int
	Without          []string
}

type conditionDef struct {
	Line
	If formula.Source `toml:"if"`
}

// dealNames is the sorts of deal that a level's night can have, and dealChoices what each allows.
var (
	dealNames   = []string{"buy", "graft", "swap", "sell", "mend", "reroll"}
	dealChoices = []choices{
		1 << ChooseBuy, 1<<ChooseGraftSeed | 1<<ChooseGraftBed, 1 << ChooseSwap, 1 << ChooseSell, 1 << ChooseRepair, 1<<ChooseReroll | 1<<ChooseHold,
	}
)

const (
	maxSteps      = 16  // in a day
	clearOfTheHUD = 150 // the height from which an arrow over a meteor is
)

func (c *compiler) compileLevel(def *LevelDef) {
	s := &def.Source
	l := &Level{
		Thing:   Thing{Name: def.Name, Pack: def.Pack, Modded: !def.BuiltIn, text: def.Text, section: def.Name},
		Picture: cmp.Or(def.Picture, def.Town), Hides: def.Hides, Dark: def.Dark, Before: def.Before, After: def.After, lesson: def.Lesson,
	}
	l.text.Title, c.levels = cmp.Or(l.text.Title, titleOf(l.Name)), append(c.levels, l)
	if def.Lesson != 0 && !def.BuiltIn {
		c.fault(s, "lesson", "only the built-in levels are lessons: leave this line out")
	}
	if p := def.Picture; p != "" && c.Kind(p) == nil && c.Card(p) == nil && c.Weather(p) == nil {
		c.fault(s, "picture", "there is no meteor, plant, creature, card or day called %q", p)
	}
	for _, part := range def.Hides {
		c.choose(s, "hides", LevelParts, part)
	}
	c.checkLines(s, "before", def.Before...)
	c.checkLines(s, "after", def.After...)
	c.levelRules(l, def)
	c.levelGarden(l, def)

	if len(def.Days) == 0 || len(def.Days) > MaxSeasonDays {
		c.fault(s, "day", "a level has 1 to %d of [[day]], not %d", MaxSeasonDays, len(def.Days))
	}
	l.preset = preset{garden: true, staged: l.IsLesson(), open: (*World).openLevel, direct: (*World).directLevel}
	for i := range def.Days {
		l.Days = append(l.Days, c.levelDay(l, s, fmt.Sprintf("day.%d.", i), &def.Days[i], i == len(def.Days)-1))
		l.season.days = append(l.season.days, seasonDay{boss: l.Days[i].boss.Traits().Tier, then: []Phase{PhaseShop}})
		l.preset.sky = l.preset.sky || l.Days[i].hasSky()
	}
	if len(def.Stars) >= MaxStars {
		c.fault(s, "star.0", "a level has %d of [[star]] at most", MaxStars-1)
	}
	l.Stars, l.Advice = c.conditions(l, s, "star", def.Stars), c.conditions(l, s, "advice", def.Advice)
}

func (d *LevelDay) hasSky() bool {
	return d.rate > 0 || d.boss != nil || slices.ContainsFunc(d.Steps, func(s Step) bool { return s.rate > 0 || s.scene.Meteors != nil })
}

// levelRules compiles a level's modifiers and triggers. Its speed and drift are short for two more.
func (c *compiler) levelRules(l *Level, def *LevelDef) {
	s, short := &def.Source, ThingDef{Source: def.Source}
	set := func(stat string, value int) {
		short.Modifiers = append(short.Modifiers, ModifierDef{Stat: stat, Set: formula.Source(strconv.Itoa(value))})
	}
	if def.Speed != 0 {
		set("fall", int(Px(c.within(s, "speed", def.Speed, 10, 500)))/int(Second))
	}
	if def.Drift != nil {
		set("drift", c.within(s, "drift", *def.Drift, 0, hookSpecs[statDrift].most))
	}
	c.declareNumbers(&l.Thing, &def.ThingDef, nil)
	c.setNumbers(&def.ThingDef, c.defaults.AllNumbersOf(&l.Thing), true)
	c.compileRules(&l.Thing, &short, nil)
	c.compileRules(&l.Thing, &def.ThingDef, nil)
}

func (c *compiler) levelGarden(l *Level, def *LevelDef) {
	s := &def.Source
	l.townRule = def.TownRule
	if l.town = c.cardNamed(s, "town", def.Town, "town", ofSuit(SuitTown)); l.town != nil && !def.TownRule {
		land := *l.town
		land.global, land.special, land.text.Description, l.town = ruleSet{}, 0, "", &land
	}
	for _, name := range def.Kinds {
		l.kinds.add(c.kindNamed(s, "kinds", name, "meteor, plant or creature", func(k *Kind) bool { return k.flies() || k.IsPlant() }))
	}
	for _, name := range def.Cards {
		l.cards = append(l.cards, c.cardNamed(s, "cards", name, "card", (*Card).ForSale))
	}
	c.within(s, "cards", len(l.cards), 0, MaxSlots)
	for _, b := range def.Beds {
		bed := levelBed{place: c.within(s, "beds.bed", b.Bed, 0, Beds-1), ripe: b.Ripe, thirsty: b.Thirsty}
		bed.Kind, bed.Level = c.seedNamed(s, "beds", b.Kind), c.within(s, "beds.level", cmp.Or(b.Level, 1), 1, MaxLevel)
		if b.Scion != "" {
			bed.Scion = c.kindNamed(s, "beds", b.Scion, "other plant with a gift", bed.Kind.Bears)
		}
		l.beds = append(l.beds, bed)
	}
	for _, name := range def.Conveyor.Seeds {
		l.conveyor = append(l.conveyor, c.seedNamed(s, "conveyor.seeds", name))
	}
	if l.conveyor != nil {
		l.every = Ticks(c.within(s, "conveyor.every", def.Conveyor.Every, 1, 60)) * Second
	}
}

func (c *compiler) levelDay(l *Level, s *Source, key string, def *levelDayDef, last bool) LevelDay {
	d := LevelDay{
		Say: def.Say, length: Ticks(c.within(s, key+"seconds", def.Seconds, 0, MaxRoundSeconds)) * Second, weather: c.weathers[1],
		ration: c.within(s, key+"ration", def.Ration, 0, 1_000_000), rate: c.within(s, key+"meteors", def.Meteors, 0, mostMeteorsAMinute),
	}
	d.least, d.most = c.span(s, key+"group", def.Group, 1, 8, 1)
	d.first, d.last = c.span(s, key+"over", def.Over, 0, Beds-1, Beds-1)
	if def.Boss != "" {
		d.boss = c.kindNamed(s, key+"boss", def.Boss, "boss", (*Kind).Boss)
	}
	if def.Weather != "" {
		d.weather = c.weatherNamed(s, key+"weather", def.Weather)
	}
	d.without = c.hands(s, key+"without", def.Without)
	c.within(s, key+"step", len(def.Steps), 0, maxSteps)
	for i := range def.Steps {
		d.Steps = append(d.Steps, c.step(l, s, fmt.Sprintf("%sstep.%d.", key, i), &def.Steps[i]))
	}
	if def.Seconds == 0 && def.Ration == 0 && def.Boss == "" && def.Steps == nil {
		c.fault(s, key+"seconds", "a day needs something to end it: seconds, a ration, a boss or a [[day.step]]")
	}
	if last != (def.Night == nil) {
		c.fault(s, key+"night", "every day but the last needs a [day.night], and the last has none")
	} else if !last {
		d.Night = c.levelNight(s, key+"night.", def.Night)
	}
	return d
}

func (c *compiler) hands(s *Source, key string, names []string) (hands Hands) {
	for _, name := range names {
		hands |= 1 << c.choose(s, key, handNames, name)
	}
	return hands
}

// span reads [least, most]. If it is left out, it runs from the lowest to the usual.
func (c *compiler) span(s *Source, key string, given []int, lowest, highest, usual int) (least, most int) {
	if given == nil {
		return lowest, usual
	}
	if len(given) != 2 || given[0] > given[1] {
		c.fault(s, key, "this takes [least, most]")
		return lowest, usual
	}
	return c.within(s, key, given[0], lowest, highest), c.within(s, key, given[1], lowest, highest)
}

func (c *compiler) step(l *Level, s *Source, key string, def *stepDef) Step {
	step := Step{
		Say: def.Say, Hint: StepHints[c.choose(s, key+"hint", StepHints, def.Hint)], Goal: c.within(s, key+"goal", cmp.Or(def.Goal, 1), 1, 1_000_000),
		count: c.levelFormula(l, s, key+"count", def.Count), rate: c.within(s, key+"rate", def.Rate, 0, mostMeteorsAMinute), scene: def.Scene,
		without: c.hands(s, key+"without", def.Without), below: Px(c.within(s, key+"below", cmp.Or(def.Below, clearOfTheHUD), 0, ImpactY)),
	}
	if def.Count == "" {
		c.fault(s, key+"count", `a step needs something to count, such as count = "popped"`)
	}
	if def.Point != "" {
		step.Point = c.kindNamed(s, key+"point", def.Point, "meteor, plant or creature", func(*Kind) bool { return true })
	}
	c.checkScene(s, key[:len(key)-1], 0, &step.scene)
	return step
}

func (c *compiler) levelNight(s *Source, key string, def *levelNightDef) LevelNight {
	n := LevelNight{Talk: def.Talk, Say: def.Say, buys: c.within(s, key+"buys", def.Buys, 0, Offers), deals: 1 << ChooseUndo}
	c.checkLines(s, key+"talk", def.Talk...)
	if len(def.Seeds) > SeedOffers || len(def.Cards) > Offers-SeedOffers || len(def.Seeds)+len(def.Cards) == 0 {
		c.fault(s, key+"seeds", "a stall sells something: up to %d seeds and %d cards", SeedOffers, Offers-SeedOffers)
		return n
	}
	for i, name := range def.Seeds {
		n.offers[i].Seed = c.seedNamed(s, key+"seeds", name)
	}
	for i, name := range def.Cards {
		n.offers[SeedOffers+i].Card = c.cardNamed(s, key+"cards", name, "card", (*Card).ForSale)
	}
	if def.Deals == nil {
		n.deals |= dealChoices[0]
	}
	for _, name := range def.Deals {
		n.deals |= dealChoices[c.choose(s, key+"deals", dealNames, name)]
	}
	if def.Hard != "" {
		n.hard = Tomorrow{c.weatherNamed(s, key+"hard", def.Hard), Prize{Fruit: c.within(s, key+"prize", def.Prize, 0, 1000)}}
		n.deals |= 1 << ChooseForecast
	}
	if def.Caller != "" {
		n.caller = c.cardNamed(s, key+"caller", def.Caller, "caller", ofSuit(SuitCaller))
		n.deals |= 1<<ChooseAccept | 1<<ChooseDecline
	}
	return n
}

func (c *compiler) conditions(l *Level, s *Source, table string, defs []conditionDef) (list []Condition) {
	for i, def := range defs {
		key := fmt.Sprintf("%s.%d.", table, i)
		if c.checkLines(s, key+"say", def.Line); def.If == "" && table == "star" {
			c.fault(s, key+"if", `a star needs a condition, such as if = "misses == 0"`)
		}
		list = append(list, Condition{def.Line, c.levelFormula(l, s, key+"if", def.If)})
	}
	return list
}

func (c *compiler) checkLines(s *Source, key string, lines ...Line) {
	for _, line := range lines {
		if line.Say == "" {
			c.fault(s, key, "a line needs something to say")
		}
	}
}

func (c *compiler) levelFormula(l *Level, s *Source, key string, source formula.Source) expression {
	return c.formula(&l.Thing, s, key, source, &vocabulary{where: "a level", derived: true})
}

func (c *compiler) seedNamed(s *Source, key, name string) *Kind {
	return c.kindNamed(s, key, name, "crop, guard or helper", func(k *Kind) bool { return k.Role() != NoRole })
}

// cardNamed is kindNamed for a card.
func (c *compiler) cardNamed(s *Source, key, name, what string, test func(*Card) bool) *Card {
	if card := c.Card(name); card != nil && test(card) {
		return card
	}
	c.fault(s, key, "there is no %s called %q", what, name)
	return nil
}

func (c *compiler) weatherNamed(s *Source, key, name string) *Weather {
	if c.Weather(name) == nil {
		c.fault(s, key, "there is no kind of day called %q", name)
	}
	return c.Weather(name)
}
