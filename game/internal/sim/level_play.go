package sim

import (
	"cmp"
	"maps"
)

// Attempt is how far a level has come.
type Attempt struct {
	Step    int // of the day, from 0
	Done    int // towards that step's goal
	Lessons int // that the tutorial has left behind
	Passed  bool
	Stars   [MaxStars - 1]bool // of the level's own, once it is passed
	Lost    string             // the cause, once it is: Sky, Hunger or Goal

	base    int   // the step's count as it began
	pause   Ticks // until the next step, once this one is done
	restock Ticks
	seeds   int   // that the conveyor has brought
	elapsed Ticks // of play, on all its days
	memory  Memory
}

// Goal is the cause of a level's loss when night finds a step undone or a boss unbroken.
const Goal = "goal"

const (
	stepPause   = Second
	restockWait = 2 * Second / 3
	quietEnd    = 4 * Second // of a day, in which no more meteors set out
)

// levelEdition is the latest edition's row, with a level's own days and nights.
var levelEdition edition

func init() {
	levelEdition = thirdEdition
	levelEdition.forecast, levelEdition.morning, levelEdition.allows = (*World).levelForecast, (*World).levelMorning, (*World).levelAllows
	maps.Copy(words, map[string]word{
		"popped":       reads(0, func(s *scope) int { return s.Tally.Popped }),
		"harvested":    reads(0, func(s *scope) int { return s.Tally.Harvested }),
		"uprooted":     reads(0, func(s *scope) int { return s.Tally.Uprooted }),
		"waterings":    reads(0, func(s *scope) int { return s.Tally.Watered }),
		"misses":       reads(0, func(s *scope) int { return s.Tally.Misses }),
		"impacts":      reads(0, func(s *scope) int { return s.Tally.Impacts }),
		"guarded":      reads(0, func(s *scope) int { return s.Tally.Guarded }),
		"best_chain":   reads(0, func(s *scope) int { return s.Tally.BestChain }),
		"best_fruit":   reads(0, func(s *scope) int { return s.Tally.BestFruit }),
		"best_cascade": reads(0, func(s *scope) int { return s.Tally.BestCascade }),
		"bargains":     reads(0, func(s *scope) int { return s.Hand.Cards().Where(ofSuit(SuitCaller)).Len() }).costing(24),
		"broken":       reads(0, func(s *scope) int { return bit(s.Today.Broken) }),
		"step":         reads(0, func(s *scope) int { return s.Attempt.Step + 1 }),
		"level_time":   reads(0, func(s *scope) int { return int(s.Attempt.elapsed) }),
		"worth":        reads(aPlant, func(s *scope) int { return s.Worth(s.plant) }).costing(24),
	})
}

// Level returns the level that is being played, or nil.
func (w *World) Level() *Level { return w.plan }

// LevelDay returns the level's present day, or by night the one just ended.
func (w *World) LevelDay() *LevelDay { return &w.plan.Days[w.Day-1] }

// LevelStep returns the step that the level asks for now, or nil.
func (w *World) LevelStep() *Step {
	if w.plan == nil || w.Attempt.Step >= len(w.LevelDay().Steps) {
		return nil
	}
	return &w.LevelDay().Steps[w.Attempt.Step]
}

// Can reports whether the player may use a hand. Only a level takes one away.
func (w *World) Can(hand Hands) bool {
	if w.plan == nil {
		return true
	}
	step := w.LevelStep()
	return w.LevelDay().without&hand == 0 && (step == nil || step.without&hand == 0)
}

// Stars returns how many the level has earned.
func (w *World) Stars() int {
	stars := bit(w.Attempt.Passed)
	for _, earned := range w.Attempt.Stars {
		stars += bit(earned)
	}
	return stars
}

// Advice returns the first of a lost level's advice that applies, or nil.
func (w *World) Advice() *Line {
	for i := range w.plan.Advice {
		if c := &w.plan.Advice[i]; !c.holds.Given() || w.levelValue(&c.holds) != 0 {
			return &c.Line
		}
	}
	return nil
}

// Conveyor returns the seeds that are still to come, and how far the first is on its way, from 0 to 1.
func (w *World) Conveyor() (seeds []*Kind, way float32) {
	if w.plan == nil || w.plan.conveyor == nil {
		return nil, 0
	}
	return w.plan.conveyor[w.Attempt.seeds:], (w.Attempt.elapsed % w.plan.every).fraction(w.plan.every)
}

