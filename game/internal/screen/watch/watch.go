// Package watch is the replay viewer.
package watch

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/round"
	"duskbloom/game/internal/save"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/input"
	"duskbloom/render/draw"
)

const (
	second   = replay.Beat(sim.Second)
	seekStep = 5 * second
	leadIn   = 2 * second // before an impact, to see it coming
)

// watchSpeeds are in the order in which the button steps through them.
var watchSpeeds = [...]struct {
	name  string
	times float64
}{{"×1", 1}, {"×2", 2}, {"×4", 4}, {"×8", 8}, {"×¼", 0.25}}

// watch plays a replay, which can be paused, sped up and wound to any moment.
type watch struct {
	screen.Base
	reel     *replay.Reel
	timeline timeline
	nights   nights
	marks    []replay.Beat // what Previous and Next wind to
	speed    int
	paused   bool
	warned   bool
}

// Start starts the game on a replay. Leaving it leads to the menu.
func Start(d *screen.Director, recording *replay.Replay) error {
	d.Routes.Menu(d)
	return openReplay(d, recording)
}

func openReplay(d *screen.Director, recording *replay.Replay) error {
	reel, err := replay.NewReel(recording)
	if err != nil {
		return err
	}
	w := &watch{reel: reel, timeline: newTimeline(reel), marks: []replay.Beat{reel.Length}}
	for _, turn := range reel.Turns {
		w.marks = append(w.marks, turn.At)
	}
	for i, at := range reel.Impacts {
		if i == 0 || at-reel.Impacts[i-1] > leadIn { // a volley is one mark
			w.marks = append(w.marks, max(0, at-leadIn))
		}
	}
	slices.Sort(w.marks)
	switch d.Name() {
	case w.Name():
		d.Back()
	case "splash":
		d.Routes.Menu(d)
	default:
		d.Top().Interrupt(d)
	}
	d.OpenOver(w, round.Replayed(reel))
	return nil
}

// Score plays the replay of a score.
func Score(d *screen.Director, score save.Score) {
	if recording, ok := d.Session.Store.Replay(score); ok {
		if err := openReplay(d, recording); err != nil {
			d.Notices.Add(unplayable(score.Replay, err))
		}
	}
}

func unplayable(file string, err error) string {
	return text.Format("{file} cannot be played: {cause}.", text.Str("file", file), text.Cause(err))
}

// Dropped plays the first replay among the files dropped on the window, over whatever is on show.
func Dropped(d *screen.Director) {
	for _, path := range d.Input.Dropped {
		if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
			d.Notices.Add(text.Format("{file} is not a replay. Drop one file that ends in .replay.", text.Str("file", filepath.Base(path))))
			continue
		}
		recording, err := replay.Load(path)
		if err != nil {
			d.Notices.Add(fmt.Sprintf("%v.", err))
		} else if err = openReplay(d, recording); err != nil {
			d.Notices.Add(unplayable(filepath.Base(path), err))
		} else {
			return
		}
	}
}

func (*watch) Name() string { return "replay" }

func (w *watch) Reword(*screen.Director) { w.nights.forget() }

func (w *watch) Shade() float32 { return w.nights.shade() }

func (w *watch) Update(d *screen.Director) {
	top, reel := d.Top(), w.reel
	if d.Filming {
		w.nights.follow(d, reel.Choosing())
		top.Frozen, top.HUD, top.HasFooter = false, !reel.Choosing(), false
		return
	}
	to := reel.At()
	scrub := d.UI.Scrubber(watchTrack, "Timeline", "", w.timeline.share(to))
	icon, label := art.IconPause, text.Message("Pause")
	switch {
	case reel.Done():
		icon, label = art.IconPlay, "Watch again"
	case w.paused:
		icon, label = art.IconPlay, "Resume"
	}
	press := func(place float32, button ui.Widget) bool {
		button.Kind, button.Rect = ui.KindIcon, ui.Around(watchButtonsX+watchButtonsApart*place, watchButtonsY, 48, 48)
		return d.UI.Press(button)
	}
	toggled := press(2, ui.Widget{Label: label, Icon: icon}) || scrub.Activated && !scrub.Pointed || !d.Input.Pressed(input.KeyEscape) && screen.PausePressedAgain(d)
	if press(4, ui.Widget{Label: "Fast-forward", Icon: art.IconFastForward, Text: watchSpeeds[w.speed].name}) {
		w.speed, w.paused = (w.speed+1)%len(watchSpeeds), false
	}
	d.ClipWanted = press(5.75, ui.Widget{Label: "Save the best moment", Icon: art.IconStar})
	back := press(1, ui.Widget{Label: "Previous mark", Icon: art.IconSkip, Leftward: true})
	switch on := press(3, ui.Widget{Label: "Next mark", Icon: art.IconSkip}); {
	case scrub.Pointed:
		to = replay.Beat(scrub.To * float32(reel.Length))
	case back || d.Input.Pressed(input.KeyPageUp) || d.Input.Pressed(input.PadLeftBumper):
		to = w.markBefore(to - second) // or a second press would only find the same mark again
	case on || d.Input.Pressed(input.KeyPageDown) || d.Input.Pressed(input.PadRightBumper):
		to = w.markAfter(to)
	case toggled && reel.Done():
		to, w.paused = 0, false
	case toggled:
		w.paused = !w.paused
	default:
		to = w.keyed(d.Input, to+seekStep*replay.Beat(scrub.Step))
	}
	if press(-0.5, ui.Widget{Label: "{#go back}Back", Icon: art.IconBack}) || d.UI.Back() {
		d.Back()
		return
	}
	if to = max(0, min(to, reel.Length)); to != reel.At() {
		top.Round.Seek(to)
		w.nights.forget()
		d.Idle = 0
	}
	top.Frozen, top.Pace = w.paused || scrub.Pointed, watchSpeeds[w.speed].times
	top.HUD, top.MeteorsInFront, top.HasFooter = !reel.Choosing(), true, true
	w.nights.follow(d, reel.Choosing())
	if err := reel.Err(); err != nil && !w.warned {
		w.warned = true
		d.Notices.Add(text.Format("The replay stops here: {cause}.", text.Cause(err)))
	}
}

