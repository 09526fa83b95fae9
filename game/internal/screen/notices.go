package screen

import (
	"fmt"
	"io"
	"slices"
	"unicode"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/ui"
	"duskbloom/render/draw"
)

const (
	noticeFade       = 0.3 // seconds
	noticeWidth      = 860
	longestNotice    = 400 // characters shown; the log has them all
	secondsPerLetter = 0.04
)

// Notices shows messages one at a time, each for long enough to be read.
type Notices struct {
	Log    io.Writer // gets each at once, unless it is nil
	Hidden bool      // from the next picture

	queue []string
	icons []draw.Picture // of each
	age   float32        // of the first
}

// Add logs a message and queues it, unless it is waiting already.
func (n *Notices) Add(text string) {
	if n.Log != nil {
		fmt.Fprintln(n.Log, "duskbloom:", text)
	}
	n.announce(art.IconWarning, shortened(text))
}

// Tell is Add for good news.
func (n *Notices) Tell(text string) {
	n.Add(text)
	if i := slices.Index(n.queue, text); i >= 0 {
		n.icons[i] = art.IconTick
	}
}

// Withdraw takes back a message that is no longer true.
func (n *Notices) Withdraw(text string) {
	i := slices.Index(n.queue, shortened(text))
	if i >= 0 {
		n.queue, n.icons = slices.Delete(n.queue, i, i+1), slices.Delete(n.icons, i, i+1)
	}
	if i == 0 {
		n.age = 0
	}
}

func shortened(text string) string {
	if letters := []rune(text); len(letters) > longestNotice {
		return string(letters[:longestNotice]) + "…"
	}
	return text
}

// announce queues a message under an icon of its own, and does not log it.
func (n *Notices) announce(icon draw.Picture, text string) {
	if !slices.Contains(n.queue, text) {
		n.queue, n.icons = append(n.queue, text), append(n.icons, icon)
	}
}

// Pending returns the message on show, then those that wait.
func (n *Notices) Pending() []string { return n.queue }

func (n *Notices) life() float32 {
	var letters float32
	for _, r := range n.queue[0] {
		letters += 1 + 2*curve.If(unicode.In(r, unicode.Han, unicode.Hangul, unicode.Hiragana, unicode.Katakana)) // each a syllable or more
	}
	return 2.5 + secondsPerLetter*letters
}

// advance reports whether a message has just come up.
func (n *Notices) advance(seconds float32) bool {
	if len(n.queue) == 0 {
		return false
	}
	fresh := n.age == 0 && seconds > 0
	if n.age += seconds; n.age > n.life()+noticeFade {
		n.queue, n.icons, n.age = slices.Delete(n.queue, 0, 1), slices.Delete(n.icons, 0, 1), 0
	}
	return fresh
}

func (n *Notices) moving() bool {
	return len(n.queue) > 0 && (n.age < 2*noticeFade || n.age > n.life()-noticeFade)
}

// draw puts the message where it hides least: so far above the field's foot, or at its top for 0.
func (n *Notices) draw(b *draw.Batch, aboveFoot float32) {
	if len(n.queue) == 0 || n.Hidden {
		return
	}
	style := ui.Wrapped(ui.Sized(ui.Body, 18), noticeWidth)
	w, h := b.Atlas.Measure(n.queue[0], style)
	plate := draw.Rect{X: Middle - w/2 - 34, Y: 8, W: w + 68, H: h + 16}
	var from float32 = -24
	if aboveFoot > 0 {
		plate.Y, from = Field.H-plate.H-aboveFoot, 24
	}
	mark := b.Mark()
	ui.Plate(b, plate.Inset(-1.5), ui.Gold)
	ui.Plate(b, plate, ui.Night)
	b.Place(n.icons[0], plate.X+27, plate.Y+plate.H/2, 0.62, draw.White)
	b.Text(n.queue[0], plate.X+52, plate.Y+8+style.LineHeight()/2, style)
	shown := curve.Arrive(min(n.age, n.life()-n.age) / noticeFade)
	b.Since(mark).Move(0, from*(1-shown)).Fade(shown)
}
