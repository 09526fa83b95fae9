package screen

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"duskbloom/game/internal/bot"
	"duskbloom/game/internal/pilot"
	"duskbloom/game/internal/sim"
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
	{"splash", func(d *Director, tick int) { d.Splash(); d.idle(cmp.Or(tick, 135)) }},
	{"menu", onMenu(func(*Director) {})},
	{"modes", onMenu(func(d *Director) { d.open(newModes(d)) })},
	{"question", onMenu((*Director).offerTutorial)},
	{"options", onTab(tabGeneral)},
	{"controls", onTab(tabControls)},
	{"world", onTab(tabWorld)},
	{"assists", onTab(tabAssists)},
	{"credits", onMenu(func(d *Director) { d.open(credits{}) })},
	{"almanac", onMenu(func(d *Director) { // the seed picks the entry
		d.openAlmanac(sim.Kind(1 + (*d.launch.Seed-1)%uint64(sim.KindCount-1)))
	})},
	{"scores", func(d *Director, tick int) {
		d.fillScores()
		onMenu(func(d *Director) { d.open(newScores(d)) })(d, tick)
	}},
	{"tutorial", func(d *Director, tick int) { d.Play(sim.ModeTutorial); d.idle(cmp.Or(tick, settling)) }},
	{"play", func(d *Director, tick int) { d.autoplay(sim.ModeDusk, cmp.Or(tick, 1400), sim.PhaseOver) }},
	{"pause", func(d *Director, tick int) {
		d.autoplay(sim.ModeDusk, cmp.Or(tick, 1400), sim.PhaseOver)
		if p, ok := d.top().screen.(*play); ok {
			p.pause(d)
		}
		d.idle(settling)
	}},
	{"replay", func(d *Director, tick int) {
		d.autoplay(sim.ModeDusk, forever, sim.PhaseOver)
		_ = d.Watch(d.session.Recorder.Replay()) // recorded by these very rules
		d.idle(cmp.Or(tick, 1400))
	}},
	{"shop", upTo(sim.ModeSeason, sim.PhaseShop)},
	{"ending", upTo(sim.ModeSeason, sim.PhaseWon)},
	{"gameover", upTo(sim.ModeDusk, sim.PhaseOver)},
	{"busy", (*Director).stageBusy},
	{"poster", func(d *Director, tick int) {
		d.autoplay(sim.ModeDusk, cmp.Or(tick, 1400), sim.PhaseOver)
		d.backdrop = d.session.Round // which shows no gauges or signs
		d.show(poster{}, d.backdrop)
		d.curtain = 0
		d.idle(1)
	}},
	{"cast", onMenu(func(d *Director) { d.open(sheet{}) })},
	{"silhouettes", onMenu(func(d *Director) { d.open(sheet{silhouettes: true}) })},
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
func (d *Director) Stage(name string, seed uint64, tick int) error {
	seed = cmp.Or(seed, 1)
	d.launch.Seed = &seed
	d.now = func() time.Time { return time.Date(2026, time.June, 21, 12, 0, 0, 0, time.Local) }
	for _, s := range stagings {
		if s.name == name {
			s.stage(d, tick)
			return nil
		}
	}
	return fmt.Errorf("unknown scene %q: choose from %s", name, strings.Join(SceneNames(), ", "))
}

func (d *Director) idle(frames int) {
	for range frames {
		d.Update(&input.Snapshot{}, oneTick, oneTick)
	}
}

func onMenu(open func(*Director)) func(*Director, int) {
	return func(d *Director, tick int) {
		d.toMenu()
		open(d)
		d.idle(cmp.Or(tick, 240))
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
		d.autoplay(mode, forever, phase)
		d.follow()
		d.idle(cmp.Or(tick, settling))
	}
}

// autoplay has a bot play until a tick or a phase, whichever comes first.
func (d *Director) autoplay(mode sim.Mode, tick int, until sim.Phase) {
	d.launch.Bot = cmp.Or(d.launch.Bot, "expert")
	d.Play(mode)
	s := d.session
	for s.World.Tick < tick-1 && s.World.Phase != until && s.World.Phase != sim.PhaseOver {
		s.Tick()
		s.View.Advance(float32(oneTick.Seconds()))
		s.View.Cues()
	}
	d.age, d.curtain = entrySeconds, 0
	d.idle(1)
}

// stageBusy shows the moment of a season with the most going on, and sights on its lowest meteor.
func (d *Director) stageBusy(tick int) {
	d.settings.Unfallable = true
	d.launch.Bot = "average" // it lets more pile up than an expert does
	if tick == 0 {
		tick = d.busiestTick()
	}
	d.autoplay(sim.ModeSeason, tick-1, sim.PhaseWon)
	d.session.pilot = pilot.New(input.Keyboard)
	d.idle(1)
}

// busiestTick weighs what is in full view, and the events whose effects would still be showing.
func (d *Director) busiestTick() (tick int) {
	w := sim.New(d.options(sim.ModeSeason, false), d.Rules)
	player, _ := bot.New(d.launch.Bot, w.Options.Seed)
	var most, effects float32
	for w.Phase != sim.PhaseWon && w.Phase != sim.PhaseOver {
		load := effects + float32(2*len(w.Creatures)+len(w.Shots)+len(w.Dust))
		w.Step(player.Command(w))
		effects = 0.96*effects + 0.5*float32(len(w.Events))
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
		if load > most && w.Phase == sim.PhasePlaying {
			most, tick = load, w.Tick
		}
	}
	return tick + 8 // by when the last effects have opened out
}

// fillScores enters a few of a bot's rounds as if they had been played.
func (d *Director) fillScores() {
	first := *d.launch.Seed
	for i := range uint64(6) {
		*d.launch.Seed = first + i
		d.autoplay(sim.ModeDusk, forever, sim.PhaseOver)
		d.store.Record(d.session.Recorder, d.now(), false)
	}
}
