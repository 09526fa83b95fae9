package scenery

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// The districts with moving parts.
const (
	harbour = 0
	mills   = 3
)

var (
	lighthouseLamp = mgl32.Vec2{-12, -129}
	rotors         = [...]struct {
		hub          mgl32.Vec2
		scale, speed float32
	}{{mgl32.Vec2{-18, -108}, 1, 0.5}, {mgl32.Vec2{32, -80}, 0.72, 0.75}}
)

// glowRadius is that of art.LifeGlow at scale 1.
const glowRadius = 32

// spark draws a point of light in its halo.
func spark(b *draw.Batch, at mgl32.Vec2, radius float32, c draw.Color) {
	b.Place(art.LifeGlow, at.X(), at.Y(), radius*6/glowRadius, c.Fade(0.5).Additive())
	b.Circle(at.X(), at.Y(), radius, c)
}

// drawCityLife draws beacons, the lighthouse's beam, the mills' rotors and the tram.
func (s *Scenery) drawCityLife(b *draw.Batch) {
	clock := s.now.Clock
	for i := range s.districts {
		if standing := s.districts[i].built[crown]; standing > 0.9 {
			pulse := 0.65 + 0.35*curve.Sin(clock*(1.2+chance(i, 7))+float32(i))
			spark(b, site(i).Add(plans[i].beacon), 1.4, lamplight.Fade(pulse*curve.Ease(0.9, 1, standing)))
		}
	}

	if power := s.districts[harbour].power() * s.districts[harbour].built[crown]; power > 0 {
		lamp, turn := site(harbour).Add(lighthouseLamp), clock*0.55+1
		beam := lamplight.Fade(power * (0.25 + 0.35*s.light.night)).Additive()
		b.Add(draw.Sprite{Picture: art.LifeRay, X: lamp.X(), Y: lamp.Y(), ScaleX: curve.Sin(turn), ScaleY: 1, Color: beam})
		b.Place(art.LifeGlow, lamp.X(), lamp.Y(), 0.6+0.3*curve.Ease(0.7, 1, curve.Cos(turn)), beam)
	}

	for _, r := range rotors {
		hub := site(mills).Add(r.hub)
		b.Add(draw.Sprite{
			Picture: art.LifeRotor, X: hub.X(), Y: hub.Y(), ScaleX: r.scale, ScaleY: r.scale, Angle: clock * r.speed,
			Color: s.light.walls.Fade(curve.Ease(0.8, 1, s.districts[mills].built[crown])), Tint: s.light.at(0.2).Fade(0.3),
		})
	}

	const cars, carLength, railY = 3, 23, shoreY - 14
	_, run := cycle(clock/46 + 0.3)
	for car := range cars {
		x := run*(sim.Width+300) - 100 - float32(car*carLength)
		b.Place(art.LifeTram, x, railY, 1, s.light.walls.Fade(0.6*(1-s.blaze)))
	}
}

// drawSkyTraffic draws what passes in the distance. It is all small and hazy, so
// that nothing here is taken for a threat.
func (s *Scenery) drawSkyTraffic(b *draw.Batch) {
	clock, calm := s.now.Clock, 1-s.blaze
	fly := func(p draw.Picture, flier int, seconds, y, scale, haze float32) {
		trip, along := cycle(clock/seconds + chance(flier, s.now.Day))
		heading := 1 - 2*float32((trip+flier)&1)
		b.Add(draw.Sprite{
			Picture: p, X: sim.Width/2 + heading*(along-0.5)*(sim.Width+120),
			Y:      y + 24*chance(flier, trip) + 3*curve.Sin(clock*0.7+float32(flier)),
			ScaleX: heading * scale, ScaleY: scale, Angle: 0.05 * curve.Cos(clock*0.7+float32(flier)),
			Color: draw.White.Fade(calm), Tint: s.light.at(0.6).Fade(haze),
		})
	}
	fly(art.LifeSaucer, 1, 41, 230, 0.8, 0.4)
	fly(art.LifeSaucer, 2, 67, 275, 0.55, 0.55)
	fly(art.LifeAirship, 4, 170, 252, 0.7, 0.6)
	for i := range 5 {
		fly(art.LifeSkiff, 10+i, 34+5*float32(i), 420+8*float32(i), 0.9, 0.15)
	}
}

// drawFireflies draws more of them as night comes on.
func (s *Scenery) drawFireflies(b *draw.Batch) {
	const most = 26
	clock := s.now.Clock
	for i := range most {
		awake := curve.Ease(0, 0.15, 0.45+0.7*s.light.night-float32(i)/most) * (1 - s.blaze)
		phase := chance(i, 1) * 2 * math.Pi
		shine := awake * curve.Ease(-0.5, 0.8, curve.Sin(clock*(0.5+0.6*chance(i, 2))+phase))
		if shine == 0 {
			continue
		}
		at := mgl32.Vec2{
			sim.Width*chance(i, 3) + 46*curve.Sin(clock*0.21+phase) + 9*curve.Sin(clock*0.83+2*phase),
			590 + 105*chance(i, 4) + 16*curve.Sin(clock*0.37+3*phase),
		}
		spark(b, at, 1+0.5*chance(i, 5), draw.Hex(0xC8F898).Fade(0.8*shine))
	}
}

// fringe is the leaves along the bottom edge. The tall ones keep to the gaps between beds.
var fringe = [...]struct {
	picture        draw.Picture
	x, scale, lean float32 // a negative scale mirrors
}{
	{art.LifeFern, -10, 1.1, -0.05}, {art.LifeLeaf, 8, 0.8, 0.5}, {art.LifeFern, 24, 0.66, 0.75}, {art.LifeCurl, 122, 0.85, 0},
	{art.LifeLeaf, 112, -0.52, -0.5}, {art.LifeTuft, 146, 1, 0.1}, {art.LifeTuft, 318, 0.85, 0}, {art.LifeLeaf, 338, 0.42, 0.4},
	{art.LifeTuft, 462, -0.7, 0}, {art.LifeTuft, 580, 0.8, 0}, {art.LifeLeaf, 706, -0.38, -0.3}, {art.LifeTuft, 722, -0.75, 0.1},
	{art.LifeTuft, 838, 0.7, 0}, {art.LifeTuft, 974, -0.9, 0}, {art.LifeFern, 1092, -0.44, -0.3}, {art.LifeTuft, 1128, 1, 0},
	{art.LifeCurl, 1160, -0.72, 0.05}, {art.LifeFern, 1250, -0.62, -0.7}, {art.LifeLeaf, 1268, -0.78, -0.5}, {art.LifeFern, 1292, -1.1, 0.05},
}

func (s *Scenery) drawFringe(b *draw.Batch) {
	const rootY = sim.Height + 10
	for i, leaf := range fringe {
		gust := 0.045 * curve.Sin(s.now.Clock*0.9-leaf.x/170)
		flutter := 0.02 * curve.Sin(s.now.Clock*(1.7+chance(i, 0))+float32(i))
		b.Add(draw.Sprite{
			Picture: leaf.picture, X: leaf.x, Y: rootY, ScaleX: leaf.scale, ScaleY: mgl32.Abs(leaf.scale),
			Angle: leaf.lean + gust + flutter, Color: s.light.ground,
		})
	}
}
