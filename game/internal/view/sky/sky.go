// Package sky draws what flies: meteors and their trails, creatures and stardust, and the hints of where each is going.
package sky

import (
	"slices"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/cast"
	"duskbloom/game/internal/view/fx"
	"duskbloom/game/internal/view/geom"
	"duskbloom/game/internal/view/look"
	"duskbloom/game/internal/view/paint"
	"duskbloom/game/internal/view/query"
	"duskbloom/render/draw"
)

type vec = geom.Vec

// Sky is the meteors and the creatures of one view.
type Sky struct {
	fx      *fx.Effects
	figures *cast.Figures
	trails  []trail
}

// New returns an empty sky.
func New(effects *fx.Effects, figures *cast.Figures) *Sky {
	return &Sky{effects, figures, make([]trail, 0, 2*sim.MaxMeteors)}
}

// React sets off the effects that start where a meteor was last seen.
func (s *Sky) React(w *sim.World, e *sim.Event) {
	switch {
	case e.Type == sim.EventRain:
		from := geom.Point(e.Pos)
		if t := s.findTrail(e.ID); t != nil {
			from = geom.Point(t.meteor.Pos)
		}
		s.fx.Fire("rain", fx.Site{At: from, To: geom.Root(e.Bed)})
	case e.Type == sim.EventDayEnd && len(w.Meteors) == 0: // night has cleared the sky
		for i := range s.trails {
			if t := &s.trails[i]; t.flying {
				s.fx.Fire("ripen", fx.Site{At: geom.Point(t.meteor.Pos), Colour: paint.Gold})
			}
		}
	}
}

// Observe follows the meteors through a tick.
func (s *Sky) Observe(w *sim.World) {
	for i := range s.trails {
		s.trails[i].flying = false
	}
	for i := range w.Meteors {
		m := &w.Meteors[i]
		t := s.trailOf(m)
		if t.meteor.Shut && !m.Shut && m.Age > sim.Second { // a boss has opened
			s.fx.Shockwave(geom.Point(m.Pos), 2*m.Radius.Float(), paint.Cream)
		}
		t.follow(m, len(w.Meteors))
		if fire := &look.OfKind(m.Kind).Trail; w.Phase == sim.PhasePlaying && m.Pos.Y > sim.Px(2*sim.SkyTop) && query.Every(7, w, m.ID) {
			s.fx.Fire(fire.Wake, fx.Site{At: t.behind(2 * geom.BodyRadius(m)), Colour: fire.Colour.Mix(fire.Core.Color, 0.7)})
		}
	}
}

// DrawBoss draws it, if there is one. It never wraps, however far its tail reaches.
func (s *Sky) DrawBoss(f *paint.Frame) { s.drawLayer(f, bossLayer, false) }

// DrawMeteors draws the others, and the guards' shots. Raised says that DrawMeteorsOnTop will follow.
func (s *Sky) DrawMeteors(f *paint.Frame, raised bool) {
	b := f.Batch
	mark := b.Mark()
	for i := range f.Shots {
		shot := &f.Shots[i]
		at, angle := f.Place(&shot.Body), geom.Heading(geom.Point(shot.Vel))
		paint.Ribbon(b, at.Sub(geom.Polar(angle, 64)), at.Add(geom.Polar(angle, 10)), 9, paint.Light(paint.Mint, 0.8))
		paint.Stamp(b, art.BitDrop, at, 1.9, angle, paint.Ink)
		paint.Stamp(b, art.BitDrop, at.Add(geom.Polar(angle, 1)), 1.5, angle, paint.Mint)
	}
	s.drawLayer(f, commonLayer, raised)
	s.drawLayer(f, hoverLayer, raised)
	paint.Wrap(b, mark)
}

// DrawMeteorsOnTop draws their bodies again, over the particles and the banners.
func (s *Sky) DrawMeteorsOnTop(f *paint.Frame) {
	b, seen := f.Batch, f.List.Visible()
	if len(f.Meteors) > 0 && seen != (draw.Rect{W: sim.Width, H: sim.Height}) {
		b.Clip(draw.Rect{W: sim.Width, H: sim.Height})
		defer b.Unclip()
	}
	all := b.Mark()
	for _, wanted := range [...]int{commonLayer, hoverLayer} {
		for i := range f.Meteors {
			if m := &f.Meteors[i]; layer(f, m) == wanted && f.Clearance(f.Place(&m.Body).Y(), 1) > 0 {
				mark := b.Mark()
				s.drawMeteor(f, m)
				b.Sprites = slices.Delete(b.Sprites, mark, bodySince(b, mark)) // those are in the world already
			}
		}
	}
	paint.Wrap(b, all)
	b.Since(all).Move(f.List.ShakeX, f.List.ShakeY)
}

