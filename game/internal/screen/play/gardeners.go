package play

import (
	"slices"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/session"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/cards"
	"duskbloom/game/internal/view/cast"
	"duskbloom/render/draw"
)

// The ladder stands in the middle, or beside the towns where there are any to show.
var (
	loneLadder = draw.Rect{X: 190, Y: 486, W: 900, H: 164}
	townsPanel = draw.Rect{X: 42, Y: 486, W: 490, H: 164}
	sideLadder = draw.Rect{X: 546, Y: 486, W: 692, H: 164}
)

// A face is drawn at faceWidth, and shrunk if there are more than fit in a row.
const (
	faceWidth, faceHeight, faceGap = 228, 372, 14
	facesAcross                    = 6
)

// gardeners is the choice of a gardener, a town and a rung for a season.
type gardeners struct {
	screen.FullPage
	options sim.Options
	begin   func(*screen.Director, sim.Options)
	faces   []gardenerFace
	towns   townChoice
	given   *sim.Card // the town that the season came with, if there is a choice of them
	ladder  draw.Rect
	pages   screen.Pages
	facesAt int      // the place of the first face's widget
	rungs   []string // the names of those that the chosen gardener has opened
	rules   []string // of every rung
}

type gardenerFace struct {
	card                *sim.Card
	open                bool
	text, start, footer string
}

// OfferGardeners leads to offerPackets, by way of a choice of gardener, town and rung if the player has one.
// A player who has outgrown the first seasons' easy is invited up before that.
func OfferGardeners(d *screen.Director, o sim.Options, begin func(*screen.Director, sim.Options)) {
	switch {
	case o.Mode != sim.ModeSeason || o.Daily:
		offerPackets(d, o, begin)
	case d.Session.Outgrown():
		screen.Ask(d, "Ready for more?", text.Format("You have won on easy. Normal has more meteors and a hungrier city. You can go back at any time."),
			screen.Answer{Label: "Play on normal", Do: func(d *screen.Director) {
				d.Session.SetDifficulty(sim.Normal)
				o.Difficulty = sim.Normal
				offerChoices(d, o, begin)
			}},
			screen.Answer{Label: "Stay on easy", Do: func(d *screen.Director) { offerChoices(d, o, begin) }})
	default:
		offerChoices(d, o, begin)
	}
}

func offerChoices(d *screen.Director, o sim.Options, begin func(*screen.Director, sim.Options)) {
	if !d.Session.HasChoice() {
		offerPackets(d, o, begin)
		return
	}
	g := &gardeners{options: o, begin: begin, ladder: loneLadder}
	if town := d.Session.Rules.Preview(o).Town; town != nil && d.Session.Launch.Town == "" {
		g.given, g.ladder, g.options.Town = town, sideLadder, town.Name
	}
	g.choose(d, d.Session.LastGardener())
	g.pages = screen.NewPages(len(d.Session.Rules.Gardeners()), facesAcross)
	g.pages.Show(slices.Index(d.Session.Rules.Gardeners(), d.Session.LastGardener()))
	g.Reword(d)
	d.Open(g)
}

func (g *gardeners) Reword(d *screen.Director) {
	g.faces, g.rules = nil, []string{text.Sentences(text.Format("No extra rules."), text.Format("A win opens the next rung for that gardener."))}
	if g.given != nil {
		g.towns = newTownChoice(d.Session, g.given)
	}
	for _, card := range d.Session.Rules.Gardeners() {
		face := gardenerFace{card, d.Session.Open(card), describe.CardText(card, d.Session.Rules), startsWith(card), describe.BestWin(d.Session.Store.Progress(), card)}
		if !face.open {
			face.text, face.start = howToOpen(d.Session, card), ""
		}
		g.faces = append(g.faces, face)
	}
	for i, rung := range d.Session.Rules.Rungs() {
		g.rules = append(g.rules, text.Sentences(describe.CardText(rung, d.Session.Rules), text.If(i > 0, "All lower rungs apply too.")))
	}
	g.nameRungs(d)
	g.pages.Reword()
}

func howToOpen(s *session.Session, c *sim.Card) string {
	key := s.Store.Progress().KeyTo(c)
	how := text.Message("Opened by the feat {feat}:")
	if c.Suit() == sim.SuitTown && !c.Modded {
		how = "Opened by the journey, or by the feat {feat}:"
	}
	return text.Lines(text.Format(how, describe.FeatArg(key)), describe.FeatText(key))
}

func startsWith(gardener *sim.Card) string {
	plants := describe.StartingPlants(gardener)
	return text.If(plants != "", "Starts with {plants:lower}", text.Str("plants", plants))
}

// choose picks a gardener, on the rung that it has yet to win.
func (g *gardeners) choose(d *screen.Director, card *sim.Card) {
	g.options.Gardener, g.options.Rung = card.Name, d.Session.Store.Progress().TopRung(card)
	g.nameRungs(d)
}

func (g *gardeners) nameRungs(d *screen.Director) {
	g.rungs = nil
	for rung := range d.Session.TopRung(d.Session.Rules.Card(g.options.Gardener)) + 1 {
		g.rungs = append(g.rungs, describe.RungTitle(d.Session.Rules.Rungs(), rung))
	}
}

