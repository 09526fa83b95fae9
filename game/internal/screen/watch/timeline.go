package watch

import (
	"math"
	"slices"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/render/draw"
)

const (
	watchButtonsX     = 70
	watchButtonsY     = 694
	watchButtonsApart = 50
)

var (
	watchBar   = draw.Rect{X: 10, Y: 669, W: 1260, H: 49}
	watchTrack = draw.Rect{X: 396, Y: 669, W: 720, H: 49}

	ember     = draw.Hex(0xFF7A59)
	nightBand = draw.Hex(0x6C5CE0)
)

// timeline draws a replay's bar: its days and nights above the track, and its impacts below.
type timeline struct {
	reel    *replay.Reel
	impacts []float32 // where their marks stand, no two on one spot
}

func newTimeline(reel *replay.Reel) timeline {
	const apart = 3
	t := timeline{reel: reel}
	for _, at := range reel.Impacts {
		t.impacts = append(t.impacts, apart*float32(math.Round(float64(t.x(at)/apart))))
	}
	t.impacts = slices.Compact(t.impacts)
	return t
}

func (t *timeline) share(at replay.Beat) float32 { return float32(at) / float32(max(1, t.reel.Length)) }
func (t *timeline) x(at replay.Beat) float32     { return ui.Along(watchTrack, t.share(at)) }

func (t *timeline) draw(d *screen.Director, b *draw.Batch) {
	const y = watchButtonsY
	ui.Plate(b, watchBar, ui.Night.Fade(0.94))
	for i, turn := range t.reel.Turns {
		from, to := t.x(turn.At), t.x(t.reel.Length)
		if i+1 < len(t.reel.Turns) {
			to = t.x(t.reel.Turns[i+1].At)
		}
		switch {
		case len(t.reel.Turns) == 1:
		case turn.Night:
			b.Rect(draw.Rect{X: from, Y: y - 21, W: max(2, to-from), H: 12}, nightBand)
		case to-from > 54:
			b.Bytes(d.Format("Day {day}", text.Int("day", turn.Day)), from+4, y-16, ui.Sized(ui.Aside, 14))
		case to-from > 20:
			ui.Number(b, turn.Day, from+3, y-16, ui.Sized(ui.Aside, 14))
		}
	}
	for _, x := range t.impacts {
		b.Rect(draw.Rect{X: x - 1.5, Y: y + 10, W: 3, H: 10}, ember)
	}

	right := watchBar.X + watchBar.W - 16
	d.Scratch = describe.AppendClock(append(describe.AppendClock(d.Scratch[:0], int(t.reel.At())), " / "...), int(t.reel.Length))
	b.Bytes(d.Scratch, right, y+11, ui.Flush(ui.Sized(ui.Body, 16)))
	status := ui.Flush(ui.Sized(ui.Heading, 17))
	switch turn := t.reel.Turn(); {
	case t.reel.Done():
		b.Text(text.Format("The end"), right, y-10, status)
	case turn.Night:
		b.Bytes(d.Format("Replay, night {night}", text.Int("night", turn.Day)), right, y-10, status)
	default:
		b.Text(text.Format("Replay"), right, y-10, status)
	}
}

// drawShots shows where the player has just clicked or locked on. A miss is red.
func drawShots(b *draw.Batch, reel *replay.Reel) {
	const lasts = second * 3 / 4
	for _, shot := range reel.ShotsWithin(lasts) {
		age := float32(reel.At()-shot.At) / float32(lasts)
		x, y, mark := float32(shot.X), float32(shot.Y), b.Mark()
		colour := ui.Cream
		if shot.Miss {
			colour = ember
		}
		b.Place(art.LightRing, x, y, 0.3+0.5*curve.Arrive(age), colour)
		if shot.Locked {
			b.Place(art.MarkReticle, x, y, 0.8, colour)
		} else {
			b.Circle(x, y, 21, colour)
			b.Circle(x, y, 18, ui.Night)
			b.Place(art.IconMouseLeft, x, y, 0.7, draw.White)
		}
		b.Since(mark).Fade(1 - age*age)
	}
}