// keyed winds by Home, End and the digits, which name days, and by comma and full stop, which step a tick.
func (w *watch) keyed(in *input.Snapshot, to replay.Beat) replay.Beat {
	for _, press := range in.Presses {
		switch key := press.Button; {
		case key == input.KeyHome:
			to = 0
		case key == input.KeyEnd:
			to = w.reel.Length
		case key == ',':
			to, w.paused = to-1, true
		case key == '.':
			to, w.paused = to+1, true
		case key >= '1' && key <= '9':
			if i := slices.IndexFunc(w.reel.Turns, func(t replay.Turn) bool { return t.Day == int(key-'0') && !t.Night }); i >= 0 {
				to = w.reel.Turns[i].At
			}
		}
	}
	return to
}

func (w *watch) markBefore(at replay.Beat) replay.Beat {
	i, _ := slices.BinarySearch(w.marks, at)
	return w.marks[max(0, i-1)]
}

func (w *watch) markAfter(at replay.Beat) replay.Beat {
	i, _ := slices.BinarySearch(w.marks, at+1)
	return w.marks[min(i, len(w.marks)-1)]
}

func (w *watch) Background(d *screen.Director, b *draw.Batch) {
	drawShots(b, w.reel)
	w.nights.draw(d, b)
}

func (w *watch) Draw(d *screen.Director, b *draw.Batch) {
	if d.Filming {
		return
	}
	w.timeline.draw(d, b)
	if !w.reel.Choosing() { // the night fills the screen
		drawWatchHint(d, b)
	}
	b.Text(watchSpeeds[w.speed].name, watchButtonsX+watchButtonsApart*4+30, watchButtonsY, ui.Sized(ui.Label, 20))
}

// watchHints say what each control does, and by which keys or pad buttons.
var watchHints = map[text.Message][2]text.Message{
	"Timeline":             {"Left and Right skip, 1 to 9 go to a day, comma and full stop step", "Left and Right skip, Down goes to the buttons"},
	"Previous mark":        {"Back to a day, a night or an impact (Page Up)", "Back to a day, a night or an impact (LB)"},
	"Save the best moment": {"Save the best moment as a clip", "Save the best moment as a clip"},
	"Next mark":            {"On to a day, a night or an impact (Page Down)", "On to a day, a night or an impact (RB)"},
}

// drawWatchHint explains the control in use, for a moment.
func drawWatchHint(d *screen.Director, b *draw.Batch) {
	const seconds = 2.5
	for i := range d.UI.Widgets {
		w := &d.UI.Widgets[i]
		hints, has := watchHints[w.Label]
		if !has || w.Glow < 0.5 || !d.Top().Frozen && d.Idle > seconds {
			continue
		}
		hint, style := hints[int(curve.If(d.UI.Device() == input.Gamepad))].String(), ui.Sized(ui.Body, 16)
		width, _ := b.Atlas.Measure(hint, style)
		x, _ := w.Rect.Centre()
		plate := ui.Around(max(x, watchBar.X+width/2+12), watchBar.Y-17, width+24, 28)
		ui.Plate(b, plate, ui.Night.Fade(0.9))
		b.Text(hint, plate.X+12, plate.Y+plate.H/2, style)
	}
}
