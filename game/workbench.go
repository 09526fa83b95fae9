package game

import (
	"cmp"
	"fmt"
	"os"
	"time"

	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/workbench"
	"duskbloom/input"
	"duskbloom/render/draw"
)

// timedWorkbench is the workbench, with the times of the game's own part in a frame.
type timedWorkbench struct {
	*workbench.Workbench
	cost workbench.Cost
}

func (g *Game) openWorkbench(config Config) (err error) {
	look := cmp.Or(config.Look, new(Look))
	g.workbench.Workbench, err = workbench.New(workbench.Config{
		Look: look.Name, Sky: look.Sky, Effects: look.Effects, Allowed: look.Allowed,
		Atlas: config.Atlas, Open: config.Debug,
		ShaderDir: config.ShaderDir, RulesFile: config.RulesFile, DataDir: config.DataDir,
		Notify: g.Notify,
		Log: func(text string) {
			if config.Log != nil {
				fmt.Fprintln(config.Log, "duskbloom:", text)
			}
		},
	})
	return err
}

// stagedLook returns the config's look with what it needs from the data folder, which a scene does not keep.
func stagedLook(config Config) (_ *Look, err error) {
	look := *cmp.Or(config.Look, new(Look))
	for _, folder := range workbench.AllowedFolders(config.DataDir) {
		if _, err := os.Stat(folder); err == nil {
			look.Allowed = append([]string{folder}, look.Allowed...)
		}
	}
	if look.Name != "" {
		look.Name, err = workbench.FindLook(config.DataDir, look.Name)
	}
	return &look, err
}

// stage describes the round on the screen. Only a season's days have looks of their own.
func (g *Game) stage() workbench.Stage {
	r, look := g.director.Round(), g.day
	if look == 0 && r.World.Options.Mode == sim.ModeSeason {
		look = r.World.Day
	}
	return workbench.Stage{Round: r, World: r.World, View: r.View, Look: look, Playback: r.Playback()}
}

// updateScreens gives the workbench first go at the input, and the screens what it leaves.
func (g *Game) updateScreens(in *input.Snapshot, elapsed time.Duration) {
	w := &g.workbench
	if g.director.ClipWanted {
		w.FilmBestMoment()
	}
	rest, worldElapsed := w.Update(in, elapsed, g.stage())
	g.director.ClipWanted, g.director.Filming = false, w.Replaying()
	began := w.now()
	g.director.Update(rest, elapsed, worldElapsed)
	w.cost.CPU[workbench.UpdateStage] = w.now().Sub(began)
}

// fillList draws the screens in the look as tuned, and the workbench over them.
func (g *Game) fillList() {
	w, stage := &g.workbench, g.stage()
	began := w.now()
	w.Choose(workbench.Choice{Effect: g.session.Settings.Effect.File(), Sight: int(g.session.Settings.ColourAid)})
	if w.Dress(g.list, stage); g.hour != nil {
		stage.View.FixedHour = g.hour
	}
	stage.View.LowQuality = g.tier == draw.Low
	stage.View.MeteorsOnTop = stage.View.MeteorsOnTop && !g.bare
	g.director.Notices.Hidden = w.Photographing() // pictures get shared, and notices name the player's folders
	g.director.Draw(g.list)
	if w.Draw(g.list); g.bare {
		g.list.Interface.Reset()
	}
	w.cost.CPU[workbench.ListStage] = w.now().Sub(began)
	g.frame.Shaders, g.frame.Screenshot = w.Shaders(), w.Screenshot()
	g.frame.Probe, g.frame.Clip = w.Probe(), w.Clip()
}

// now reads the clock only while someone is looking at the timings.
func (w *timedWorkbench) now() time.Time {
	if w.Open() {
		return time.Now()
	}
	return time.Time{}
}

func (w *timedWorkbench) shown(report Report) {
	w.cost.Work, w.cost.Stats = report.Work, report.Stats
	w.cost.CPU[workbench.SubmitStage], w.cost.CPU[workbench.SwapStage] = report.Submit, report.Swap
	w.Shown(w.cost)
	w.Compiled(report.Problems, report.Compiled)
	w.Probed(report.Probed)
	w.Saved(report.Saving)
}

// Looks names the looks that [Look.Name] can be, with those saved in a data folder.
func Looks(dataDir string) []string { return workbench.Looks(dataDir) }

// Faults counts the problems with shaders, looks and rules that have left something out of the
// picture. Each has been logged. It is complete once [Frame.Shaders] has been answered.
func (g *Game) Faults() int { return g.workbench.Faults() }
