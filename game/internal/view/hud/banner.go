package hud

import (
	"bytes"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/view/paint"
	"duskbloom/game/internal/view/query"
	"duskbloom/render/draw"
)

const (
	bannerY      = 200
	smallBannerY = 190
)

// banner is a headline across the sky.
type banner struct {
	text             paint.Line // a title, and any lines of note beneath it
	colour           draw.Color
	y, size          float32
	elapsed, seconds float32
	ofDay            bool
}

// EndingSeconds is how long the end of a day is left to be seen: longer when there is something to read.
func EndingSeconds(w *sim.World) float32 {
	day := &w.Today
	if day.Ration > 0 && (w.Fallen || day.Hunger > 0 || day.Boss != nil && (!day.Broken || w.Town() != nil || w.Day%w.SeasonDays() == 0)) && w.Level() == nil {
		return 3
	}
	return 1.5
}

func (n *banner) showing() bool { return n.elapsed < n.seconds }

// begin returns the banner's buffer, to put the next one's text together in.
func (n *banner) begin() paint.Line { return n.text[:0] }

func (n *banner) show(lines paint.Line, colour draw.Color, seconds float32) {
	*n = banner{text: lines, colour: colour, y: bannerY, size: 56, seconds: seconds}
}

// showSmall is for the thick of play.
func (n *banner) showSmall(lines paint.Line, colour draw.Color) {
	*n = banner{text: lines, colour: colour, y: smallBannerY, size: 28, seconds: 1.8}
}

func (n *banner) react(w *sim.World, e *sim.Event) {
	switch lines, seconds := n.begin(), EndingSeconds(w); {
	case e.Type == sim.EventWon && w.Level() != nil:
		n.show(lines.Message("Well grown!"), paint.Gold, seconds)
	case e.Type == sim.EventOver && w.Attempt.Passed:
	case e.Type == sim.EventDayStart:
		n.showDay(w)
	case e.Type == sim.EventCountdown && e.Count == sim.LastSeconds:
		n.showCountdown(w, e)
	case e.Type == sim.EventDayEnd && w.Today.Hunger == 0 && w.Phase == sim.PhaseShop && !query.Happened(w, sim.EventTriumph):
		n.showNightfall(w)
	case e.Type == sim.EventHunger && w.Today.Emptied > 0:
		lines = lines.Message("The city goes hungry").Break()
		short := paint.Amount("points", w.Today.Ration-w.Today.Harvest)
		left := text.Plural{"{points} short of the ration: {count} district is empty for good", "{points} short of the ration: {count} districts are empty for good"}
		n.show(lines.Plural(left, w.Today.Emptied, short), paint.Warning, seconds)
	case e.Type == sim.EventOver && w.Unbroken:
		n.show(lines.Message("The season is lost").Break().Message("{boss} was not beaten by nightfall", todaysBoss(w)), paint.Warning, seconds)
	case e.Type == sim.EventHunger:
		lines = lines.Message("The city goes hungry").Break()
		short := paint.Amount("points", w.Today.Ration-w.Today.Harvest)
		n.show(lines.Plural(text.Plural{"{points} short of the ration: {count} health lost"}, e.Amount, short), paint.Warning, seconds)
	case e.Type == sim.EventTriumph:
		lines = lines.Message("Triumph!").Break().Message("{boss} is beaten, and the city fed", todaysBoss(w))
		n.show(lines.Break().Message("+{points} for the time left", paint.Amount("points", e.Amount)), paint.Gold, seconds)
	case e.Type == sim.EventRevive:
		n.show(lines.Message(describe.CardTitle(e.Card)).Break().Message("The city rises again"), paint.Gold, 2)
	case e.Type == sim.EventWon && !query.Happened(w, sim.EventTriumph):
		stood := text.Plural{"{count:Word} day, and the city stands", "{count:Word} days, and the city stands"}
		n.show(lines.Message("The sky is quiet").Break().Plural(stood, w.Day), paint.Gold, seconds)
	case e.Type == sim.EventOver && w.Fallen:
		n.show(downfall(lines, w), paint.Warning, seconds)
	case e.Type == sim.EventOver && w.Attempt.Lost != sim.Hunger && w.Length > 0 && w.Options.Mode != sim.ModeSeason:
		n.show(lines.Message("Night falls"), paint.Gold, seconds)
	}
	if e.Type == sim.EventDayEnd && query.Happened(w, sim.EventPrize) {
		n.text = n.text.Break().Message("You win {card}", text.Msg("card", describe.CardTitle(w.Today.Boss.Prize())))
	}
}

