// Package journey is the screens round a level: the map, what is said before it, its result, and the scenes
// for a town that is won and a journey that is ended.
package journey

import (
	"cmp"
	"slices"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/screen/play"
	"duskbloom/game/internal/screen/speech"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/cards"
	"duskbloom/game/internal/view/cast"
	"duskbloom/render/draw"
)

// Play starts a level at once, with nothing said.
func Play(d *screen.Director, level *sim.Level) { play.Begin(d, d.Session.LevelOptions(level, false)) }

// Continue begins the next level of the game's own journey, or after its end opens the map.
func Continue(d *screen.Director) {
	if level := d.Session.NextLevel(d.Session.Packs.Book.Journey()); level != nil {
		Begin(d, level, nil)
	} else {
		Map(d)
	}
}

// Begin starts a level behind what is said before it, which follows any lines that are left over.
func Begin(d *screen.Director, level *sim.Level, leftOver []sim.Line) {
	Play(d, level)
	if lines := slices.Concat(leftOver, level.Before); len(lines) > 0 {
		d.Round().View.Observe(d.Round().World) // so that the garden is seen meanwhile
		d.Open(&briefing{Scene: speech.Scene{Lines: lines, Then: (*screen.Director).Back, Lift: aboveTheGarden}, card: newCard(d, level)})
	}
}

// aboveTheGarden is how far a briefing's lines are raised, so that what they speak of is seen.
const aboveTheGarden = 214

// briefing is the talk before a level, beneath its title, the thing that it brings and what its stars ask.
type briefing struct {
	speech.Scene
	card card
}

func (s *briefing) Reword(d *screen.Director) { s.card = newCard(d, s.card.level) }

func (s *briefing) Draw(d *screen.Director, b *draw.Batch) {
	b.Text(s.card.place, screen.Middle, 28, ui.Caption)
	ui.Fit(b, s.card.title, screen.Middle, 78, 900, ui.Sized(ui.Title, 54))
	s.card.drawNews(d, b)
	s.Scene.Draw(d, b)
}

var newsPanel = draw.Rect{X: 300, Y: 122, W: 680, H: 178}

func (c *card) drawNews(d *screen.Director, b *draw.Batch) {
	const picture = 176
	r, mark := newsPanel, b.Mark()
	x, y := r.Centre()
	screen.Outlined(b, r, ui.Gold, ui.Night.Fade(0.94))
	b.Circle(r.X+picture/2, y, 70, ui.Plum)
	drawPicture(d, b, c.level, r.X+picture/2, y, 116)
	ui.Fit(b, c.brings, r.X+picture+4, r.Y+38, r.W-picture-28, ui.Coloured(ui.Sized(ui.Heading, 32), ui.Mint))
	if len(c.level.Stars) > 0 {
		ui.Fit(b, text.Format("For more stars, if you like:"), r.X+picture+4, r.Y+82, r.W-picture-28, ui.Aside)
	}
	for star := 1; star <= len(c.level.Stars); star++ {
		c.drawGoal(d, b, star, r.X+picture+18, r.Y+82+32*float32(star), r.W-picture-66)
	}
	grown := curve.Overshoot(3 * d.Age)
	b.Since(mark).Scale(x, y, grown, grown)
}

// drawGoal says what a star asks, beside the star if it has been earned or else its place.
func (c *card) drawGoal(d *screen.Director, b *draw.Batch, star int, x, y, room float32) {
	drawStar(b, x, y, 0.8, d.Session.Store.Progress().HasStar(c.level, star))
	ui.Fit(b, c.stars[star], x+24, y, room, d.Enlarged(ui.Body))
}

// card is the words about a level.
type card struct {
	level                *sim.Level
	place, title, brings string
	stars                [sim.MaxStars]string
}

func newCard(d *screen.Director, level *sim.Level) card {
	c := card{level: level, title: Title(level), stars: [sim.MaxStars]string{text.Format("Pass the level")}}
	c.place = text.Message(level.Town().Text().Title).String()
	if j, _ := d.Session.Packs.Book.JourneyOf(level); j != nil {
		c.place = text.Dots(c.place, text.Format("{#of the journey}Level {number}", text.Int("number", slices.Index(j.Levels, level)+1)))
	}
	c.brings = text.If(level.Text().Description != "", "New: {thing}", text.Msg("thing", text.Message(level.Text().Description)))
	for i, star := range level.Stars {
		c.stars[i+1] = text.Message(star.Say).String()
	}
	return c
}

// Title returns a level's, in the player's language.
func Title(level *sim.Level) string { return text.Message(level.Text().Title).String() }

// drawPicture draws what stands for a level, in a square of a size.
func drawPicture(d *screen.Director, b *draw.Batch, level *sim.Level, x, y, size float32) {
	book := d.Session.Packs.Book
	if kind := book.Kind(level.Picture); kind != nil {
		cast.Portrait(b, kind, x, y, size, d.Clock)
	} else if day := book.Weather(level.Picture); day != nil {
		cards.DayEmblem(b, day, x, y, size)
	} else {
		cards.Emblem(b, cmp.Or(book.Card(level.Picture), level.Town()), x, y, size, d.Clock)
	}
}

// drawStar draws one that is earned, or the place for it.
func drawStar(b *draw.Batch, x, y, scale float32, earned bool) {
	if earned {
		b.Place(art.IconStar, x, y, scale, draw.White)
	} else {
		b.Place(art.IconStar, x, y, 0.85*scale, screen.Unlit)
	}
}
