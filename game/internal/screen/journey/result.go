package journey

import (
	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/screen/play"
	"duskbloom/game/internal/screen/speech"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/render/draw"
)

const (
	starSeconds = 0.35 // from one star's coming to the next
	botWaits    = 3    // seconds, before it goes on
)

var (
	passPanel = draw.Rect{X: 290, Y: 36, W: 700, H: 470}
	lossPanel = draw.Rect{X: 250, Y: 210, W: 780, H: 250}
)

// Over shows how the level of the run has ended.
func Over(d *screen.Director) {
	run := d.Session.Run
	level := d.Session.Level(run.World.Level().Name) // as it is now, if its pack has been read again
	switch {
	case level == nil:
		Map(d)
	case run.World.Attempt.Passed:
		d.Show(newPass(d, level), run.Round)
	default:
		d.Show(&loss{level: level, cause: causeOf(run.World)}, run.Round)
	}
}

// result is what the two ends of a level share. Its name is that of any round's result.
type result struct {
	screen.Panel
	box speech.Box
}

func (*result) Name() string                     { return "gameover" }
func (r *result) Prompt(*screen.Director) string { return r.box.Prompt() }

func botGoesOn(d *screen.Director) bool { return d.Session.Run.Pilot == nil && d.Age > botWaits }

func mapButton(d *screen.Director, r draw.Rect, level *sim.Level) {
	if d.UI.Button(r, "Map") || !d.Changed && d.UI.Back() {
		MapAt(d, level)
	}
}

// pass is a level that has been passed: its stars, and the way on.
type pass struct {
	result
	card
	journey *rulebook.Journey
	stop    *rulebook.Stop
	next    *sim.Level
	footer  string
	earned  [sim.MaxStars]bool // in this run
	rung    int                // stars that have been heard
}

func newPass(d *screen.Director, level *sim.Level) *pass {
	w := d.Session.Run.World
	p := &pass{card: card{level: level}, earned: [sim.MaxStars]bool{true}}
	copy(p.earned[1:], w.Attempt.Stars[:])
	p.journey, p.stop = d.Session.Packs.Book.JourneyOf(level)
	p.next = p.journey.After(level)
	p.Reword(d)
	return p
}

func (p *pass) Reword(d *screen.Director) {
	w, level := d.Session.Run.World, p.level
	switch p.card = newCard(d, level); {
	case w.Tampered:
		p.footer = text.Format("Changed in the workbench, so it is not kept")
	case w.Options.Difficulty == sim.Easy && len(level.Stars) > 0:
		p.footer = text.Format("For more stars, play on normal difficulty")
	case p.next != nil && level != p.stop.Last():
		p.footer = text.Format("Next: {level}", text.Str("level", Title(p.next)))
	}
}

func (p *pass) Update(d *screen.Director) {
	d.Top().NoSigns = true
	if after := p.level.After; len(after) > 0 && !p.box.Speaking() {
		p.box.Say(d, after[0])
	}
	for ; p.rung <= len(p.level.Stars) && d.Age > starSeconds*float32(p.rung+1); p.rung++ {
		if p.earned[p.rung] {
			d.UI.Play(audio.Pop, 2+2*p.rung)
		}
	}
	y := passPanel.Y + passPanel.H - 52
	switch {
	case d.UI.Press(ui.Widget{Rect: ui.Around(screen.Middle, y, 230, 58), Label: "Continue", Icon: art.IconPlay}) || botGoesOn(d):
		p.goOn(d)
	case d.UI.Button(ui.Around(screen.Middle-222, y, 180, 48), "Play again"):
		again(d, p.level, false)
	default:
		mapButton(d, ui.Around(screen.Middle+222, y, 180, 48), p.level)
	}
}

