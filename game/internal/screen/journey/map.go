package journey

import (
	"cmp"
	"slices"

	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/round"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/cards"
	"duskbloom/game/internal/view/faces"
	"duskbloom/render/draw"
)

const (
	townsY, townPitch = 62, 168
	trailY, trailRoom = 310, 1120
	levelSize         = 88
	bossSize          = 112
)

var levelPanel = draw.Rect{X: 250, Y: 516, W: 780, H: 128}

// journeyMap shows a journey's towns along a road, and over the land of one of them the trail of its levels.
type journeyMap struct {
	screen.Base
	journey *rulebook.Journey
	stop    *rulebook.Stop
	chosen  card
	next    *sim.Level // where the player has got to
	towns   []ui.Name
	levels  []ui.Name // of the stop
	titles  []string  // of the journeys, if there are several
	focus   bool      // is due on the chosen level
	seasons bool      // are open
}

// Map opens the map where the player has got to, or at the level that is being played.
func Map(d *screen.Director) {
	var level *sim.Level
	if run := d.Session.Run; run != nil && run.World.Options.Mode == sim.ModeJourney {
		level = run.World.Level()
	}
	MapAt(d, level)
}

// MapAt opens the map at a level, or with nil at the next of the game's own journey.
func MapAt(d *screen.Director, level *sim.Level) {
	d.Session.Leave()
	d.Session.Store.Refresh()
	m := &journeyMap{}
	m.turnTo(d, level)
	d.Show(m, m.land(d))
}

// turnTo chooses a level by its name, or if there is none the next of the game's own journey.
func (m *journeyMap) turnTo(d *screen.Director, level *sim.Level) {
	book := d.Session.Packs.Book
	if level != nil {
		level = d.Session.Level(level.Name)
	}
	level = cmp.Or(level, startOf(d, book.Journey()))
	m.journey, m.stop = book.JourneyOf(level)
	m.chosen, m.next, m.focus, m.seasons = newCard(d, level), d.Session.NextLevel(m.journey), true, d.Session.SeasonsOpen()
	m.towns, m.levels, m.titles = nil, nil, nil
	for _, stop := range m.journey.Stops {
		m.towns = append(m.towns, ui.Named(describe.CardTitle(stop.Town)))
	}
	for _, l := range m.stop.Levels {
		m.levels = append(m.levels, ui.Named("{#of the journey}Level {number}", text.Int("number", slices.Index(m.journey.Levels, l)+1)))
	}
	for _, j := range book.Journeys {
		m.titles = append(m.titles, text.Message(j.Title).String())
	}
}

func startOf(d *screen.Director, j *rulebook.Journey) *sim.Level {
	return cmp.Or(d.Session.NextLevel(j), j.Levels[len(j.Levels)-1])
}

// land returns the stop's first level, standing still, for its scenery.
func (m *journeyMap) land(d *screen.Director) *round.Round {
	o := d.Session.LevelOptions(m.stop.Levels[0], false)
	o.Seed = 1
	r := round.New(sim.New(o, d.Session.RulesFor(o)), nil)
	r.World.Events, r.View.NoGarden = nil, true
	r.View.Observe(r.World)
	return r
}

func (*journeyMap) Name() string { return "map" }

func (*journeyMap) Shade() float32 { return 0.22 }

func (*journeyMap) Music(*screen.Director) audio.Mix { return audio.Mix{Piece: audio.MapMusic} }

func (m *journeyMap) Prompt(*screen.Director) string { return m.chosen.title }

func (m *journeyMap) Reword(d *screen.Director) { m.turnTo(d, m.chosen.level) }

// spot returns where a level of the stop stands on its trail.
func (m *journeyMap) spot(i int) (x, y float32) {
	count := float32(len(m.stop.Levels))
	return m.along((float32(i)+0.5)/count, count)
}

func (*journeyMap) along(t, count float32) (x, y float32) {
	return screen.Middle + (t-0.5)*trailRoom, trailY - 58*curve.Sin((t*count-0.5)*1.9+2.6)
}

func (m *journeyMap) townX(i int) float32 {
	return screen.Middle + townPitch*(float32(i)-float32(len(m.towns)-1)/2)
}

