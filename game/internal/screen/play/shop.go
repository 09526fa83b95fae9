package play

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/cards"
	"duskbloom/game/internal/view/cast"
	"duskbloom/render/draw"
)

const (
	shopMiddle = 808 // of the stall, which the forecast stands beside
	repairs    = len(sim.Shop{}.Offers)
)

var (
	forecastPanel = draw.Rect{X: 34, Y: 112, W: 300, H: 372}
	weatherText   = ui.Centred(ui.Wrapped(ui.Sized(ui.Body, 17), forecastPanel.W-40))
	ownedBar      = draw.Rect{X: 34, Y: 506, W: 1212, H: 64}
)

// shop is edition 1's night: one card of three, and repairs.
type shop struct {
	screen.Panel
	title, repairText string
	texts             map[*sim.Card]string
}

// NewShop returns edition 1's night.
func NewShop(w *sim.World) screen.Screen {
	texts := map[*sim.Card]string{}
	for card := range w.Rules.Pool.Cards.All() {
		texts[card] = describe.CardText(card, w.Rules)
	}
	return &shop{
		texts: texts,
		title: text.Format("Night {night}: spend your pearls", text.Int("night", w.Forecast.Day-1)),
		repairText: text.Plural{
			"Mend {count} point of the city's health. Buy as many as you need.", "Mend {count} points of the city's health. Buy as many as you need.",
		}.Format(w.Shop.RepairHealth),
	}
}

func (*shop) Name() string { return "shop" }

func (*shop) Reword(d *screen.Director) { d.Top().Screen = NewShop(d.Session.Run.World) }

func (s *shop) Update(d *screen.Director) {
	w, chosen := d.Session.Run.World, sim.ChooseNothing
	offer := func(widget ui.Widget, choice sim.Choice) {
		widget.Disabled = !w.Allows(sim.Command{Choice: choice})
		if d.UI.Press(widget) {
			chosen = choice
		}
	}
	for i, card := range w.Shop.Offers {
		offer(ui.Widget{Kind: ui.KindArea, Rect: wareRect(i), Label: describe.CardTitle(card)}, sim.ChooseCard0+sim.Choice(i))
	}
	offer(ui.Widget{Kind: ui.KindArea, Rect: wareRect(repairs), Label: "Repairs"}, sim.ChooseRepair)
	offer(ui.Widget{Rect: ui.Around(1120, 680, 250, 54), Label: "Next day", Icon: art.IconPlay}, sim.ChooseNextDay)
	leave := d.UI.Press(ui.Widget{Rect: ui.Around(130, 680, 190, 48), Label: "Menu", Icon: art.IconBack}) || d.UI.Back()
	if w.Allows(sim.Command{Choice: sim.ChooseRetire}) {
		offer(ui.Widget{Rect: ui.Around(screen.Middle, 680, 260, 48), Label: "{#verb}Finish"}, sim.ChooseRetire)
	}
	place := 0
	for card := range w.Hand.Cards().All() {
		d.UI.Add(ui.Widget{Kind: ui.KindArea, Rect: ownedRect(place), Label: describe.CardTitle(card), Text: s.texts[card]})
		place++
	}
	switch {
	case leave:
		leaveSeason(d)
	case d.Session.Run.Pilot == nil:
		letBotChoose(d)
	case chosen != sim.ChooseNothing:
		choose(d, sim.Command{Choice: chosen})
	}
}

// leaveSeason goes to the menu from between two days.
func leaveSeason(d *screen.Director) {
	if d.Session.Run.World.Level() != nil {
		screen.Ask(d, leaving.question, text.Format("This level will begin again next time."), screen.Answer{Label: "Keep playing"}, screen.Answer{Label: leaving.yes, Do: d.Routes.Map})
		return
	}
	giveUp(d, leaving, text.Format("This season is not saved, since another is under way."), !d.Session.Run.Kept && d.Session.Run.Pilot != nil, d.Routes.Menu)
}

func wareRect(place int) draw.Rect {
	return ui.Around(shopMiddle+224*(float32(place)-float32(repairs)/2), 298, 204, 372)
}

func ownedRect(place int) draw.Rect {
	return ui.Around(ownedBar.X+170+52*float32(place), ownedBar.Y+ownedBar.H/2, 48, 48)
}

func (s *shop) Draw(d *screen.Director, b *draw.Batch) {
	w := d.Round().World
	ui.Fit(b, s.title, screen.Middle-40, 54, 600, ui.Sized(ui.Title, 38))
	purse := ui.Sized(ui.Caption, 28)
	purse.Align = draw.Left
	b.Place(art.IconStar, 56, 54, 1, draw.White)
	ui.Number(b, w.Score, 82, 54, purse)
	b.Place(art.IconPearl, 930, 54, 1.1, draw.White)
	ui.Number(b, w.Fruit, 956, 54, purse)
	b.Place(art.IconCity, 1074, 54, 1, draw.White)
	b.Bytes(d.Format("{health} / {most}", text.Int("health", w.City.Health), text.Int("most", w.City.MaxHealth)), 1102, 54, purse)

	drawForecast(d, b, w)
	for i, card := range w.Shop.Offers {
		if card != nil {
			drawWare(d, b, i, ware{card, s.texts[card], w.Shop.CardPrice, cardStatus(w, card)})
		}
	}
	drawWare(d, b, repairs, ware{nil, s.repairText, w.Shop.RepairPrice, repairStatus(w)})
	drawOwned(d, b, w)
}

