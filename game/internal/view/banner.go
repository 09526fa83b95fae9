package view

import (
	"bytes"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/render/draw"
)

const (
	bannerY = 200
	remarkY = 190
)

// banner is a headline across the sky.
type banner struct {
	text      words // a title, and any lines of note beneath it
	colour    draw.Color
	y, size   float32
	age, life float32
}

// EndingSeconds is how long the end of a day is left to be seen: longer when there is something to read.
func EndingSeconds(w *sim.World) float32 {
	day := &w.Today
	if day.Ration > 0 && (w.Fallen || day.Hunger > 0 || day.Boss != nil && (!day.Broken || w.Day%w.SeasonDays() == 0)) {
		return 3
	}
	return 1.5
}

// Announcing reports whether a banner is on show.
func (v *View) Announcing() bool { return v.hud.banner.age < v.hud.banner.life }

// headline returns the banner's buffer, to put the next one's text together in.
func (v *View) headline() words { return v.hud.banner.text[:0] }

func (v *View) announce(lines words, colour draw.Color, seconds float32) {
	v.hud.banner = banner{text: lines, colour: colour, y: bannerY, size: 56, life: seconds}
}

// remark is a small banner, for the thick of play.
func (v *View) remark(lines words, colour draw.Color) {
	v.hud.banner = banner{text: lines, colour: colour, y: remarkY, size: 28, life: 1.8}
}

func (v *View) announceDay(w *sim.World) {
	f, day := &w.Forecast, amount("day", w.Day)
	if f.Boss != nil {
		lines := v.headline().message("Day {day}: {boss}", day, text.Msg("boss", describe.Title(f.Boss)))
		lines = lines.line().message(describe.Tactics(f.Boss))
		v.announce(lines.line().message("Break it by nightfall, or it strikes the city."), warning, 5)
		v.hud.banner.y, v.hud.banner.size = 270, 46 // beneath its entrance
		return
	}
	lines := v.headline().message("Day {day}", day)
	if f.Ration > 0 {
		lines = lines.line().message("Harvest {points} by nightfall to feed the city.", amount("points", f.Ration))
	}
	if f.Weather.String() != "clear" {
		lines = lines.line().message("{weather}. {effect}",
			text.Msg("weather", describe.WeatherTitle(f.Weather)), text.Msg("effect", describe.WeatherText(f.Weather)))
	}
	v.announce(lines, gold, 3)
}

func (v *View) drawBanner(b *draw.Batch) {
	n := &v.hud.banner
	if !v.Announcing() || v.Veiled {
		return
	}
	const x, room = sim.Width / 2, sim.Width - 80
	in, out := curve.Ramp(0, 0.35, n.age), curve.Ramp(n.life, n.life-0.25, n.age)
	title, note, _ := bytes.Cut(n.text, []byte{'\n'})
	style := lettering(n.size, n.colour, draw.Centre)
	style.Spacing = curve.Lerp(0.25, 0.03, curve.Arrive(in))

	mark, rule := b.Mark(), n.y+n.size*0.78
	v.write(b, title, vec{x, n.y}, room, style)
	put(b, art.MarkFlourish, vec{x, rule}, vec{curve.Arrive(in) * 1.3, 1}.Mul(n.size/56), 0, n.colour)
	if len(note) > 0 {
		plain := lettering(v.enlarged(24), cream, draw.Centre)
		plain.Width = room
		width, height := b.Atlas.MeasureBytes(note, plain)
		art.Plate(b, draw.Rect{X: x - width/2 - 20, Y: rule + 12, W: width + 40, H: height + 14}, 16, ink.Fade(0.82))
		b.Bytes(note, x, rule+19+plain.LineHeight()/2, plain)
	}
	b.Since(mark).Scale(x, n.y, 1, curve.Overshoot(in)*curve.Smooth(out))
}