func (m *journeyMap) size(level *sim.Level) float32 {
	return curve.Lerp(levelSize, bossSize, curve.If(level.HasBoss()))
}

// Update adds the towns first, so that their places among the widgets do not move as the levels change.
func (m *journeyMap) Update(d *screen.Director) {
	d.Top().Halted, d.Top().NoSigns = true, true
	if m.focus {
		m.focus = false
		d.UI.Focus(len(m.towns) + slices.Index(m.stop.Levels, m.chosen.level))
	}
	var turn, picked *sim.Level
	for i, stop := range m.journey.Stops {
		if d.UI.Press(m.towns[i].Area(ui.Around(m.townX(i), townsY+12, townPitch-20, 116))) {
			if turn = stop.Levels[0]; slices.Contains(stop.Levels, m.next) {
				turn = m.next
			}
		}
	}
	for i, level := range m.stop.Levels {
		x, _ := m.spot(i)
		if d.UI.Focused() == len(d.UI.Widgets) && level != m.chosen.level {
			m.chosen = newCard(d, level)
		}
		if d.UI.Press(m.levels[i].Area(ui.Around(x, trailY, trailRoom/float32(len(m.levels))-4, 250))) {
			picked = level
		}
	}
	back := screen.BackButton(d, 120, screen.ButtonsLine)
	season := m.seasons && d.UI.Button(ui.Around(sim.Width-130, screen.ButtonsLine, 190, 48), "{#mode}Season")
	if journeys := d.Session.Packs.Book.Journeys; len(journeys) > 1 {
		at := slices.Index(journeys, m.journey)
		if to := d.UI.Pager(ui.Around(screen.Middle, screen.ButtonsLine, 440, 44), "Journey", at, m.titles); to != at {
			turn = startOf(d, journeys[to])
		}
	}
	switch {
	case back:
		d.Routes.Modes(d)
	case season:
		d.Routes.Season(d)
	case turn != nil:
		MapAt(d, turn)
	case picked != nil || d.Session.Launch.Bot != "" && d.Age > botWaits && m.chosen.level != m.journey.Levels[len(m.journey.Levels)-1]:
		m.play(d, cmp.Or(picked, m.chosen.level))
	}
}

// play begins a level, asking first if that is skipping ahead.
func (m *journeyMap) play(d *screen.Director, level *sim.Level) {
	start := func(d *screen.Director) { Begin(d, level, nil) }
	if d.Session.Reached(m.journey, level) || d.Session.Launch.Bot != "" {
		start(d)
		return
	}
	screen.Ask(d, "Skip ahead?", text.Format("Pass this level, and the journey goes on from there. The ones before it will wait for you."),
		screen.Answer{Label: "Skip ahead", Do: start}, screen.Answer{Label: "Not now"})
}

func (m *journeyMap) Draw(d *screen.Director, b *draw.Batch) {
	m.drawTowns(d, b)
	m.drawTrail(d, b)
	for i, level := range m.stop.Levels {
		mark := b.Mark()
		m.drawLevel(d, b, i, level)
		screen.SlideIn(d, b, mark, i)
	}
	m.drawChosen(d, b)
	earned, all := d.Session.Store.Progress().Stars(m.journey.Levels...)
	drawStar(b, 44, 44, 1, true)
	b.Bytes(d.Format("{#stars}{earned} of {all}", text.Int("earned", earned), text.Int("all", all)), 112, 44, ui.Caption)
}

