package play

import (
	"cmp"

	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/faces"
	"duskbloom/input"
	"duskbloom/render/draw"
)

// remarkSeconds is how long the end of a day stays up when someone has something to say about it.
const remarkSeconds = 4.5

// remarkOn returns what a season's town says of the day that has just ended: of hunger, a win or a loss.
func remarkOn(d *screen.Director, w *sim.World) (line sim.Line, says bool) {
	stop := d.Session.Packs.Book.StopAt(w.Town())
	if stop == nil || w.Options.Mode != sim.ModeSeason {
		return line, false
	}
	var lines []sim.Line
	switch {
	case w.Phase == sim.PhaseWon:
		lines = stop.SeasonWon
	case w.Phase == sim.PhaseOver && !w.Won():
		lines = stop.SeasonLost
	case w.Phase == sim.PhaseShop && w.Today.Hunger > 0:
		lines = stop.Hungry
	}
	if len(lines) == 0 {
		return line, false
	}
	return lines[(w.Options.Seed+uint64(w.Day))%uint64(len(lines))], true
}

// lookout is the character that the second player is.
const lookout = "tock"

// partner is the second player's face, which answers what their shots do.
type partner struct {
	tally sim.Tally
	mood  faces.Mood
	left  float32 // seconds for which the mood lasts
}

func (p *partner) update(d *screen.Director) {
	now := d.Session.Run.World.Tally
	switch p.left -= d.Seconds; {
	case now.Impacts > p.tally.Impacts:
		p.mood, p.left = faces.Sad, 1.5
	case now.Misses > p.tally.Misses:
		p.mood, p.left = faces.Worried, 0.8
	case now.Popped > p.tally.Popped:
		p.mood, p.left = faces.Glad, 0.5*float32(now.Popped-p.tally.Popped)
	case p.left <= 0:
		p.mood = faces.Plain
	}
	p.tally = now
}

// jobs is what each of two players is called, and does.
var jobs = [...]struct{ name, does text.Message }{{"Player 1", "Water and harvest"}, {"Player 2 is Tock", "Pop the meteors"}}

func hasPartner(w *sim.World) bool { return w.Options.Players == 2 && w.HasGarden() && w.HasMeteors() }

// jobsShown returns how plainly the jobs are on show, from 0 to 1.
func jobsShown(d *screen.Director) float32 {
	w := d.Session.Run.World
	return curve.If(hasPartner(w) && w.Day == 1 && d.Session.Run.Running()) * curve.Arrive(reminderSeconds-w.Clock.Seconds())
}

// draw shows each of two players their job as a round opens. After that the lookout keeps watch from the side.
func (p *partner) draw(d *screen.Director, b *draw.Batch) {
	w := d.Session.Run.World
	if !hasPartner(w) || d.Top().Veiled {
		return
	}
	opening := jobsShown(d)
	faces.Draw(b, lookout, p.mood, false, sim.Width-46, 168, 68*(1-opening), d.Clock)
	if opening == 0 {
		return
	}
	keys, mark := &d.Settings.Bindings, b.Mark()
	device := input.Keyboard
	if d.UI.Device() == input.Gamepad {
		device = input.Gamepad
	}
	job := func(x float32, who string, name, does text.Message, buttons ...input.Button) {
		r := draw.Rect{X: x, Y: 88, W: 330, H: 118}
		screen.Outlined(b, r, ui.Gold, ui.Night.Fade(0.9))
		faces.Draw(b, who, faces.Glad, false, r.X+54, r.Y+r.H/2, 96, d.Clock)
		ui.Fit(b, name.String(), r.X+108, r.Y+22, r.W-120, ui.Sized(ui.Heading, 21))
		ui.Fit(b, does.String(), r.X+108, r.Y+50, r.W-120, ui.Body)
		at, from := r.X+108, b.Mark()
		for _, button := range buttons {
			at += drawButton(d, b, button, at, r.Y+90)
		}
		fit := min(1, (r.W-116)/(at-r.X-108))
		b.Since(from).Scale(r.X+108, r.Y+90, fit, fit)
	}
	gardener := cmp.Or(w.Options.Gardener, w.Rules.Gardeners()[0].Name)
	job(16, gardener, jobs[0].name, jobs[0].does, keys.On(device, input.Left), keys.On(device, input.Right), keys.On(device, input.Tend))
	job(sim.Width-346, lookout, jobs[1].name, jobs[1].does, keys.On(input.Mouse, input.Pop), keys.On(device, input.Pop))
	b.Since(mark).Fade(opening)
}