// bodySince returns where a meteor's body begins, after the light and shade behind it.
func bodySince(b *draw.Batch, mark int) int {
	return mark + max(slices.IndexFunc(b.Since(mark), func(s draw.Sprite) bool { return s.Color.A == 255 }), 0)
}

func (s *Sky) drawLayer(f *paint.Frame, wanted int, raised bool) {
	for i := range f.Meteors {
		if m := &f.Meteors[i]; layer(f, m) == wanted {
			mark := f.Batch.Mark()
			s.drawMeteor(f, m)
			// Only the bloom has a use for a body that will be drawn again, and a tall screen, where that copy is cut off at the field's top.
			if raised && f.LowQuality && f.List.Visible().Y == 0 && f.Clearance(f.Place(&m.Body).Y(), 1) > 0 {
				f.Batch.Sprites = f.Batch.Sprites[:bodySince(f.Batch, mark)]
			}
		}
	}
}

// The order in which meteors are drawn: a boss behind what it sheds, and the one that a click would hit in front.
const (
	bossLayer = iota
	commonLayer
	hoverLayer
)

func layer(f *paint.Frame, m *sim.Meteor) int {
	switch {
	case m.MaxHealth > 0:
		return bossLayer
	case m.ID == f.Hover.ID:
		return hoverLayer
	}
	return commonLayer
}

func (s *Sky) drawMeteor(f *paint.Frame, m *sim.Meteor) {
	b, at, mark := f.Batch, f.Place(&m.Body), f.Batch.Mark()
	if m.Slowed && m.MaxHealth == 0 { // a rim of ice, since its flame has sunk
		paint.Stamp(b, draw.Disc, at, geom.BodyRadius(m)*2.5, 0, paint.Ink)
		paint.Stamp(b, draw.Disc, at, geom.BodyRadius(m)*2.35, 0, paint.Aqua.Mix(paint.DeepWater, 0.5))
	} else if boss := f.Boss(); boss != nil && boss != m { // a dark ground, or rock on rock would be lost
		over := curve.Ramp(boss.Radius.Float()*2.7, boss.Radius.Float()*2.2, at.Sub(f.Place(&boss.Body)).Len())
		paint.Stamp(b, draw.Disc, at, geom.BodyRadius(m)*2.75, 0, paint.Ink.Fade(0.85*over))
	}
	s.figures.Meteor(b, m, at.X(), at.Y(), f.Tint(m.ID))
	if size := nearness(f, m); size < 1 {
		b.Since(mark).Scale(at.X(), at.Y(), size, size)
	}
}

// nearness returns the scale of a meteor, which is only a spark until it has passed the HUD.
func nearness(f *paint.Frame, m *sim.Meteor) float32 {
	const spark = 3
	height := m.Radius.Float() * curve.Lerp(0.8, 1.5, curve.If(m.MaxHealth > 0)) // a boss has its shield round it
	return max(spark/height, f.Clearance(f.Place(&m.Body).Y(), height))
}

// DrawCreatures draws the harmless creatures, or the others.
func (s *Sky) DrawCreatures(f *paint.Frame, harmless bool) {
	for i := range f.Creatures {
		c := &f.Creatures[i]
		if c.Kind.Traits().Harmless != harmless {
			continue
		}
		at := f.Place(&c.Body)
		if !c.Kind.Does(sim.Burrow) {
			paint.Glow(f.Batch, at, vec{54, 36}, paint.Light(cast.Accent(c.Kind), 0.3))
		}
		mark := f.Batch.Mark()
		if s.figures.Creature(f.Batch, c, at.X(), at.Y(), f.Tint(c.ID)); c.Kind.Does(sim.Burrow) && !f.NoSigns { // or it is lost among the plants
			paint.Outline(f.Batch, mark, paint.Edge{Width: 3.5, Colour: paint.Danger})
		}
	}
}

// DrawDust draws each pinch of stardust on its way down.
func DrawDust(f *paint.Frame) {
	for i := range f.Dust {
		d := &f.Dust[i]
		at := f.Place(&d.Body)
		paint.Ribbon(f.Batch, at.Sub(geom.Point(d.Vel).Mul(9)), at.Add(geom.Point(d.Vel).Mul(2)), 13, paint.Light(paint.Gold, 0.8))
		paint.Glow(f.Batch, at, vec{30, 30}, paint.Light(paint.Gold, 0.8))
		paint.Stamp(f.Batch, art.BitStar, at, 1.9, f.Time*5, paint.Cream)
	}
}