// chooseLevel takes up the one that the options name. The tutorial begins with its first.
func (w *World) chooseLevel() {
	if o := w.Options; o.Mode == ModeJourney || o.Mode == ModeTutorial && o.Edition.HasLevels() {
		w.takeLevel(cmp.Or(w.Rules.LevelNamed(o.Level), w.Rules.Lessons()[0]))
	}
}

func (w *World) takeLevel(l *Level) {
	w.plan, w.edition, w.preset, w.season, w.town = l, &levelEdition, &l.preset, &l.season, l.town
	if l.townRule {
		w.town = w.Rules.Own(l.town)
	}
}

func (w *World) openLevel() {
	l := w.plan
	w.Seen = w.Seen.With(w.Rules.Pool.Kinds.Where(func(k *Kind) bool { return k.Family() == FamilyFixture }))
	for _, card := range l.cards {
		w.Hand.take(Held{Card: w.Rules.Own(card)})
	}
	for _, b := range l.beds {
		w.Beds[b.place] = b.Bed
	}
	w.Today.Ration = w.Forecast.Ration
	w.levelMorning()
	for _, b := range l.beds {
		switch p := &w.Plants[b.place]; {
		case !p.Alive():
		case b.ripe:
			w.growTo(p, p.Stages)
		case b.thirsty:
			w.growTo(p, p.Stages-1)
		}
	}
	if w.Tick == 0 {
		w.standAside()
	}
}

// standAside puts the gardener at the nearest empty bed, so that no plant is hidden as a level opens.
func (w *World) standAside() {
	here := BedAt(w.Gardener.Pos.X)
	for away := range Beds {
		for _, bed := range [...]int{here - away, here + away} {
			if bed >= 0 && bed < Beds && !w.Plants[bed].Present() {
				w.Gardener.Body = bodyAt(Vec{BedX(bed), Px(FeetY)}, Vec{})
				return
			}
		}
	}
}

func (w *World) levelForecast(day int) {
	d, scale := &w.plan.Days[day-1], w.difficulty()
	f := &w.Forecast
	*f = Forecast{Day: day, Weather: cmp.Or(w.Market.Tomorrows[w.Market.Tomorrow].Weather, d.weather), Boss: d.boss}
	w.watch(&f.Weather.Thing)
	w.watch(&w.plan.Thing)
	f.Kinds, f.Ration = w.plan.kinds.With(SetOf(d.boss)), (d.ration*scale.Ration+99)/100
	f.Meteors = w.levelRate(d.rate) * int(d.length/Second) / 60
}

// levelRate scales a level's meteors a minute by the difficulty, the weather and the players.
func (w *World) levelRate(rate int) int {
	return (rate*w.difficulty().Rate*w.modify(statSkyRate, subject{}, 100)*w.gunnerPercent() + 999_999) / 1_000_000
}

func (w *World) levelMorning() {
	w.Length, w.nextFormation, w.Attempt.Step = w.LevelDay().length, 0, 0
	w.rouseGarden()
	w.openStep()
}

func (w *World) openStep() {
	a := &w.Attempt
	a.Done, a.pause, a.restock = 0, 0, 0
	if step := w.LevelStep(); step != nil {
		a.base = w.levelValue(&step.count)
		w.restock(&step.scene)
	}
}

func (w *World) levelValue(e *expression) int {
	s := w.enterScope(subject{}, 0)
	defer s.leave()
	s.owner = owner{memory: &w.Attempt.memory}
	return s.eval(e)
}

// restrain takes out of a command what the day does without.
func (w *World) restrain(cmd *Command) {
	if !w.Can(HandShoots) {
		cmd.Lock, cmd.Click = 0, cmd.Click && w.Pick(int(cmd.X), int(cmd.Y), cmd.Blend).Ground
	}
	if !w.Can(HandWalks) {
		cmd.Move, cmd.Click = 0, cmd.Click && !w.Pick(int(cmd.X), int(cmd.Y), cmd.Blend).Ground
	}
}

// brings reports whether a kind may come unasked: in a level, only one that it names does.
func (w *World) brings(kind *Kind) bool { return w.plan == nil || w.plan.kinds.Has(kind) }

func (w *World) directLevel() {
	w.Attempt.elapsed++
	w.sendLevelMeteors()
	w.sowGarden()
	w.sendVisitors()
	w.convey()
	w.followStep()
}

