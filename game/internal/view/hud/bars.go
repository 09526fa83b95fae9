package hud

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/paint"
	"duskbloom/game/internal/view/query"
	"duskbloom/render/draw"
)

const lossHolds = 0.6 // seconds for which a bar shows what it has just lost, before that drains

// healthBar drops at once and trails its loss; it fills as each repair lands.
type healthBar struct {
	place          draw.Rect
	value, most    int
	fill, trail    float32 // shares of the bar
	hold           float32
	struck, mended float32 // 1 at the moment, then falling
}

func (r *healthBar) share(value int) float32 {
	return curve.Ramp(0, float32(max(r.most, 1)), float32(value))
}

func (r *healthBar) settle() { r.fill, r.trail = r.share(r.value), r.share(r.value) }

func (r *healthBar) advance(seconds float32, inFlight int) {
	if share := r.share(r.value); share < r.fill {
		r.fill, r.hold = share, lossHolds
	} else if landed := r.share(r.value - inFlight); landed > r.fill {
		r.fill = min(landed, curve.Approach(r.fill, landed+0.01, 8, seconds))
	}
	if curve.Drain(&r.hold, seconds); r.hold == 0 {
		r.trail = curve.Approach(r.trail, r.fill-0.01, 4, seconds)
	}
	r.trail = max(r.trail, r.fill)
	curve.Drain(&r.struck, seconds*2.5)
	curve.Drain(&r.mended, seconds*2.5)
}

// tip returns where the bar ends now.
func (r *healthBar) tip() vec { return vec{r.place.X + r.place.W*r.fill, r.place.Y + r.place.H/2} }

func (r *healthBar) draw(b *draw.Batch, colour draw.Color) {
	inside := emptyBar(b, r.place, paint.Rim.Mix(paint.Cream, r.mended).Mix(paint.Danger, r.struck))
	b.Crop(art.MarkBar, inside, r.trail, paint.Danger.Mix(paint.Cream, curve.If(colour == paint.Danger)))
	b.Crop(art.MarkBar, inside, min(r.fill, r.share(r.value)), colour.Mix(draw.White, 0.7*r.mended))
}

// emptyBar draws an empty bar, and returns the room inside it.
func emptyBar(b *draw.Batch, r draw.Rect, edge draw.Color) draw.Rect {
	art.Plate(b, r.Inset(-1.5), r.H/2+1.5, edge)
	art.Plate(b, r, r.H/2, paint.Ink)
	return r.Inset(3)
}

func (h *HUD) drawCityHealth(f *paint.Frame) {
	b, bar := f.Batch, &h.city
	r, hunger := bar.place, query.HungerDamage(f.World)
	x, y := r.Centre()
	mark := b.Mark()
	bar.draw(b, draw.Hex(0xD8304E).Mix(draw.Hex(0x36B48C), curve.Ramp(query.LowShare, 0.55, bar.fill)))
	drawLostDistricts(f, r, f.AtRisk()*int(curve.If(hunger > 0)))
	f.Write(f.Line().Add("0"), vec{r.X - 10, y}, 50, paint.Lettering(paint.SmallText, paint.Ash, draw.Right))
	f.Write(f.Line().Message("City {health}", paint.Amount("health", bar.value)), vec{x, y}, r.W-20, paint.Lettering(paint.SmallText, paint.Cream, draw.Centre))
	f.Write(f.Line().Number(bar.most), vec{r.X + r.W + 10, y}, 50, paint.Lettering(paint.SmallText, paint.Ash, draw.Left))

	line := f.Line()
	switch {
	case hunger >= bar.value && hunger > 0 && !f.Options.Unfallable:
		line = line.Message("The city would starve")
	case hunger > 0 && f.AtRisk() > 0:
		line = line.Plural(text.Plural{"{count} district empties if unfed", "{count} districts empty if unfed"}, f.AtRisk())
	case hunger > 0:
		line = line.Message("-{loss} if unfed", paint.Amount("loss", hunger))
	case h.lowHealth.On, h.playing && bar.share(bar.value) <= query.LowShare: // as it may be when districts have emptied
		line = line.Message("In danger!")
	}
	if len(line) > 0 {
		at := vec{x, y + captionY - hudY}
		if f.Options.Mode == sim.ModeExhibit {
			at = geom.Above(vec{x, y}, captionY-hudY)
		}
		f.Tag(line, at, r.W+110, paint.Lettering(paint.SmallText+2, draw.White, draw.Centre), paint.Danger.Mix(paint.Ink, 0.25+0.2*f.Pulse(1.2)))
	}
	if !f.NoShake {
		b.Since(mark).Move(6*bar.struck*bar.struck*curve.Sin(f.Time*55), 0)
	}
}

// drawLostDistricts blocks the end of the city's bar with a dark house for each district that has emptied, and before them lights those at risk.
func drawLostDistricts(f *paint.Frame, bar draw.Rect, atRisk int) {
	inside, lost := bar.Inset(3), f.City.Emptied()
	width := inside.W / sim.Beds
	if lost > 0 {
		art.Plate(f.Batch, draw.Rect{X: inside.X + inside.W - width*float32(lost), Y: inside.Y, W: width * float32(lost), H: inside.H}, 7, draw.Hex(0x4A4462))
	}
	for i := range lost + atRisk {
		at, colour := vec{inside.X + inside.W - width*(float32(i)+0.5), inside.Y + inside.H/2}, paint.Ink
		if i >= lost {
			colour = paint.Warning.Mix(paint.Cream, 0.7*f.Pulse(1.2))
		}
		paint.Stamp(f.Batch, art.MarkHouse, at, 0.95, 0, colour)
	}
}

