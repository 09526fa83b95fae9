// Package garden draws the beds, the plants and the gardener, their light and shadows, and the signs over them.
package garden

import (
	"cmp"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/cast"
	"duskbloom/game/internal/view/fx"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/look"
	"duskbloom/game/internal/view/paint"
	"duskbloom/game/internal/view/query"
	"duskbloom/game/internal/view/scenery"
	"duskbloom/render/draw"
)

type vec = geom.Vec

// Garden is the beds, the plants and the gardener of one view.
type Garden struct {
	fx      *fx.Effects
	figures *cast.Figures
	beds    [sim.Beds]bed
	watered int // the bed that the can is poured on
	furrows curve.Pool[vec]
	casters draw.Batch // scratch, for what casts a shadow
}

// bed is the state of what is drawn about one bed, so that nothing pops into being.
type bed struct {
	shine       draw.Color      // of its plant's light
	alive, ripe curve.Toggle    // the plant shines, and its fruit more
	asked       curve.Toggle    // the pointer is on it
	creepers    [2]curve.Toggle // from the weed to its left, and to its right
	fed         float32         // 1 when dust has just landed, then falling
}

// New returns an empty garden.
func New(effects *fx.Effects, figures *cast.Figures) *Garden {
	return &Garden{fx: effects, figures: figures, furrows: make(curve.Pool[vec], 0, 48), casters: draw.Batch{Sprites: make([]draw.Sprite, 0, 2048)}}
}

// React notes which bed an event has fed or watered.
func (g *Garden) React(w *sim.World, e *sim.Event) {
	beside := e.Bed == sim.BedAt(w.Gardener.Prev.X) || e.Bed == sim.BedAt(w.Gardener.Pos.X)
	switch {
	case e.Type == sim.EventDustFeed:
		g.beds[e.Bed].fed = 1
	case e.Type == sim.EventWater && beside: // rain and the sprinkler water other beds too
		g.watered = e.Bed
	}
}

// Observe follows the garden through a tick of play.
func (g *Garden) Observe(w *sim.World) {
	g.observeVisitors(w)
	for i := range w.Plants {
		p, b := &w.Plants[i], &g.beds[i]
		if b.alive.On = p.Alive(); b.alive.On {
			b.shine = cast.Accent(p.Kind).Mix(paint.Gold, 0.4)
		}
		b.ripe.On = p.State == sim.Ripe && p.Kind.Family() == sim.FamilyBenign
		for side, neighbour := range [...]int{i - 1, i + 1} {
			b.creepers[side].On = p.Alive() && p.Choked && weedAt(w, neighbour)
			if b.creepers[side].On && query.Every(26, w, p.ID) {
				g.fx.Fire("spores", fx.Site{At: geom.Crown(&w.Plants[neighbour], neighbour), To: geom.Crown(p, i)})
			}
		}
	}
	for i := range w.Dust {
		g.fx.Fire("stardust", fx.Site{At: geom.Point(w.Dust[i].Prev)})
	}
	if w.Gardener.State == sim.Watering && w.Gardener.Progress() > 0.15 {
		x, y := g.figures.Spout()
		g.fx.Fire("pour", fx.Site{At: vec{x, y}, To: geom.Above(geom.Root(g.watered), 4)})
	}
}

func weedAt(w *sim.World, bed int) bool {
	return bed >= 0 && bed < sim.Beds && w.Plants[bed].Kind.Does(sim.Choke) && w.Plants[bed].Alive()
}

// Advance moves its animations on.
func (g *Garden) Advance(seconds float32) {
	g.furrows.Advance(seconds)
	for i := range g.beds {
		b := &g.beds[i]
		b.alive.Advance(seconds * 0.7)
		b.ripe.Advance(seconds * 0.7)
		b.asked.Advance(seconds * 5)
		b.creepers[0].Advance(seconds * 1.6)
		b.creepers[1].Advance(seconds * 1.6)
		curve.Drain(&b.fed, seconds*2.2)
	}
}