// ware is something for sale. A status stands in place of its price.
type ware struct {
	card   *sim.Card // NoCard for repairs
	text   string
	price  int
	status text.Message
}

func cardStatus(w *sim.World, card *sim.Card) text.Message {
	switch w.Shop.Bought {
	case nil:
		return ""
	case card:
		return "{#a card that you have bought}Yours"
	}
	return "One card a night"
}

func repairStatus(w *sim.World) text.Message {
	if w.City.Health == w.City.MaxHealth {
		return "The city is unhurt"
	}
	return ""
}

func drawWare(d *screen.Director, b *draw.Batch, place int, item ware) {
	world := d.Round().World
	w, mark := ui.Widget{Rect: wareRect(place), Disabled: item.status != "" || item.price > world.Fruit}, b.Mark()
	if !d.Round().Playback() {
		w = d.UI.Widgets[place]
	}
	x, _ := w.Rect.Centre()
	face := w.Rect
	face.H -= 52
	if item.card == nil {
		cards.Repairs(b, item.text, face, w.Glow, d.Clock)
	} else {
		cards.Face(b, item.card, item.text, face, w.Glow, d.Clock)
	}
	if w.Disabled && (item.card == nil || item.card != world.Shop.Bought) {
		b.Since(mark).Light(draw.Hex(0xA8A0C0))
	}
	ui.Plate(b, ui.Around(x, w.Rect.Y+w.Rect.H-20, w.Rect.W-8, 38), ui.Night.Fade(0.9))
	switch y := w.Rect.Y + w.Rect.H - 20; {
	case item.status != "":
		ui.Fit(b, item.status.String(), x, y, w.Rect.W-20, ui.Centred(ui.Coloured(ui.Sized(ui.Label, 18), ui.Mint)))
	case w.Disabled:
		ui.FitBytes(b, d.Plural(text.Plural{"Needs {count} pearl", "Needs {count} pearls"}, item.price), x, y, w.Rect.W-20, ui.Centred(ui.Aside))
	default:
		b.Place(art.IconPearl, x+48, y-2, 0.8, draw.White)
		ui.FitBytes(b, d.Format("Buy  {price}", text.Int("price", item.price)), x+28, y, w.Rect.W/2+16, ui.Flush(ui.Label))
	}
	screen.SlideIn(d, b, mark, place)
	w.Lift(b, mark)
}

func drawForecast(d *screen.Director, b *draw.Batch, w *sim.World) {
	f, unmet := &w.Forecast, w.Unmet()
	art.Panel(b, forecastPanel)
	x, _ := forecastPanel.Centre()
	y := forecastPanel.Y + 34
	b.Bytes(d.Format("Forecast for day {day}", text.Int("day", f.Day)), x, y, ui.Centred(ui.Aside))
	ui.Fit(b, describe.WeatherTitle(f.Weather).String(), x, y+34, forecastPanel.W-40, ui.Centred(ui.Sized(ui.Heading, 28)))
	b.Text(text.Message(f.Weather.Text().Description).String(), x, y+66, weatherText)
	b.Bytes(d.Plural(text.Plural{"About {count} meteor", "About {count} meteors"}, f.Meteors), x, y+138, ui.Centred(ui.Coloured(ui.Sized(ui.Label, 18), ui.Mint)))
	ui.Divider(b, x, y+166, 0.7)
	heading := text.Message("New tomorrow")
	if unmet.Len() == 0 {
		heading = "Nothing new tomorrow"
	}
	b.Text(heading.String(), x, y+194, ui.Centred(ui.Aside))
	row := ui.Row(x, y+256, 130, 80, 4, unmet.Len())
	for kind := range unmet.All() {
		x, y := row.Next().Centre()
		cast.Portrait(b, kind, x, y, 80, d.Clock)
		ui.Fit(b, describe.Title(kind).String(), x, y+56, 126, ui.Centred(ui.Sized(ui.Label, 18)))
	}
}

// drawOwned draws the cards bought so far, and tells what the one in focus does.
func drawOwned(d *screen.Director, b *draw.Batch, w *sim.World) {
	if len(w.Hand.All()) == 0 {
		return
	}
	bar := ownedBar
	bar.W = 152 + 52*float32(len(w.Hand.All()))
	ui.Plate(b, bar, ui.Night.Fade(0.9))
	ui.Fit(b, text.Format("Your cards"), bar.X+22, bar.Y+bar.H/2, 118, ui.Sized(ui.Label, 20))
	place := 0
	for card := range w.Hand.Cards().All() {
		x, y := ownedRect(place).Centre()
		cards.Token(b, card, x, y, 46, 0)
		place++
	}
	if focus := d.UI.Focused(); !d.Round().Playback() && focus < len(d.UI.Widgets) && d.UI.Widgets[focus].Text != "" {
		owned := &d.UI.Widgets[focus]
		b.Frame(owned.Rect.Inset(-2), 2, ui.Gold)
		ui.FitBytes(b, d.Format("{card}: {effect}", text.Str("card", owned.Caption), text.Str("effect", owned.Text)), screen.Middle, bar.Y+bar.H+26, ownedBar.W, ui.Caption)
	}
}