// goOn leads to the next level, by way of a scene if this one has won a town.
func (p *pass) goOn(d *screen.Director) {
	leftOver := p.level.After[min(1, len(p.level.After)):]
	if level := d.Session.Level(p.level.Name); level != p.level { // its pack has changed meanwhile
		MapAt(d, level)
	} else if level == p.stop.Last() {
		celebrate(d, p.journey, p.stop, leftOver)
	} else {
		Begin(d, p.next, leftOver)
	}
}

func again(d *screen.Director, level *sim.Level, gentle bool) {
	if level = d.Session.Level(level.Name); level == nil { // its pack is off by now
		Map(d)
		return
	}
	play.Begin(d, d.Session.LevelOptions(level, gentle))
}

func (p *pass) Draw(d *screen.Director, b *draw.Batch) {
	screen.TitledPanel(b, passPanel, p.title)
	record, count := d.Session.Store.Progress(), 1+len(p.level.Stars)
	row := ui.Row(screen.Middle, passPanel.Y+226, 204, 226, 12, count)
	for i := range count {
		tile := row.Next()
		x, _ := tile.Centre()
		y, age := tile.Y+72, (d.Age-starSeconds*float32(i+1))/0.4
		ui.Plate(b, tile, ui.Plum.Fade(0.8))
		before := !p.earned[i] && record.HasStar(p.level, i)
		drawStar(b, x, y, 2.2, before)
		style := ui.Centred(ui.Wrapped(d.Enlarged(ui.Coloured(ui.Body, ui.Lilac)), tile.W-20))
		if p.earned[i] && age > 0 {
			b.Add(draw.Sprite{Picture: art.LightRays, X: x, Y: y, ScaleX: 1.1, ScaleY: 1.1, Angle: 0.3 * d.Clock, Color: ui.Gold.Fade(0.45)})
			drawStar(b, x, y, 2.7*curve.Overshoot(age), true)
			style.Color = ui.Gold
		}
		b.Text(p.stars[i], x, tile.Y+152, b.Atlas.Squeeze(p.stars[i], 80, style))
	}
	ui.Fit(b, p.footer, screen.Middle, passPanel.Y+364, passPanel.W-80, ui.Centred(ui.Aside))
	p.box.Draw(d, b)
}

// loss is a level that has been lost: why, the one thing that would have helped, and one press to try again.
type loss struct {
	result
	level *sim.Level
	cause string
}

func causeOf(w *sim.World) string {
	switch day := &w.Today; w.Attempt.Lost {
	case sim.Hunger:
		return text.Format("The city needed {due}, and you harvested {harvest}", text.Int("harvest", day.Harvest), text.Int("due", day.Ration))
	case sim.Sky:
		return text.Format("Too many meteors landed")
	}
	return text.Format("Time ran out")
}

func (l *loss) Reword(d *screen.Director) { l.cause = causeOf(d.Session.Run.World) }

func (l *loss) Update(d *screen.Director) {
	d.Top().NoSigns = true
	w := d.Session.Run.World
	if !l.box.Speaking() {
		if advice := w.Advice(); advice != nil {
			l.box.Say(d, *advice)
		}
	}
	y, gentle := lossPanel.Y+lossPanel.H-56, w.Options.Difficulty == sim.Easy
	offered := d.Session.OffersGentleSky(l.level) && !gentle
	row := ui.Row(screen.Middle, y, 222, 54, 16, 2+int(curve.If(offered)))
	switch {
	case d.UI.Press(ui.Widget{Rect: row.Next(), Label: "Try again", Icon: art.IconUndo}) || botGoesOn(d):
		again(d, l.level, gentle)
	case offered && d.UI.Button(row.Next(), "Gentler sky"):
		again(d, l.level, true)
	default:
		mapButton(d, row.Next(), l.level)
	}
}

func (l *loss) Draw(d *screen.Director, b *draw.Batch) {
	screen.TitledPanel(b, lossPanel, text.Format("Not this time"))
	ui.Fit(b, l.cause, screen.Middle, lossPanel.Y+124, lossPanel.W-80, ui.Centred(ui.Sized(ui.Body, 22)))
	l.box.Draw(d, b)
}