// DrawDistrictsAtRisk hangs the bar's lit house over each district that would empty, through a day's last seconds.
func DrawDistrictsAtRisk(f *paint.Frame) {
	const roofY = 405
	level := curve.Ramp(sim.LastSeconds, sim.LastSeconds-0.4, f.TimeLeft().Seconds())
	if level == 0 || query.HungerDamage(f.World) == 0 || f.NoSigns || !f.Shows(paint.Ration) {
		return
	}
	for district := range sim.Beds {
		if at := (vec{geom.Root(district).X(), roofY}); f.Endangered(district) {
			paint.Glow(f.Batch, geom.Above(at, -70), vec{84, 110}, paint.Light(paint.Warning, level*(0.4+0.3*f.Pulse(1.2))))
			paint.Stamp(f.Batch, art.MarkHouse, at, 2*level, 0, paint.Ink)
			paint.Stamp(f.Batch, art.MarkHouse, at, 1.5*level, 0, paint.Warning.Mix(paint.Cream, 0.7*f.Pulse(1.2)))
		}
	}
}

// drawLowHealth reddens the screen's sides while the city is in danger, and for a moment at each impact.
func (h *HUD) drawLowHealth(f *paint.Frame) {
	const depth = 64
	b, seen := f.Batch, f.List.Visible()
	strength := h.lowHealth.Level * (0.25 + 0.3*f.Pulse(1.2))
	if !f.NoFlashes {
		strength = max(strength, 0.6*h.city.struck)
	}
	if strength == 0 {
		return
	}
	for range 2 {
		b.Stretch(art.LightEdge, draw.Rect{X: seen.X - 6, Y: seen.Y - 40, W: depth, H: seen.H + 80}, paint.Light(paint.Danger, strength))
	}
	b.Since(b.Mark()-1).Scale(sim.Width/2, 0, -1, 1)
}

// bossBar is the health of the boss in the sky, or of the last, as its bar fades.
type bossBar struct {
	health  healthBar
	shown   curve.Toggle
	glanced float32      // 1 when a shot has just done nothing, then falling
	left    curve.Toggle // of the boss, where there is more room
}

func (r *bossBar) follow(w *sim.World) {
	m := w.Boss()
	if r.shown.On = m != nil; r.shown.On {
		r.health.value, r.health.most = m.Health, m.MaxHealth
		if x := m.Pos.X.Float(); x < sim.Width/3 || x > sim.Width*2/3 {
			r.left.On = x > sim.Width/2
		}
	} else if w.Today.Broken {
		r.health.value = 0
	}
}

func (r *bossBar) advance(seconds float32) {
	r.health.advance(seconds, 0)
	r.shown.Advance(seconds * 2)
	r.left.Advance(seconds * 3)
	curve.Drain(&r.glanced, seconds*1.2)
}

// draw hangs the boss's health beside it, clear of what it sheds, cut into its phases, with a lock while a shot would not hurt it.
func (r *bossBar) draw(f *paint.Frame) {
	const width, height = 150, 14
	if r.shown.Level == 0 || f.HideTargets {
		return
	}
	b, m := f.Batch, f.Boss()
	if m != nil {
		radius := m.Radius.Float()
		at := f.Place(&m.Body).Add(vec{(1.35*radius + 110) * (1 - 2*curve.Smooth(r.left.Level)), -0.8 * radius})
		x, y := mgl32.Clamp(at.X(), width, sim.Width-width), mgl32.Clamp(at.Y(), captionY+36, sim.ImpactY-40)
		r.health.place = draw.Rect{X: x - width/2, Y: y - height/2, W: width, H: height}
	}
	box := r.health.place
	x, y := box.Centre()
	mark := b.Mark()
	if m != nil { // a thread ties the bar to its boss
		at := f.Place(&m.Body)
		end := vec{mgl32.Clamp(at.X(), box.X, box.X+box.W), y}
		rim := geom.Between(at, end, curve.Unit(1.1*m.Radius.Float()/max(end.Sub(at).Len(), 1)))
		b.Line(end.X(), end.Y(), rim.X(), rim.Y(), 2.5, paint.Ash)
	}
	r.health.draw(b, paint.Danger)
	for i := float32(1); i < sim.BossStages; i++ {
		notch := box.X + 3 + (box.W-6)*i/sim.BossStages
		b.Line(notch, box.Y, notch, box.Y+box.H, 3, paint.Ink)
	}
	if m != nil && !m.Open() {
		paint.Stamp(b, art.IconLock, vec{x, y}, 0.62+0.4*r.glanced*r.glanced, 0, draw.White)
	}
	if advice := r.advice(f, m); advice != "" {
		f.Tag(f.Line().Message(advice), vec{x, y + 26}, 2*width-24, paint.Lettering(paint.SmallText, paint.Cream.Mix(paint.Warning, r.glanced), draw.Centre), paint.Ink)
	}
	size := curve.Arrive(r.shown.Level)
	b.Since(mark).Scale(x, y, size, size)
	f.HoldText(b, mark)
}

// advice says what to do about a boss now, and in time that a finale must be broken.
func (r *bossBar) advice(f *paint.Frame, m *sim.Meteor) text.Message {
	switch {
	case m == nil:
	case m.Shut:
		return describe.Shut(m.Kind)
	case !m.Open():
		return "Wait for its shield to drop"
	case query.MustBreak(f.World, m.Kind) && f.DayProgress() > 0.5:
		return "Beat it today, or lose"
	default:
		return "Hit it now!"
	}
	return ""
}
