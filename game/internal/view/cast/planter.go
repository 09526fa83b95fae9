package cast

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
)

// planters are what a kept bed is built of, from level 1 up.
var planters = [...]struct {
	back, box draw.Picture
	lamps     []mgl32.Vec2 // those on the right; the left mirrors them
}{
	{box: art.PlanterWooden},
	{box: art.PlanterStoneBed, lamps: []mgl32.Vec2{{54.5, -39}}},
	{back: art.PlanterArch, box: art.PlanterGilded, lamps: []mgl32.Vec2{{55, -48}}},
}

// trellis draws what stands behind a kept bed.
func (p pen) trellis(level int) {
	if level > 0 {
		p.lit(draw.Hex(0xE4DCE0)).wear(look.Part(planters[min(level, len(planters))-1].back))
	}
}

// planter draws a kept bed.
func (p pen) planter(level int, t float32) {
	if level < 1 {
		return
	}
	built := &planters[min(level, len(planters))-1]
	p.put(built.box)
	for i, lamp := range built.lamps {
		for _, side := range sides {
			flicker := curve.Sin(t*5 + 2*side + float32(i))
			wick := p.mirror(side).to(lamp)
			wick.at(0, -6).glow(20, sunberryGold, 0.35+0.08*flicker)
			wick.squash(0.06 * flicker).scale(0.85).put(art.PlanterLamp)
		}
	}
}

// stars counts a kept bed's level.
func (p pen) stars(level int) {
	for n := range level {
		p.at(8.5*float32(2*n+1-level), 20).put(art.PlanterStar)
	}
}

// tags show what a kept bed regrows, and its scion.
func (p pen) tags(stock, scion *sim.Kind) {
	for i, kind := range [...]*sim.Kind{stock, scion} {
		if tag := p.at(sides[i]*39, 30).turn(sides[i] * 0.12); kind != nil {
			tag.put(art.PlanterTag)
			tag.at(0, -22).scale(0.5).put([...]draw.Picture{Fruit(kind), Gift(kind)}[i])
		}
	}
}

// planterShade sets a bed back from its plant.
var planterShade = draw.Hex(0xB4A8CC)

// Trellis draws what stands behind a bed of the field, which never moves.
func Trellis(b *draw.Batch, w *sim.World, bed int) {
	newPen(b, sim.BedX(bed).Float(), sim.RootY).lit(planterShade).trellis(w.Beds[bed].Level)
}

// Planter draws what a bed of the field is built of, which is nothing if it is wild. Its stars and tags show as far as labelled says, from 0 to 1.
func Planter(b *draw.Batch, w *sim.World, bed int, labelled, clock float32) {
	p, kept := newPen(b, sim.BedX(bed).Float(), sim.RootY), &w.Beds[bed]
	if p.lit(planterShade).planter(kept.Level, clock+float32(bed)); kept.Level > 0 && labelled > 0 {
		p.fade(labelled).stars(kept.Level)
		p.fade(labelled).tags(kept.Kind, kept.Scion)
	}
}

// Bed draws a bed of a level with its plant ripe, rooted at x, y. Level 0 is a wild bed, which may have no kind. The scion may be nil.
func Bed(b *draw.Batch, kind, scion *sim.Kind, level int, x, y, scale, clock float32) {
	t := clock + x/200
	newPen(b, x, y).scale(scale).glancing(t, 200*scale).bedOnShow(kind, scion, level, showOff(t))
}

// SleepingBed is [Bed] at night, with its plant asleep.
func SleepingBed(b *draw.Batch, kind, scion *sim.Kind, level int, x, y, scale, clock float32) {
	newPen(b, x, y).scale(scale).bedOnShow(kind, scion, level, plantPose{t: 0.6*clock + x/200, growth: 1, bloom: 1, side: 1, ready: 1, sleep: 1})
}

func (p pen) bedOnShow(kind, scion *sim.Kind, level int, s plantPose) {
	mark := p.batch.Mark()
	if level < 1 {
		p.put(art.PlanterWild)
	}
	p.trellis(level)
	if p.planter(level, s.t); level > 0 {
		p.stars(level)
		p.tags(kind, scion)
	}
	if l := look.OfKind(kind); l.Form == look.Plant {
		s.rank, s.graft.scion = rankOf(level), scionLook(scion)
		p.plant(l, s)
	}
	art.Miniatures(p.batch.Since(mark))
}

// Packet draws a packet of a kind's seed, centred on x, y. It is three quarters as wide as it is high.
func Packet(b *draw.Batch, kind *sim.Kind, x, y, height, clock float32) {
	const paperHeight = 135
	mark := b.Mark()
	p := newPen(b, x, y).scale(height / paperHeight)
	p.put(art.PacketPaper)
	p.lit(Accent(kind)).put(art.PacketPrint)
	art.Miniatures(b.Since(mark))
	Portrait(b, kind, x, y, 0.66*height, clock)
}