func (w *World) sendLevelMeteors() {
	d := w.LevelDay()
	if w.Clock == Second && d.boss != nil {
		w.launch(d.boss)
	}
	rate := d.rate
	if step := w.LevelStep(); step != nil {
		rate = cmp.Or(step.rate, rate)
	}
	if rate = w.levelRate(rate); rate == 0 || w.Length > 0 && w.TimeLeft() < quietEnd || w.clearingSky() {
		return
	}
	if w.nextFormation--; w.Length == 0 && len(w.Meteors) == 0 { // a quick player is not kept waiting
		w.nextFormation = min(w.nextFormation, restockWait)
	}
	if w.nextFormation > 0 {
		return
	}
	size := w.modify(statFormation, subject{}, w.sky.Between(d.least, d.most))
	x := w.sky.Between(d.first*BedWidth+BedWidth/4, (d.last+1)*BedWidth-BedWidth/4)
	w.sendFormation(size, Vec{Px(x), w.Rules.Stardust.Low.Percent(w.sky.Between(75, 100))})
	w.nextFormation = w.sky.about(60 * Second * Ticks(size) / Ticks(rate))
}

// convey plants the conveyor's next seed where the gardener stands, or as near as there is room.
func (w *World) convey() {
	seeds, _ := w.Conveyor()
	if len(seeds) == 0 || w.Attempt.elapsed%w.plan.every != 0 {
		return
	}
	w.Attempt.seeds++
	if bed := w.ConveyorBed(seeds[0]); bed != NoBed {
		if w.keep(seeds[0], bed); !w.Plants[bed].Present() {
			w.sproutKept(bed)
		}
		w.emit(Event{Type: EventSeed, Kind: seeds[0], Pos: Vec{BedX(bed), aboveCrowns}, To: Vec{BedX(bed), rootY}})
	}
}

// ConveyorBed returns the bed that a seed from the conveyor would go in now, or NoBed.
func (w *World) ConveyorBed(seed *Kind) int {
	bed := BedAt(w.Gardener.Pos.X)
	if b := &w.Beds[bed]; b.Kind == seed && b.Takes(seed) {
		return bed
	}
	return w.freeBedFor(seed, bed)
}

func (w *World) followStep() {
	a, step := &w.Attempt, w.LevelStep()
	switch {
	case step == nil, a.pause == 1 && w.clearingSky():
	case a.pause > 0:
		if a.pause--; a.pause == 0 {
			a.Step++
			w.openStep()
		}
	default:
		if a.Done = clamp(w.levelValue(&step.count)-a.base, 0, step.Goal); a.Done == step.Goal {
			a.pause = stepPause
			w.emit(Event{Type: EventLesson, Pos: skyCentre, Count: a.Step + 1})
		} else if a.restock++; a.restock%restockEvery == 0 || len(w.Meteors) == 0 && step.scene.Meteors != nil && a.restock%restockWait == 0 {
			w.restock(&step.scene)
		}
	}
}

// clearingSky reports whether a step is done, and the next brings meteors of its own, which those still falling would spoil.
func (w *World) clearingSky() bool {
	steps, next := w.LevelDay().Steps, w.Attempt.Step+1
	return w.Attempt.pause > 0 && next < len(steps) && steps[next].scene.Meteors != nil && len(w.Meteors) > 0 && w.Boss() == nil
}

// keepLevelTime is keepTime for a level. A day with a clock runs to its end, unless its boss is broken.
func (w *World) keepLevelTime() {
	if w.Clock++; w.Clock == w.Length {
		w.landBoss()
	}
	d, left := w.LevelDay(), w.TimeLeft()
	fed, done := w.Today.Harvest >= w.Today.Ration, w.LevelStep() == nil && (d.boss == nil || w.Today.Broken)
	switch dusk := w.Length > 0 && left == 0; {
	case w.City.Health == 0:
		w.Attempt.Lost = Sky
		w.fall()
	case fed && done && (dusk || len(w.Dust) == 0 && (w.Length == 0 || d.boss != nil)):
		w.winDay()
	case dusk && !fed:
		w.emptyDistricts()
		w.loseLevel(Hunger)
	case dusk:
		w.loseLevel(Goal)
	case w.Length > 0 && left <= LastSeconds*Second && left%Second == 0:
		w.emit(Event{Type: EventCountdown, Count: int(left / Second)})
	}
}