// Draw draws the garden, back to front.
func (g *Garden) Draw(f *paint.Frame) {
	if !f.HasGarden() || f.NoGarden {
		return
	}
	still := &f.List.Scenery
	mark := still.Mark()
	for i := range f.Beds {
		cast.Trellis(still, f.World, i)
		g.beds[i].asked.On = f.Hover.Ground && f.Hover.Bed == i && !f.NoSigns
		cast.Planter(f.Batch, f.World, i, g.beds[i].asked.Level, f.Time)
	}
	still.Since(mark).Light(cmp.Or(f.List.Ambient, draw.White))
	drawBeams(f)
	drawBossLinks(f)
	for i := range f.Plants {
		g.drawPlant(f, i)
	}
	for i := range g.beds {
		g.drawCreepers(f, i)
	}
	g.drawFurrows(f)
	if !sought(f) {
		g.drawGardener(f)
	}
}

// sought reports whether a player has to find the gardener.
func sought(f *paint.Frame) bool { return !f.NoSigns && f.Phase == sim.PhasePlaying }

// DrawPlayer draws the gardener that Draw leaves out during play, so that it can go before the tide and the gifts.
func (g *Garden) DrawPlayer(f *paint.Frame) {
	if f.HasGarden() && !f.NoGarden && sought(f) {
		g.drawGardener(f)
	}
}

// PointAtPlayer marks the gardener in a crowded garden.
func (g *Garden) PointAtPlayer(f *paint.Frame) {
	if !f.HasGarden() || f.NoGarden || !sought(f) || !crowded(f.World) {
		return
	}
	x, _ := f.Gardener.Lerp(f.Blend)
	over := vec{x + g.figures.Aside(), sim.FeetY - 152 + 3*curve.Sin(f.Time*4)}
	paint.Stamp(f.Batch, art.MarkYou, over, 0.8, 0, draw.White)
	if f.Clock < 6*sim.Second { // later it would be among the signs
		f.Write(f.Line().Message("{#over the gardener}You"), geom.Above(over, 35), 70, paint.Lettering(20, draw.White, draw.Centre))
	}
}

func (g *Garden) drawPlant(f *paint.Frame, bed int) {
	b, p := f.Batch, &f.Plants[bed]
	tint := paint.Gold.Fade(0.4 * g.beds[bed].fed)
	inReach := !f.NoSigns && f.Phase == sim.PhasePlaying && f.Gardener.Reach == bed
	if inReach {
		height := sim.RootY - cast.PlantTop(p)
		paint.Glow(b, geom.Above(geom.Root(bed), height/2), vec{68, height*0.55 + 30}, paint.Light(paint.Cream, 0.36+0.12*f.Pulse(1.2)))
		paint.Glow(b, geom.Root(bed), vec{72, 17}, paint.Light(paint.Cream, 0.8))
	}
	if !f.NoSigns && (f.Gardener.Errand == bed || f.Hover.Ground && f.Hover.Bed == bed) {
		paint.Put(b, art.LightHoop, geom.Above(geom.Root(bed), -3), vec{1.7, 0.42}, 0, paint.Light(paint.Cream, 0.8))
	}
	mark := b.Mark()
	g.figures.Plant(b, bed, tint)
	if g.beds[bed].ripe.On && scenery.Gloom(f.Hour) > 0 && !f.Night.On {
		b.Since(mark).Glow() // ripe fruit keeps its colour as the garden darkens
	}
	if inReach {
		paint.Outline(b, mark, paint.Edge{Width: 2.2, Colour: paint.Gold})
	}
}