func (m *journeyMap) drawTowns(d *screen.Director, b *draw.Batch) {
	for i, stop := range m.journey.Stops[1:] {
		road := ui.Lilac.Fade(0.6).Mix(ui.Gold, curve.If(d.Session.Reached(m.journey, stop.Levels[0])))
		for dot := range 5 {
			b.Circle(m.townX(i)+townPitch/2+14*float32(dot-2), townsY, 3.5, road)
		}
	}
	for i, stop := range m.journey.Stops {
		w, x, here := &d.UI.Widgets[i], m.townX(i), curve.If(stop == m.stop)
		radius := 36 + 8*here + 3*w.Glow
		b.Circle(x, townsY, radius+3+2*w.Glow, ui.Lilac.Mix(ui.Gold, here).Mix(ui.Cream, w.Glow))
		b.Circle(x, townsY, radius, ui.Plum)
		mark := b.Mark()
		if cards.Emblem(b, stop.Town, x, townsY, 1.6*radius, d.Clock); !d.Session.Reached(m.journey, stop.Levels[0]) {
			b.Since(mark).Light(screen.Unlit.Mix(draw.White, 0.3))
		}
		if d.Session.Passed(stop.Last()) {
			b.Place(art.IconTick, x+0.8*radius, townsY+0.6*radius, 0.8, draw.White)
		}
		ui.Fit(b, w.Caption, x, townsY+62, townPitch-12, ui.Coloured(ui.Caption, ui.Cream.Mix(ui.Gold, here)))
	}
}

// drawTrail dots the way from level to level, in gold as far as the player has come.
func (m *journeyMap) drawTrail(d *screen.Director, b *draw.Batch) {
	const spacing = 15
	count := float32(len(m.stop.Levels))
	dots := int(trailRoom / count / spacing)
	for i, level := range m.stop.Levels[1:] {
		colour := ui.Lilac.Mix(ui.Gold, curve.If(d.Session.Reached(m.journey, level)))
		for dot := range dots {
			x, y := m.along((float32(i)+0.5+float32(dot)/float32(dots))/count, count)
			b.Circle(x, y, 5.5, ui.Night.Fade(0.6))
			b.Circle(x, y, 3.5, colour)
		}
	}
}

func (m *journeyMap) drawLevel(d *screen.Director, b *draw.Batch, i int, level *sim.Level) {
	w, reached := &d.UI.Widgets[len(m.towns)+i], d.Session.Reached(m.journey, level)
	x, y := m.spot(i)
	lit := max(w.Glow, 0.6*curve.If(level == m.chosen.level))
	radius := m.size(level)/2 + 5*lit - 3*w.Push
	if level == m.next {
		b.Add(draw.Sprite{Picture: art.LightRays, X: x, Y: y, ScaleX: 1.5, ScaleY: 1.5, Angle: 0.3 * d.Clock, Color: ui.Gold.Fade(0.7)})
		faces.Draw(b, d.Session.Rules.Gardeners()[0].Name, faces.Glad, false, x, y-radius-26+3*curve.Wave(d.Clock, 1.2), 68, d.Clock)
	}
	b.Circle(x, y+3, radius+8, ui.Night.Fade(0.5))
	b.Circle(x, y, radius+4+2*lit, screen.Unlit.Mix(ui.Gold, curve.If(reached)).Mix(ui.Cream, lit))
	b.Circle(x, y, radius, ui.Night.Mix(ui.Plum, curve.If(reached)))
	mark := b.Mark()
	if drawPicture(d, b, level, x, y, 1.55*radius); !reached {
		b.Since(mark).Light(screen.Unlit.Mix(draw.White, 0.5*lit))
	}
	for star := range (1 + len(level.Stars)) * int(curve.If(reached)) {
		place := float32(star) - float32(len(level.Stars))/2
		drawStar(b, x+26*place, y+radius+14-5*place*place, 0.75, d.Session.Store.Progress().HasStar(level, star))
	}
}

// drawChosen says what the chosen level brings, and what its further stars ask.
func (m *journeyMap) drawChosen(d *screen.Director, b *draw.Batch) {
	c, r := &m.chosen, levelPanel
	screen.Outlined(b, r, ui.Gold, ui.Night)
	half := r.W/2 - 36
	ui.Fit(b, c.place, r.X+26, r.Y+26, half, ui.Aside)
	ui.Fit(b, c.title, r.X+26, r.Y+62, half, ui.Sized(ui.Heading, 32))
	ui.Fit(b, c.brings, r.X+26, r.Y+100, half, d.Enlarged(ui.Coloured(ui.Body, ui.Mint)))
	for star := range 1 + len(c.level.Stars) {
		c.drawGoal(d, b, star, r.X+r.W/2+16, r.Y+28+36*float32(star), half-20)
	}
}
