// Package speech shows what the cast says: one line in a box beside a face, or a scene of them to be read through.
package speech

import (
	"strings"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/faces"
	"duskbloom/render/draw"
)

// Place is where a box stands: at the foot of the field, clear of the sky and the city.
var Place = draw.Rect{X: 190, Y: 574, W: 900, H: 126}

const talkSeconds = 1.1

// Box is one line as it is said. The zero Box shows nothing.
type Box struct {
	who         string
	name, words text.Message
	mood        faces.Mood
	since       float32 // the director's clock as it began
	entered     float32 // and as its speaker came on
}

// Say begins a line, aloud. Call it from a screen's Update.
func (x *Box) Say(d *screen.Director, line sim.Line) {
	if line.Who != x.who {
		x.entered = d.Clock
	}
	x.who, x.name, x.words, x.mood, x.since = line.Who, "", text.Message(line.Say), faces.Plain, d.Clock
	if speaker := d.Session.Packs.Book.Speaker(line.Who); speaker != nil {
		x.name = text.Message(speaker.Title)
	}
	_ = x.mood.UnmarshalText([]byte(line.Mood)) // with none, it stays plain
	d.UI.Cues = append(d.UI.Cues, faces.Voice(x.who, x.mood))
}

// Speaking reports whether the box has a line.
func (x *Box) Speaking() bool { return x.words != "" }

// Prompt returns the line, for the trace.
func (x *Box) Prompt() string {
	if !x.Speaking() {
		return ""
	}
	return x.name.String() + ": " + strings.ReplaceAll(x.words.String(), "\n", " ")
}

// Draw paints the box.
func (x *Box) Draw(d *screen.Director, b *draw.Batch) {
	if !x.Speaking() {
		return
	}
	const face, margin = 176, 200
	age, r := d.Clock-x.since, Place
	art.Plate(b, r.Inset(-2.5), 20, ui.Gold)
	art.Plate(b, r, 18, ui.Night)
	entry := curve.Overshoot(4 * (d.Clock - x.entered))
	faces.Draw(b, x.who, x.mood, age < talkSeconds, r.X+margin/2, r.Y+r.H-face/2*entry-2, face*entry, d.Clock)
	ui.Fit(b, x.name.String(), r.X+margin, r.Y+24, r.W-margin-40, ui.Sized(ui.Heading, 21))
	style := b.Atlas.Squeeze(x.words.String(), r.H-50, ui.Wrapped(d.Enlarged(ui.Sized(ui.Body, 23)), r.W-margin-44))
	mark := b.Mark()
	b.Text(x.words.String(), r.X+margin, r.Y+44+style.LineHeight()/2, style)
	b.Since(mark).Fade(curve.Arrive(age * 5))
}
