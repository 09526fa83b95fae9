package journey

import (
	"slices"

	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/screen/speech"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/cards"
	"duskbloom/game/internal/view/faces"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/paint"
	"duskbloom/render/draw"
)

// celebrate shows the scene for a town that is won, or after the last the journey's ending, and then the map.
func celebrate(d *screen.Director, j *rulebook.Journey, stop *rulebook.Stop, leftOver []sim.Line) {
	next := j.After(stop.Last())
	scene := speech.Scene{Lines: slices.Concat(leftOver, stop.Won), Then: func(d *screen.Director) { MapAt(d, next) }}
	switch {
	case next == nil && len(j.Ending) > 0:
		scene.Lines, scene.Then = append(scene.Lines, j.Ending...), func(d *screen.Director) { MapAt(d, stop.Last()) }
		d.Show(newEnding(scene), d.Round())
	case next == nil:
		scene.Then = func(d *screen.Director) { MapAt(d, stop.Last()) }
		fallthrough
	default:
		won := &townWon{Scene: scene, journey: j, stop: stop}
		won.Reword(d)
		d.Show(won, d.Round())
	}
}

// townWon is a town's thanks, under its fireworks.
type townWon struct {
	speech.Scene
	journey       *rulebook.Journey
	stop          *rulebook.Stop
	title, opened string
}

func (t *townWon) Reword(d *screen.Director) {
	t.title = text.Format("{town} is saved!", text.Msg("town", describe.CardTitle(t.stop.Town)))
	if next := t.journey.After(t.stop.Last()); t.journey == d.Session.Packs.Book.Journey() && next != nil {
		t.opened = text.Sentences(text.Format("You can now play seasons in {town}.", text.Msg("town", describe.CardTitle(next.Town()))),
			describe.SeedReward(d.Session.Store.Progress().KeyTo(next.Town())))
		if t.stop == t.journey.Stops[0] {
			t.opened = text.Format("Seasons are open: a garden of your own, night after night.")
		}
	}
}

func (*townWon) Music(*screen.Director) audio.Mix { return audio.Mix{Piece: audio.TownWonMusic} }

func (t *townWon) Draw(d *screen.Director, b *draw.Batch) {
	const y = 250
	grown := curve.Overshoot(d.Age / 0.7)
	b.Add(draw.Sprite{Picture: art.LightRays, X: screen.Middle, Y: y, ScaleX: 3.4 * grown, ScaleY: 3.4 * grown, Angle: 0.15 * d.Clock, Color: paint.Light(ui.Gold, 0.35)})
	cards.Emblem(b, t.stop.Town, screen.Middle, y, 200*grown, d.Clock)
	ui.Fit(b, t.title, screen.Middle, 84, 1000, ui.Sized(ui.Title, 64))
	if t.opened != "" {
		style := ui.Fitted(b.Atlas, t.opened, 900, ui.Centred(ui.Coloured(ui.Label, ui.Mint)))
		width, _ := b.Atlas.Measure(t.opened, style)
		ui.Plate(b, ui.Around(screen.Middle, 400, width+44, 46), ui.Night.Fade(0.85))
		b.Text(t.opened, screen.Middle, 400, style)
	}
	t.Scene.Draw(d, b)
}

// ending is the journey's last scene: a flower opens over the town, and those who speak gather round it.
type ending struct {
	speech.Scene
	guests []string
	bloom  float32 // follows the lines, from 0 to 1
}

func newEnding(scene speech.Scene) *ending {
	e := &ending{Scene: scene}
	for _, line := range scene.Lines {
		if !slices.Contains(e.guests, line.Who) {
			e.guests = append(e.guests, line.Who)
		}
	}
	return e
}

func (*ending) Music(*screen.Director) audio.Mix { return audio.Mix{Piece: audio.EndingMusic} }

func (*ending) Shade() float32 { return 0.3 }

func (e *ending) Update(d *screen.Director) {
	const linesToOpen = 3
	e.bloom = curve.Approach(e.bloom, curve.Unit(float32(e.Said())/linesToOpen), 1.4, d.Seconds)
	e.Scene.Update(d)
}

func (e *ending) Draw(d *screen.Director, b *draw.Batch) {
	drawFlower(b, screen.Middle, 250, e.bloom, d.Clock)
	for i, who := range e.guests[:min(len(e.guests), 8)] {
		if slices.IndexFunc(e.Lines, func(l sim.Line) bool { return l.Who == who }) < e.Said() {
			side, rank := float32(i%2*2-1), float32(i/2)
			faces.Draw(b, who, faces.Glad, false, screen.Middle+side*(250+100*rank), 440-14*rank, 104, d.Clock)
		}
	}
	if e.Said() == len(e.Lines) {
		ui.Fit(b, text.Format("The End"), 200, 90, 340, ui.Sized(ui.Title, 56))
	}
	e.Scene.Draw(d, b)
}

// drawFlower draws a bud on a stem, which opens ring by ring.
func drawFlower(b *draw.Batch, x, y, open, clock float32) {
	x += 5 * curve.Wave(clock, 5)
	stem := draw.Hex(0x3f9c6b)
	b.Polyline(16, stem, draw.Point{X: screen.Middle, Y: sim.RootY}, draw.Point{X: screen.Middle - 10, Y: 450}, draw.Point{X: x, Y: y})
	petal := func(x, y, angle, length, width float32, c draw.Color) {
		sin, cos := curve.Sin(angle), curve.Cos(angle)
		for _, coat := range [...]struct {
			grow, along float32
			colour      draw.Color
		}{{5, 0.5, c.Mix(ui.Night, 0.55)}, {0, 0.5, c}, {-0.45 * width, 0.42, c.Mix(ui.Cream, 0.4)}} {
			b.Add(draw.Sprite{
				Picture: draw.Disc, X: x + sin*length*coat.along, Y: y - cos*length*coat.along,
				ScaleX: width + coat.grow, ScaleY: length + 1.6*coat.grow, Angle: angle, Color: coat.colour,
			})
		}
	}
	petal(screen.Middle-8, 500, -1.1, 130, 50, stem)
	petal(screen.Middle-8, 470, 1.05, 120, 46, stem)
	b.Add(draw.Sprite{Picture: art.LightRays, X: x, Y: y, ScaleX: 6 * open, ScaleY: 6 * open, Angle: 0.08 * clock, Color: paint.Light(ui.Gold, 0.3*open)})
	for i, ring := range [...]struct {
		petals int
		length float32
		colour draw.Color
	}{{12, 215, paint.Violet}, {10, 165, paint.Pink}, {8, 115, paint.Amber}} {
		spread := curve.Lerp(0.08, 1, curve.Ease(0.25+0.1*float32(i), 0.95, open))
		for p := range ring.petals {
			angle := ((float32(p)+0.5)/float32(ring.petals) - 0.5) * geom.Turn * spread
			petal(x, y, angle+0.02*curve.Sin(clock+float32(p)), ring.length*curve.Lerp(0.55, 1, open), 0.36*ring.length, ring.colour)
		}
	}
	b.Circle(x, y, 40*open, ui.Gold)
	b.Place(art.IconStar, x, y, 1.7*open, draw.White)
}
