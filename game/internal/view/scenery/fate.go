package scenery

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// drawFires draws smoke over each ruined district, and flames in the worst.
func (s *Scenery) drawFires(list *draw.List) {
	const flames = 3
	puffs := 7 - 3*curve.If(s.now.Lean)
	b, clock := &list.World, s.now.Clock
	for i := range s.districts {
		d := &s.districts[i]
		smoke, fire := curve.Ease(0.3, 0.9, d.ruin), d.fire()
		if smoke == 0 {
			continue
		}
		edge := b.Atlas.Pictures[s.land.districts[i].scar(foot)].Quad
		seat := site(i).Add(mgl32.Vec2{s.land.districts[i].beaconX / 2, edge.Y + edge.H*0.6})
		for puff := range int(puffs) {
			n, age := cycle(clock/5.5 + float32(puff)/puffs + chance(i, 0))
			size := 0.5 + age*(0.9+0.7*s.blaze)
			b.Add(draw.Sprite{
				Picture: art.LifeSmoke, X: seat.X() + (50+60*s.blaze)*age*age + 14*(chance(n, puff)-0.5), Y: seat.Y() - age*(115+130*s.blaze*(0.4+chance(i, 1))),
				ScaleX: size, ScaleY: size, Angle: age + float32(puff),
				Color: fireGlow.Mix(draw.Hex(0x1E1430), curve.Ease(-0.2, 0.3, age+1-fire)).Fade(0.5 * smoke * curve.Ease(0, 0.12, age) * curve.Ease(1, 0.3, age)),
			})
		}
		if fire == 0 {
			continue
		}
		flicker := 0.85 + 0.1*curve.Sin(clock*9+float32(i)) + 0.05*curve.Sin(clock*23)
		list.Light(draw.Light{X: seat.X(), Y: seat.Y(), Radius: 130, Color: draw.Hex(0xFF9048), Strength: fire * flicker})
		b.Place(art.LifeGlow, seat.X(), seat.Y(), 1.4+0.8*s.blaze, fireGlow.Fade(fire*(0.3+0.35*s.blaze)).Additive())
		for flame := range flames {
			lick := curve.Sin(clock*(7+3*chance(i, flame)) + float32(flame*2))
			size := fire * (0.35 + 0.45*chance(i, flame+3)) * (1 + 0.9*s.blaze*chance(flame, i))
			b.Add(draw.Sprite{
				Picture: art.LifeFlame, X: seat.X() + float32(flame-1)*(8+(14+22*s.blaze)*chance(i, flame+6)), Y: seat.Y() + 4 + 12*chance(i, flame+9),
				ScaleX: size * (1 - 0.1*lick) * float32(1-(i+flame)%2*2), ScaleY: size * (1 + 0.15*lick), Angle: 0.1 * curve.Sin(clock*3+float32(flame+i)),
				Color: draw.White.Fade(0.75 + 0.25*s.blaze),
			})
		}
	}
}

// drawSkyLanterns sends them up from a city that has won.
func (s *Scenery) drawSkyLanterns(b *draw.Batch) {
	const lanterns, climbSeconds = 60, 14
	if s.revel == 0 {
		return
	}
	for i := range lanterns {
		if n, age := cycle(s.revel/climbSeconds - chance(i, 0)); n >= 0 {
			x := sim.Width*chance(i, n+2) + 50*age + 7*curve.Sin(s.revel*0.8+float32(i))
			near := chance(i, 1)
			b.Place(art.LifeLantern, x, 490-age*(300+160*near), 0.6+0.9*near*near, draw.White.Fade(curve.Ease(0, 0.04, age)*curve.Ease(1, 0.7, age)))
		}
	}
}