// drawCreepers draws the runners with which weeds choke a bed's plant.
func (g *Garden) drawCreepers(f *paint.Frame, bed int) {
	b := f.Batch
	for side, creeper := range g.beds[bed].creepers {
		towards := float32(1 - 2*side)
		from := geom.Root(bed).Sub(vec{towards * sim.BedWidth, 0})
		quad := b.Atlas.Pictures[art.MarkCreeper].Quad
		mark := b.Mark()
		b.Crop(art.MarkCreeper, quad, curve.Smooth(creeper.Level), draw.White)
		b.Since(mark).Scale(0, 0, towards, 1+0.08*curve.Sin(f.Time*3+float32(bed))).Move(from.X(), from.Y())
	}
}

// drawGardener sets the gardener apart from any garden: on a pool of light, with the plants behind it shaded,
// a dark edge inside a white one, and no dimming by the dusk. In a crowded garden it has a third edge, and a pointer overhead.
func (g *Garden) drawGardener(f *paint.Frame) {
	b, gardener := f.Batch, &f.Gardener
	x, _ := gardener.Lerp(f.Blend)
	chest := vec{x, sim.FeetY - 55}
	charge := look.BuiltIn("booster").Accent.Color
	if sought(f) {
		mark := b.Mark()
		paint.Glow(b, vec{x, sim.FeetY}, vec{70, 20}, paint.Flame(paint.Cream, 1))
		b.Since(mark).Glow()
	}
	if gardener.Boosted {
		paint.Glow(b, chest, vec{60, 74}, paint.Light(charge, 0.4+0.2*f.Pulse(1.5)))
	}
	mark := b.Mark()
	if g.figures.Gardener(b, gardener, x); sought(f) {
		if crowded(f.World) {
			paint.Outline(b, mark, paint.Edge{Width: 10.5, Colour: paint.Ink}, paint.Edge{Width: 6.8, Colour: draw.White}, paint.Edge{Width: 2.2, Colour: paint.Ink})
		} else {
			paint.Outline(b, mark, paint.Edge{Width: 6.4, Colour: draw.White}, paint.Edge{Width: 2.6, Colour: paint.Ink})
		}
		b.Since(mark).Glow()
	}
	if gardener.Boosted {
		for i := range 3 {
			angle := f.Time*3.2 + float32(i)*geom.Turn/3
			at := chest.Add(vec{48 * curve.Cos(angle), 14*curve.Sin(angle) + 10*curve.Cos(angle)})
			paint.Stamp(b, art.MarkBolt, at, 0.8+0.2*curve.Sin(angle), 0.2, charge.Fade(curve.Ramp(-0.8, -0.3, curve.Sin(angle))))
		}
	}
}

// crowded goes by the planted beds, which stay the same all day, so that nothing flickers as plants come and go.
func crowded(w *sim.World) bool {
	planted := 0
	for bed := range w.Beds {
		if w.Beds[bed].Kept() {
			planted++
		}
	}
	return planted > sim.Beds/2
}

// observeVisitors shows what creatures are doing to the garden.
func (g *Garden) observeVisitors(w *sim.World) {
	const furrowSeconds = 1.8
	for i := range w.Creatures {
		c := &w.Creatures[i]
		at := geom.Point(c.Pos)
		switch {
		case c.Kind.Does(sim.Abduct) && c.State == sim.Feeding && c.Bed != sim.NoBed && query.Every(3, w, c.ID):
			g.fx.Fire("lift", fx.Site{At: geom.Crown(&w.Plants[c.Bed], c.Bed), To: geom.Above(at, -16), Colour: paint.Aqua})
		case c.Kind.Does(sim.Pollinate) && c.CargoDust > 0 && query.Every(6, w, c.ID):
			g.fx.Fire("stardust", fx.Site{At: geom.Above(at, -14)})
		case c.Kind.Does(sim.Burrow) && c.Pos.X != c.Prev.X && query.Every(5, w, c.ID):
			g.furrows.Add(at.Add(vec{g.fx.Jitter(4), g.fx.Jitter(3)}), 0, furrowSeconds)
		case c.Kind.Does(sim.Burrow) && c.State == sim.Feeding && query.Every(18, w, c.ID):
			g.fx.Fire("soil", fx.Site{At: at})
		}
	}
}