func (n *banner) showDay(w *sim.World) {
	f, day := &w.Forecast, paint.Amount("day", w.Day)
	if f.Boss != nil {
		lines := n.begin().Message("Day {day}: {boss}", day, text.Msg("boss", describe.Title(f.Boss)))
		lines = lines.Break().Message(describe.Tactics(f.Boss))
		stake := text.Message("Beat it by nightfall, or it strikes the city.")
		if query.MustBreak(w, f.Boss) {
			stake = "Beat it by nightfall, or the season is lost."
		}
		n.show(lines.Break().Message(stake), paint.Warning, 5)
		n.y, n.size, n.ofDay = 270, 46, true // beneath its entrance
		return
	}
	lines, seconds := n.begin().Message("Day {day}", day), float32(3)
	if town := w.Town(); town != nil && w.Day == 1 && w.Level() == nil {
		lines = n.begin().Message("Day {day}: {town}", day, text.Msg("town", describe.CardTitle(town)))
		lines, seconds = lines.Break().Add(describe.CardText(town, w.Rules)), 4.5
	}
	if f.Ration > 0 {
		lines = lines.Break().Message("Harvest {points} by nightfall to feed the city.", paint.Amount("points", f.Ration))
	}
	if f.Weather.String() != "clear" {
		lines = lines.Break().Message("{weather}. {effect}",
			text.Msg("weather", describe.WeatherTitle(f.Weather)), text.Str("effect", describe.WeatherText(f.Weather, w.Rules)))
	}
	switch prize := query.Prize(w); {
	case prize.Card != nil:
		lines = lines.Break().Message("Feed the city, and win {card}.", text.Msg("card", describe.CardTitle(prize.Card)))
	case prize.Fruit > 0:
		lines = lines.Break().Plural(text.Plural{"Feed the city, and win {count} pearl.", "Feed the city, and win {count} pearls."}, prize.Fruit)
	}
	n.show(lines, paint.Gold, seconds)
	n.ofDay = true
}

func (n *banner) showCountdown(w *sim.World, e *sim.Event) {
	line := n.begin().Plural(text.Plural{"{count:Word} second left", "{count:Word} seconds left"}, e.Count)
	if short := w.Today.Ration - w.Today.Harvest; short > 0 {
		line = n.begin().Plural(text.Plural{
			"{count:Word} second left, and {points} to harvest", "{count:Word} seconds left, and {points} to harvest",
		}, e.Count, paint.Amount("points", short))
	}
	n.showSmall(line, paint.Cream)
}

func (n *banner) showNightfall(w *sim.World) {
	switch day, lines := &w.Today, n.begin().Message("Night falls").Break(); {
	case day.Boss != nil && !day.Broken && day.Ration > 0:
		n.show(lines.Message("{boss} was not beaten, and struck the city", todaysBoss(w)), paint.Warning, EndingSeconds(w))
	case day.Ration > 0:
		n.show(lines.Message("The city is fed, and stands"), paint.Gold, EndingSeconds(w))
	default:
		n.show(lines.Message("The city stands"), paint.Gold, EndingSeconds(w))
	}
}

func todaysBoss(w *sim.World) text.Arg { return text.Msg("boss", describe.Title(w.Today.Boss)) }

// downfall says why the city fell.
func downfall(lines paint.Line, w *sim.World) paint.Line {
	day := &w.Today
	if w.Starved {
		lines = lines.Message("The city has starved").Break()
		harvest, due := paint.Amount("harvest", day.Harvest), paint.Amount("due", day.Ration)
		if day.Struck > 0 {
			return lines.Plural(text.Plural{"The city needed {due}, you harvested {harvest},\nand meteors did {count} damage"}, day.Struck, harvest, due)
		}
		return lines.Message("The city needed {due}, and you harvested {harvest}", harvest, due)
	}
	switch lines = lines.Message("The city has fallen").Break(); {
	case day.Boss != nil && !day.Broken && w.TimeLeft() == 0:
		return lines.Message("{boss} was not beaten by nightfall, and struck it", todaysBoss(w))
	case w.Options.Mode == sim.ModeSeason:
		return lines.Plural(text.Plural{"Meteors did {count} damage today"}, day.Struck)
	}
	return lines.Message("Too many meteors landed")
}

func (n *banner) draw(f *paint.Frame) {
	if !n.showing() || f.HideTargets || !f.Shows(paint.Banners) {
		return
	}
	b := f.Batch
	const x, room = sim.Width / 2, sim.Width - 80
	in, out := curve.Ramp(0, 0.35, n.elapsed), curve.Ramp(n.seconds, n.seconds-0.25, n.elapsed)
	title, note, _ := bytes.Cut(n.text, []byte{'\n'})
	style := paint.Lettering(n.size, n.colour, draw.Centre)
	style.Spacing = curve.Lerp(0.25, 0.03, curve.Arrive(in))

	mark, rule := b.Mark(), n.y+n.size*0.78
	f.Write(title, vec{x, n.y}, room, style)
	paint.Put(b, art.MarkFlourish, vec{x, rule}, vec{curve.Arrive(in) * 1.3, 1}.Mul(n.size/56), 0, n.colour)
	if len(note) > 0 {
		plain := paint.Lettering(f.Enlarge(24), paint.Cream, draw.Centre)
		plain.Width = room
		width, height := b.Atlas.MeasureBytes(note, plain)
		art.Plate(b, draw.Rect{X: x - width/2 - 20, Y: rule + 12, W: width + 40, H: height + 14}, 16, paint.Ink.Fade(0.82))
		b.Bytes(note, x, rule+19+plain.LineHeight()/2, plain)
	}
	b.Since(mark).Scale(x, n.y, 1, curve.Overshoot(in)*curve.Smooth(out))
	f.HoldText(b, mark)
}
