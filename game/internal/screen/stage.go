package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/pilot"
	"duskbloom/game/internal/session"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view"
	"duskbloom/game/internal/view/cast"
	"duskbloom/input"
)

const (
	oneTick  = time.Second/time.Duration(sim.Second) + 1 // rounded up, so that every frame holds a tick
	settling = 90                                        // frames in which a screen's entrance is over
	forever  = 1 << 30
)

// stagings bring a director to each named scene. A tick of 0 asks for the scene's own.
var stagings = []struct {
	name  string
	stage func(d *Director, tick int)
}{
	{"splash", func(d *Director, tick int) { Splash(d); idle(d, cmp.Or(tick, 135)) }},
	{"menu", onMenu(func(*Director) {})},
	{"modes", onMenu(func(d *Director) { d.open(newModes(d)) })},
	{"question", onMenu(offerTutorial)},
	{"options", onTab(tabGeneral)},
	{"controls", onTab(tabControls)},
	{"world", onTab(tabWorld)},
	{"assists", onTab(tabAssists)},
	{"credits", onMenu(func(d *Director) { d.open(credits{}) })},
	{"almanac", onMenu(func(d *Director) { // the seed picks the entry
		kinds := slices.Collect(d.session.Rules.Kinds())
		openAlmanac(d, kinds[(*d.session.Launch.Seed-1)%uint64(len(kinds))].Name)
	})},
	{"scores", func(d *Director, tick int) {
		fillScores(d)
		onMenu(func(d *Director) { d.open(newScores(d)) })(d, tick)
	}},
	{"tutorial", func(d *Director, tick int) { Play(d, sim.ModeTutorial); idle(d, cmp.Or(tick, settling)) }},
	{"play", func(d *Director, tick int) { autoplay(d, sim.ModeDusk, cmp.Or(tick, 1400), sim.PhaseOver) }},
	{"season", stageSeason},
	{"pause", func(d *Director, tick int) {
		autoplay(d, sim.ModeSeason, cmp.Or(tick, 16_000), sim.PhaseOver) // by when some cards are held
		if p, ok := d.top().screen.(*play); ok {
			p.pause(d)
		}
		idle(d, settling)
	}},
	{"replay", func(d *Director, tick int) {
		autoplay(d, sim.ModeDusk, forever, sim.PhaseOver)
		_ = Watch(d, d.session.Run.Recorder.Replay()) // recorded by these very rules
		idle(d, cmp.Or(tick, 1400))
	}},
	{"shop", stageNight},
	{"opening", onMenu(func(d *Director) { start(d, sim.ModeSeason, false) })},
	{"ending", upTo(sim.ModeSeason, sim.PhaseWon)},
	{"gameover", upTo(sim.ModeDusk, sim.PhaseOver)},
	{"daily", stageDaily},
	{"loss", afterSeasons(follow)},
	{"gardeners", afterSeasons(func(d *Director) { toMenu(d); start(d, sim.ModeSeason, false) })},
	{"code", onMenu(func(d *Director) { d.open(newCodeEntry(d)) })},
	{"progress", onProgressTab(tabLadder)},
	{"feats", onProgressTab(tabFeats)},
	{"collection", onProgressTab(tabCards)},
	{"history", onProgressTab(tabHistory)},
	{"busy", stageBusy},
	{"poster", func(d *Director, tick int) {
		stageSeason(d, tick)
		d.backdrop = d.session.Run.Round // which shows no gauges or signs
		d.show(poster{}, d.backdrop)
		d.curtain = 0
		idle(d, 1)
	}},
	{"cast", onMenu(func(d *Director) { d.open(sheet{show: cast.Kinds}) })},
	{"silhouettes", onMenu(func(d *Director) { d.open(sheet{show: cast.Silhouettes}) })},
	{"beds", onMenu(func(d *Director) { d.open(sheet{show: cast.Beds}) })},
	{"bosses", onMenu(func(d *Director) { d.open(sheet{show: cast.Bosses}) })},
}

// SceneNames lists the scenes that Stage knows.
func SceneNames() []string {
	names := make([]string, len(stagings))
	for i, s := range stagings {
		names[i] = s.name
	}
	return names
}

// Stage plays the real game up to a named scene, the same way every time.
func Stage(d *Director, name string, seed uint64, tick int) error {
	seed = cmp.Or(seed, 1)
	d.session.Launch.Seed = &seed
	d.session.Now = func() time.Time { return time.Date(2026, time.June, 21, 12, 0, 0, 0, time.Local) }
	for _, s := range stagings {
		if s.name == name {
			s.stage(d, tick)
			return nil
		}
	}
	return fmt.Errorf("unknown scene %q: choose from %s", name, strings.Join(SceneNames(), ", "))
}

func idle(d *Director, frames int) {
	for range frames {
		d.Update(&input.Snapshot{}, oneTick, oneTick)
	}
}

