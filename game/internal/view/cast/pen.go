package cast

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
)

var (
	nightfall = draw.Hex(0x0B0620)
	starlight = draw.Hex(0xFFF3D6)
	danger    = draw.Hex(0xFF5A3C)
)

// A pen is a joint of a figure: a place, a turn and a size to draw parts at. Its methods return
// a changed copy, so a limb is a chain of calls and there is no stack to unwind.
type pen struct {
	batch       *draw.Batch
	joint       mgl32.Mat3
	gaze        mgl32.Vec2 // the point of the field that eyes turn to
	color, tint draw.Color
}

func newPen(b *draw.Batch, x, y float32) pen {
	return pen{batch: b, joint: mgl32.Translate2D(x, y), color: draw.White}
}

func (p pen) then(m mgl32.Mat3) pen {
	p.joint = p.joint.Mul3(m)
	return p
}

func (p pen) at(x, y float32) pen      { return p.then(mgl32.Translate2D(x, y)) }
func (p pen) to(v mgl32.Vec2) pen      { return p.at(v.Elem()) }
func (p pen) turn(angle float32) pen   { return p.then(mgl32.HomogRotate2D(angle)) }
func (p pen) stretch(x, y float32) pen { return p.then(mgl32.Scale2D(x, y)) }
func (p pen) scale(by float32) pen     { return p.stretch(max(by, 0), max(by, 0)) }
func (p pen) mirror(side float32) pen  { return p.stretch(side, 1) }

// squash flattens and widens by the same factor, which keeps area. Below zero it stretches.
func (p pen) squash(by float32) pen { return p.stretch(curve.Exp(by), curve.Exp(-by)) }

// hung returns frame moved to p's place, for what hangs from a stem and ignores its slope.
func (p pen) hung(frame pen) pen {
	frame.joint.SetCol(2, p.joint.Col(2))
	return frame
}

// place returns where in the field the pen is.
func (p pen) place() mgl32.Vec2 { return p.joint.Col(2).Vec2() }

func (p pen) fade(alpha float32) pen { return p.lit(draw.White.Fade(alpha)) }

func (p pen) lit(light draw.Color) pen {
	p.color = p.color.Times(light)
	return p
}

// tinted lays a tint beneath any that the pen has, so the first one given, such as a hover's, shows on top.
func (p pen) tinted(c draw.Color) pen {
	c = c.Fade(1 - float32(p.tint.A)/255)
	add := func(a, b uint8) uint8 { return uint8(min(255, int(a)+int(b))) }
	p.tint = draw.Color{R: add(c.R, p.tint.R), G: add(c.G, p.tint.G), B: add(c.B, p.tint.B), A: add(c.A, p.tint.A)}
	return p
}

// put draws a part with its pivot at the pen. A sprite cannot be sheared, so it keeps the joint's
// upward axis, along which parts are strung, and the joint's area.
func (p pen) put(part draw.Picture) {
	const speck = 0.02
	down := p.joint.Col(1).Vec2()
	height := down.Len()
	if height < speck || p.color.IsClear() {
		return
	}
	at := p.place()
	p.batch.Add(draw.Sprite{
		X: at[0], Y: at[1], ScaleX: p.joint.Det() / height, ScaleY: height, Angle: bearing(down.Mul(-1)),
		Color: p.color, Tint: p.tint, Picture: part,
	})
}

// wear draws a part that a figure may lack.
func (p pen) wear(part look.Part) {
	if part != 0 {
		p.put(part.Picture())
	}
}

// haze draws a soft spot of colour, which takes no tint.
func (p pen) haze(radius float32, c draw.Color) {
	const hazeRadius = 32
	p.tint = draw.Color{}
	p.lit(c).scale(radius / hazeRadius).put(art.CommonHaze)
}

func (p pen) glow(radius float32, c draw.Color, strength float32) {
	p.haze(radius, c.Fade(strength).Additive())
}

// shadow seats a figure on the ground.
func (p pen) shadow(radius float32) { p.stretch(1, 0.2).haze(radius, nightfall.Fade(0.9)) }

// glint draws a star that twinkles once as u goes from 0 to 1.
func (p pen) glint(size, u float32) { p.turn(u - 0.5).scale(size * arch(0, 1, u)).put(art.CommonGlint) }

// glancing lets the gaze wander within reach of the pen, for a figure on show.
func (p pen) glancing(t, reach float32) pen {
	p.gaze = p.place().Add(mgl32.Vec2{curve.Sin(t * 0.7), 0.5 * curve.Sin(t*0.43)}.Mul(reach))
	return p
}

// glance returns the way to the gaze in the pen's own frame: a unit long when far, shorter when near.
func (p pen) glance() mgl32.Vec2 {
	way := p.joint.Inv().Mul3x1(p.gaze.Vec3(1)).Vec2()
	return way.Mul(1 / (way.Len() + 70))
}

// eye draws an eye about 18 units tall that follows the gaze.
func (p pen) eye(open float32) {
	if open < 0.25 {
		p.put(art.CommonEyeShut)
		return
	}
	toward := p.glance().Mul(3.1)
	p = p.at(0, 3*(1-open)).stretch(1, open)
	p.put(art.CommonEye)
	p.to(toward).put(art.CommonPupil)
}

// beads draws the pair of plain eyes that small faces have, each the given distance from the pen.
func (p pen) beads(apart, open float32) {
	p = p.to(p.glance().Mul(2.2 * open))
	for _, side := range sides {
		if open < 0.3 {
			p.at(side*apart, 0).put(art.CommonBeadShut)
		} else {
			p.at(side*apart, 0).stretch(1, open).put(art.CommonBead)
		}
	}
}