func (w *World) loseLevel(cause string) {
	w.Attempt.Lost = cause
	w.closeDay()
	w.end()
}

func (w *World) winDay() {
	if w.Day < len(w.plan.Days) {
		w.edition.settle(w)
		w.closeDay()
		w.emit(Event{Type: EventDayEnd, Pos: skyCentre, Count: w.Day})
		w.prepare(w.Day + 1)
		w.openLevelNight()
		return
	}
	if lessons := w.Rules.Lessons(); w.Options.Mode == ModeTutorial {
		if w.Attempt.Lessons++; w.Attempt.Lessons < len(lessons) {
			w.nextLevel(lessons[w.Attempt.Lessons])
			return
		}
	}
	w.Attempt.Passed = true
	for i := range w.plan.Stars {
		w.Attempt.Stars[i] = w.Options.Mode == ModeJourney && w.Options.Difficulty != Easy && w.levelValue(&w.plan.Stars[i].holds) != 0
	}
	w.closeDay()
	w.Meteors = w.Meteors[:0]
	w.emit(Event{Type: EventWon, Pos: skyCentre})
	w.end()
}

// nextLevel goes on to another in the same round, as the tutorial does.
func (w *World) nextLevel(l *Level) {
	w.clearStage()
	w.takeLevel(l)
	w.Attempt, w.Clock = Attempt{Lessons: w.Attempt.Lessons}, 0
	w.prepare(w.Day)
	w.Gardener.Boosted = false
	w.openLevel()
}

// openLevelNight lays out the stall. The purse is filled by the prices, so that a level outlasts any retuning of them.
func (w *World) openLevelNight() {
	m, night := &w.Market, &w.LevelDay().Night
	w.Phase, m.Offers, m.Caller, m.Bought, m.Pay = PhaseShop, night.offers, w.Rules.Own(night.caller), 0, Pay{}
	dearest := 0
	for item := range m.Offers {
		if m.Offers[item].Card = w.Rules.Own(m.Offers[item].Card); m.Offers[item].ForSale() {
			dearest = max(dearest, w.Price(Command{Choice: ChooseBuy, Item: uint8(item)}))
		}
	}
	for i := range night.buys {
		m.Pay.Wage += dearest + bit(w.Deals(ChooseGraftSeed))*(w.GraftFee()+i*w.Rules.Graft.Rise)
	}
	m.Pay.Wage += w.bargainPrice(m.Caller)
	w.Fruit = min(w.Fruit+m.Pay.Wage, mostFruit)
	if w.awardPrize(); night.hard.Weather != nil {
		m.Tomorrows = [2]Tomorrow{{Weather: w.plan.Days[w.Day].weather}, night.hard}
	}
	w.levelForecast(w.Day + 1)
	w.forgetDeals()
}

// Deals reports whether the night has a sort of choice at all, whatever it costs. Only a level's lacks any.
func (w *World) Deals(choice Choice) bool {
	return w.plan == nil || w.LevelDay().Night.deals&(1<<choice) != 0
}

func (w *World) levelAllows(cmd Command) bool { return w.Deals(cmd.Choice) && w.marketAllows(cmd) }

// judgeLevel puts a level's outcome in its result. The tutorial cannot be lost, however far it came.
func (w *World) judgeLevel(r *Result) {
	if w.Options.Mode != ModeJourney {
		return
	}
	if r.Level, r.Stars = w.plan.Name, w.Stars(); !w.Attempt.Passed {
		r.Outcome, r.Cause = Fallen, cmp.Or(w.Attempt.Lost, Goal)
	}
}

// Pointed returns what the step's arrow is at: the lowest meteor of its kind, or the nearest such plant that needs a hand.
func (w *World) Pointed() (at Vec, shown bool) {
	step := w.LevelStep()
	if step == nil || w.Attempt.pause > 0 {
		return at, false
	}
	for i := range w.Meteors {
		if m := &w.Meteors[i]; m.Kind == step.Point && m.Pos.Y > max(at.Y, step.below) {
			at, shown = m.Pos, true
		}
	}
	away := func(v Vec) Fix { return (v.X - w.Gardener.Pos.X).Abs() }
	for bed := range w.Plants {
		if p := &w.Plants[bed]; p.Kind == step.Point && w.Chore(p) != Idle && (!shown || away(p.Pos()) < away(at)) {
			at, shown = p.Pos(), true
		}
	}
	return at, shown
}