func onMenu(open func(*Director)) func(*Director, int) {
	return func(d *Director, tick int) {
		toMenu(d)
		open(d)
		idle(d, cmp.Or(tick, 240))
	}
}

func onTab(tab int) func(*Director, int) {
	return onMenu(func(d *Director) {
		o := newOptions()
		o.tab = tab
		d.open(o)
		d.ui.Reset(tab)
	})
}

// upTo stages the screen of a phase. The city cannot fall, so that any seed gets there.
func upTo(mode sim.Mode, phase sim.Phase) func(*Director, int) {
	return func(d *Director, tick int) {
		d.settings.Unfallable = true
		autoplay(d, mode, forever, phase)
		r := d.Round()
		for range int(view.EndingSeconds(r.World) * float32(sim.Second)) { // as play lingers
			r.View.Advance(float32(oneTick.Seconds()))
		}
		r.View.Cues()
		follow(d)
		idle(d, cmp.Or(tick, settling))
	}
}

// stageSeason shows a day of a bot's season, which plays on. The city cannot fall, so that any seed gets there.
func stageSeason(d *Director, tick int) {
	d.settings.Unfallable = true
	autoplay(d, sim.ModeSeason, cmp.Or(tick, 5000), sim.PhaseWon)
}

// stageNight shows the eve of the first boss, and hands it from the bot to the player.
func stageNight(d *Director, tick int) {
	d.settings.Unfallable = true
	autoplay(d, sim.ModeSeason, forever, sim.PhaseShop)
	for d.session.Run.World.Day < d.session.Rules.Season.DayOf(sim.TierLesser)-1 {
		playUntil(d.session.Run, forever, sim.PhasePlaying)
		playUntil(d.session.Run, forever, sim.PhaseShop)
	}
	d.session.Run.Pilot = pilot.New(input.Mouse)
	follow(d)
	idle(d, cmp.Or(tick, 2*settling))
}

// autoplay has a bot play until a tick or a phase, whichever comes first.
func autoplay(d *Director, mode sim.Mode, tick int, until sim.Phase) {
	d.session.Launch.Bot = cmp.Or(d.session.Launch.Bot, "expert")
	Play(d, mode)
	playUntil(d.session.Run, tick, until)
	d.age, d.curtain = entrySeconds, 0
	idle(d, 1)
}

func playUntil(s *session.Run, tick int, until sim.Phase) {
	for s.World.Tick < tick-1 && s.World.Phase != until && s.World.Phase != sim.PhaseOver {
		s.Tick()
		s.View.Advance(float32(oneTick.Seconds()))
		s.View.Cues()
	}
}

// stageBusy shows the moment of a season with the most going on, and sights on its lowest meteor.
func stageBusy(d *Director, tick int) {
	d.settings.Unfallable = true
	d.introduce(d.session.Rules.Pool.Kinds)
	d.session.Launch.Bot = "average" // it lets more pile up than an expert does
	if tick == 0 {
		tick = busiestTick(d)
	}
	autoplay(d, sim.ModeSeason, tick-1, sim.PhaseWon)
	d.session.Run.Pilot = pilot.New(input.Keyboard)
	idle(d, 1)
}

// busiestTick weighs what is in full view, a boss most, and the events whose effects would still be showing.
func busiestTick(d *Director) (tick int) {
	w := sim.New(d.session.Options(sim.ModeSeason, false), d.session.Rules)
	player, _ := bot.New(d.session.Launch.Bot, w.Options.Seed)
	var most, effects float32
	for w.Phase != sim.PhaseWon && w.Phase != sim.PhaseOver {
		load := effects + float32(2*len(w.Creatures)+len(w.Shots)+len(w.Dust))
		w.Step(player.Command(w))
		effects = 0.96*effects + 0.5*float32(len(w.Events))
		for _, e := range w.Events {
			effects += 6 * curve.If(e.Type == sim.EventHarvest && e.Count > 1) // for its count
		}
		load += 12 * curve.If(w.Boss() != nil)
		for i := range w.Meteors {
			if w.Meteors[i].Pos.Y > sim.Px(sim.SkyTop+40) {
				load += 2
			}
		}
		for i := range w.Plants {
			if w.Plants[i].Alive() {
				load += 1 + w.Plants[i].Growth()
			}
		}
		if load > most && w.Phase == sim.PhasePlaying && w.Clock > 6*sim.Second && w.TimeLeft() > sim.Second { // clear of the banners
			most, tick = load, w.Tick
		}
	}
	return tick + 8 // by when the last effects have opened out
}

// fillScores enters a few of a bot's rounds as if they had been played.
func fillScores(d *Director) {
	first := *d.session.Launch.Seed
	for i := range uint64(6) {
		*d.session.Launch.Seed = first + i
		autoplay(d, sim.ModeDusk, forever, sim.PhaseOver)
		d.session.End()
		d.session.Run.World.Options.Chosen = false
		d.session.Store.Record(d.session.Run.Recorder, d.session.Now(), true)
	}
}