// drawFurrows shows the earth that burrowers have turned.
func (g *Garden) drawFurrows(f *paint.Frame) {
	for i := range g.furrows {
		furrow := &g.furrows[i]
		size := 1.3 * curve.Overshoot(curve.Ramp(0, 0.2, furrow.Age)) * (1 - curve.Ease(0.4, 1, furrow.Progress()))
		paint.Put(f.Batch, art.BitClod, furrow.Item, vec{size * 1.3, size * 0.8}, 0.4*curve.Sin(furrow.Item.X()), paint.Loam)
	}
}

// drawBeams draws the UFOs' lights: a searching one, and the beam that lifts a fruit.
func drawBeams(f *paint.Frame) {
	for i := range f.Creatures {
		c := &f.Creatures[i]
		if !c.Kind.Does(sim.Abduct) {
			continue
		}
		at := f.Place(&c.Body)
		switch {
		case c.State == sim.Feeding && c.Bed != sim.NoBed:
			drawTractorBeam(f, c.Bed, at, 130, curve.Arrive(curve.Ramp(0, 0.3, c.Since.Seconds())))
		case c.State == sim.Hunting, c.State == sim.Roaming:
			paint.Put(f.Batch, art.LightBeam, at, vec{1, 1.1}, 0.4*curve.Sin(f.Time*2.4), paint.Light(paint.Aqua, 0.45*curve.Ramp(0, 0.3, c.Since.Seconds())))
		}
	}
}

// drawTractorBeam draws a beam of some width that has come a share of the way down to a bed's plant.
func drawTractorBeam(f *paint.Frame, bed int, at vec, width, share float32) {
	way := geom.Above(geom.Crown(&f.Plants[bed], bed), -70).Sub(at).Mul(share)
	paint.Put(f.Batch, art.LightBeam, at, vec{width / paint.BeamWidth, way.Len() / paint.BeamLength}, geom.Heading(way)-geom.Turn/4, paint.Light(paint.Aqua, 0.9))
	for i := range 4 {
		t := 1 - curve.Fract(f.Time*0.9+float32(i)/4)
		hoop := width * curve.Lerp(0.15, 0.45, t) / paint.HoopRadius
		paint.Put(f.Batch, art.LightHoop, at.Add(way.Mul(t)), vec{hoop, hoop * 0.26}, 0, paint.Light(paint.Aqua, curve.Hump(t)))
	}
}

// drawBossLinks shows a boss's hold on the garden: a beam on the crop that it is after, and a cane to each weed that keeps it shut.
func drawBossLinks(f *paint.Frame) {
	m := f.Boss()
	if m == nil {
		return
	}
	at := f.Place(&m.Body)
	switch {
	case m.Bed == sim.NoBed:
	case m.State == sim.Feeding:
		drawTractorBeam(f, m.Bed, at, 190, 1)
	case m.State == sim.Hunting:
		paint.Put(f.Batch, art.LightBeam, at, vec{1.4, 2}, geom.Heading(geom.Root(m.Bed).Sub(at))-geom.Turn/4, paint.Light(paint.Aqua, 0.4))
	}
	for bed := range f.Plants {
		if p := &f.Plants[bed]; p.Kind.Does(sim.Choke) && p.Alive() && p.Charge > 0 {
			weed, grown := geom.Crown(p, bed), curve.Ramp(0, 0.5, p.Age.Seconds())
			f.Batch.Line(weed.X(), weed.Y(), at.X(), at.Y(), 7, look.OfKind(m.Kind).Trail.Debris.Fade(grown))
			paint.DottedLine(f.Batch, art.BriarThorn, weed, at, 24, f.Time*2, 0.9, paint.Acid.Fade(grown))
		}
	}
}