func (*gardeners) Name() string { return "gardeners" }

func (*gardeners) Reload(*screen.Director) bool { return false }

func (g *gardeners) scale() float32 {
	return min(1, 1240/float32((faceWidth+faceGap)*min(len(g.faces), facesAcross)))
}

func (g *gardeners) Update(d *screen.Director) {
	begun := d.UI.Press(ui.Widget{Rect: ui.Around(screen.Middle+110, screen.ButtonsLine, 190, 48), Label: "Begin", Icon: art.IconPlay})
	g.pages.Turn(d, ui.Around(screen.Middle+440, screen.ButtonsLine, 340, 44))
	g.facesAt = len(d.UI.Widgets)
	shown, scale := screen.OnPage(&g.pages, g.faces), g.scale()
	row := ui.Row(screen.Middle, 280, faceWidth*scale, faceHeight*scale, faceGap*scale, len(shown))
	for _, face := range shown {
		w := ui.Widget{Kind: ui.KindArea, Rect: row.Next(), Label: describe.CardTitle(face.card), Disabled: !face.open}
		if face.card.Name == g.options.Gardener {
			w.Value, w.Text = 1, text.Format("{#a gardener or a town}Chosen")
		}
		switch {
		case !d.UI.Press(w):
		case w.Value > 0:
			begun = true
		default:
			g.choose(d, face.card)
		}
	}
	g.towns.update(d, &g.options.Town)
	middle, _ := g.ladder.Centre()
	g.options.Rung = d.UI.Pager(ui.Around(middle, g.ladder.Y+34, 520, 44), "Rung", g.options.Rung, g.rungs)
	if screen.BackButton(d, screen.Middle-110, screen.ButtonsLine) {
		d.Back()
	} else if begun {
		offerPackets(d, g.options, g.begin)
	}
}

func (g *gardeners) Draw(d *screen.Director, b *draw.Batch) {
	b.Text(text.Format("Who will tend the garden?"), screen.Middle, 46, ui.Sized(ui.Title, 40))
	for i, face := range screen.OnPage(&g.pages, g.faces) {
		w, mark := &d.UI.Widgets[g.facesAt+i], b.Mark()
		x, y := w.Rect.Centre()
		face.draw(b, w, ui.Around(x, y, faceWidth, faceHeight), d.Clock+float32(i))
		b.Since(mark).Scale(x, y, g.scale(), g.scale())
		screen.SlideIn(d, b, mark, i)
		w.Lift(b, mark)
	}
	g.towns.draw(d, b)
	art.Panel(b, g.ladder)
	middle, _ := g.ladder.Centre()
	ui.Box(b, g.rules[g.options.Rung], middle, g.ladder.Y+75, g.ladder.W-60, 40, ui.Centred(ui.Sized(ui.Body, 19)))
	rungs := len(d.Session.Rules.Rungs())
	row := ui.Row(middle, g.ladder.Y+122, 50, 50, min(14, (g.ladder.W-60)/float32(rungs)-50), rungs)
	for i, rung := range d.Session.Rules.Rungs() {
		x, y := row.Next().Centre()
		mark := b.Mark()
		if cards.Token(b, rung, x, y, 48, 0); i >= g.options.Rung {
			b.Since(mark).Light(screen.Unlit)
		}
		if i+1 >= len(g.rungs) {
			b.Place(art.IconLock, x+14, y+12, 0.6, draw.White)
		}
	}
}

func (f *gardenerFace) draw(b *draw.Batch, w *ui.Widget, r draw.Rect, clock float32) {
	x, _ := r.Centre()
	art.Plate(b, r.Inset(-5), 22, ui.Gold.Fade(w.Eased))
	art.Card(b, r, max(w.Glow, w.Eased))
	screen.CardBackdrop(b, x, r.Y+86, 0x5A2A78, w.Eased)
	portrait, body := b.Mark(), ui.Centred(ui.Wrapped(ui.Sized(ui.Body, 18), r.W-30))
	if cast.GardenerPortrait(b, f.card.String(), x, r.Y+88, 124, clock); !f.open {
		b.Since(portrait).Light(ui.Night)
		b.Place(art.IconLock, x, r.Y+92, 1.2, draw.White)
		body.Color = ui.Lilac
	}
	if w.Value > 0 {
		b.Place(art.IconTick, r.X+r.W-34, r.Y+34, 1, draw.White)
	}
	ui.Fit(b, describe.CardTitle(f.card).String(), x, r.Y+178, r.W-24, ui.Centred(ui.Sized(ui.Heading, 28)))
	b.Text(f.text, x, r.Y+212, b.Atlas.Squeeze(f.text, 108, body))
	ui.Fit(b, f.start, x, r.Y+r.H-50, r.W-36, ui.Centred(ui.Sized(ui.Aside, 16)))
	ui.Fit(b, f.footer, x, r.Y+r.H-26, r.W-40, ui.Centred(ui.Coloured(ui.Sized(ui.Label, 18), ui.Mint)))
}
