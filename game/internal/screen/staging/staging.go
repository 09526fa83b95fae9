// Package staging plays the real game up to a named scene, for screenshots, tests and benchmarks.
package staging

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"duskbloom/game/internal/pilot"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/screen/almanac"
	"duskbloom/game/internal/screen/menu"
	"duskbloom/game/internal/screen/options"
	"duskbloom/game/internal/screen/play"
	"duskbloom/game/internal/screen/records"
	"duskbloom/game/internal/screen/watch"
	"duskbloom/game/internal/session"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/cast"
	"duskbloom/game/internal/view/faces"
	"duskbloom/game/internal/view/hud"
	"duskbloom/input"
)

const (
	oneTick  = time.Second/time.Duration(sim.Second) + 1 // rounded up, so that every frame holds a tick
	settling = 90                                        // frames in which a screen's entrance is over
	forever  = 1 << 30
)

// scenes bring a director to each named scene. A tick of 0 asks for the scene's own.
var scenes = []struct {
	name  string
	stage func(d *screen.Director, tick int)
}{
	{"splash", func(d *screen.Director, tick int) { menu.Splash(d); wait(d, cmp.Or(tick, 135)) }},
	{"menu", onMenu(func(*screen.Director) {})},
	{"modes", onMenu(func(d *screen.Director) { d.Open(menu.NewModes(d)) })},
	{"question", onMenu(menu.ExplainLock)},
	{"options", onTab(options.TabGeneral)},
	{"controls", onTab(options.TabControls)},
	{"world", onTab(options.TabWorld)},
	{"assists", onTab(options.TabAssists)},
	{"packs", onTab(options.TabPacks)},
	{"languages", onTab(options.TabLanguage)},
	{"credits", onMenu(func(d *screen.Director) { d.Open(menu.NewCredits()) })},
	{"almanac", onMenu(func(d *screen.Director) { // the seed picks the entry
		kinds := slices.Collect(d.Session.Rules.Kinds())
		almanac.Open(d, kinds[(*d.Session.Launch.Seed-1)%uint64(len(kinds))].Name)
	})},
	{"scores", func(d *screen.Director, tick int) {
		fillScores(d)
		onMenu(func(d *screen.Director) { d.Open(records.NewScores(d)) })(d, tick)
	}},
	{"tutorial", func(d *screen.Director, tick int) { play.Mode(d, sim.ModeTutorial); wait(d, cmp.Or(tick, settling)) }},
	{"map", stageMap},
	{"talk", stageTalk},
	{"level", stageLevel},
	{"stars", afterLevel(6, "expert", 0)},
	{"retry", afterLevel(6, "idle", 0)},
	{"town-won", afterLevel(8, "expert", 1)},
	{"journey-end", afterLevel(30, "expert", 7)},
	{"play", func(d *screen.Director, tick int) { autoplay(d, sim.ModeDusk, cmp.Or(tick, 1400), sim.PhaseOver) }},
	{"season", stageSeason},
	{"pause", func(d *screen.Director, tick int) {
		autoplay(d, sim.ModeSeason, cmp.Or(tick, 16_000), sim.PhaseOver) // by when some cards are held
		play.Pause(d)
		wait(d, settling)
	}},
	{"replay", func(d *screen.Director, tick int) {
		autoplay(d, sim.ModeDusk, forever, sim.PhaseOver)
		_ = watch.Start(d, d.Session.Run.Recorder.Replay()) // recorded by these very rules
		wait(d, cmp.Or(tick, 1400))
	}},
	{"shop", stageNight},
	{"opening", onMenu(func(d *screen.Director) { play.Choose(d, sim.ModeSeason, false) })},
	{"ending", upTo(sim.ModeSeason, sim.PhaseWon)},
	{"gameover", upTo(sim.ModeDusk, sim.PhaseOver)},
	{"daily", stageDaily},
	{"loss", afterSeasons(play.ShowPhase)},
	{"gardeners", afterSeasons(func(d *screen.Director) { menu.Show(d); play.Choose(d, sim.ModeSeason, false) })},
	{"code", onMenu(func(d *screen.Director) { d.Open(menu.NewCodeEntry(d)) })},
	{"progress", onProgressTab(records.TabLadder)},
	{"feats", onProgressTab(records.TabFeats)},
	{"collection", onProgressTab(records.TabCards)},
	{"history", onProgressTab(records.TabHistory)},
	{"busy", stageBusy},
	{"busy-2", stageBusy2},
	{"poster", func(d *screen.Director, tick int) {
		stageSeason(d, tick)
		d.Backdrop = d.Session.Run.Round // which shows no gauges or signs
		d.Show(poster{}, d.Backdrop)
		d.Fade = 0
		wait(d, 1)
	}},
	{"cast", onMenu(func(d *screen.Director) { d.Open(sheet{show: cast.Kinds}) })},
	{"silhouettes", onMenu(func(d *screen.Director) { d.Open(sheet{show: cast.Silhouettes}) })},
	{"beds", onMenu(func(d *screen.Director) { d.Open(sheet{show: cast.Beds}) })},
	{"grafts", onMenu(func(d *screen.Director) { d.Open(sheet{show: cast.Grafts}) })},
	{"bosses", onMenu(func(d *screen.Director) { d.Open(sheet{show: cast.Bosses}) })},
	{"faces", onMenu(func(d *screen.Director) { d.Open(sheet{show: faces.Sheet}) })},
}

// SceneNames lists the scenes that Stage knows.
func SceneNames() []string {
	names := make([]string, len(scenes))
	for i, s := range scenes {
		names[i] = s.name
	}
	return names
}

// Stage plays the real game up to a named scene, the same way every time.
func Stage(d *screen.Director, name string, seed uint64, tick int) error {
	seed = cmp.Or(seed, 1)
	d.Session.Launch.Seed = &seed
	d.Session.Now = func() time.Time { return time.Date(2026, time.June, 21, 12, 0, 0, 0, time.Local) }
	if name == "play" && d.Session.Launch.Level != "" {
		name = "level"
	}
	for _, s := range scenes {
		if s.name == name {
			s.stage(d, tick)
			return nil
		}
	}
	return fmt.Errorf("unknown scene %q: choose from %s", name, strings.Join(SceneNames(), ", "))
}

func wait(d *screen.Director, frames int) {
	for range frames {
		d.Update(&input.Snapshot{}, oneTick, oneTick)
	}
}

func onMenu(open func(*screen.Director)) func(*screen.Director, int) {
	return func(d *screen.Director, tick int) {
		menu.Show(d)
		open(d)
		wait(d, cmp.Or(tick, 240))
	}
}

func onTab(tab int) func(*screen.Director, int) {
	return onMenu(func(d *screen.Director) {
		d.Open(options.New(d, tab))
		d.UI.Reset(tab)
	})
}

// upTo stages the screen of a phase. The city cannot fall, so that any seed gets there.
func upTo(mode sim.Mode, phase sim.Phase) func(*screen.Director, int) {
	return func(d *screen.Director, tick int) {
		d.Settings.Unfallable = true
		autoplay(d, mode, forever, phase)
		r := d.Round()
		for range int(hud.EndingSeconds(r.World) * float32(sim.Second)) { // as play lingers
			r.View.Advance(float32(oneTick.Seconds()))
		}
		r.View.Cues()
		play.ShowPhase(d)
		wait(d, cmp.Or(tick, settling))
	}
}

// stageSeason shows a day of a bot's season, which plays on. The city cannot fall, so that any seed gets there.
func stageSeason(d *screen.Director, tick int) {
	d.Settings.Unfallable = true
	autoplay(d, sim.ModeSeason, cmp.Or(tick, 5000), sim.PhaseWon)
}

// stageNight shows the eve of the first boss, and hands it from the bot to the player.
func stageNight(d *screen.Director, tick int) {
	d.Settings.Unfallable = true
	autoplay(d, sim.ModeSeason, forever, sim.PhaseShop)
	for d.Session.Run.World.Day < d.Session.Rules.Season.DayOf(sim.TierLesser)-1 {
		playUntil(d.Session.Run, forever, sim.PhasePlaying)
		playUntil(d.Session.Run, forever, sim.PhaseShop)
	}
	d.Session.Run.Pilot = pilot.New(input.Mouse)
	play.ShowPhase(d)
	wait(d, cmp.Or(tick, 2*settling))
}

// autoplay has a bot play until a tick or a phase, whichever comes first.
func autoplay(d *screen.Director, mode sim.Mode, tick int, until sim.Phase) {
	d.Session.Launch.Bot = cmp.Or(d.Session.Launch.Bot, "expert")
	play.Mode(d, mode)
	playUntil(d.Session.Run, tick, until)
	d.Age, d.Fade = screen.EntrySeconds, 0
	wait(d, 1)
}

func playUntil(s *session.Run, tick int, until sim.Phase) {
	for s.World.Tick < tick-1 && s.World.Phase != until && s.World.Phase != sim.PhaseOver {
		s.Tick()
		s.View.Advance(float32(oneTick.Seconds()))
		s.View.Cues()
	}
}

// fillScores enters a few of a bot's rounds as if they had been played.
func fillScores(d *screen.Director) {
	first := *d.Session.Launch.Seed
	for i := range uint64(6) {
		*d.Session.Launch.Seed = first + i
		autoplay(d, sim.ModeDusk, forever, sim.PhaseOver)
		d.Session.End()
		d.Session.Run.World.Options.Chosen = false
		d.Session.Store.Record(d.Session.Run.Recorder, d.Session.Now(), true)
	}
}
