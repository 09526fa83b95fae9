package cards

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/cast"
	"duskbloom/render/draw"
)

// groundY is where plants stand, from a picture's centre.
const groundY = 56

// A tableau is figures, from back to front, before a sky.
type tableau struct {
	sky     sky
	figures []figure
}

type sky struct{ high, low uint32 }

// draw fills a window of the given height about the origin.
func (s sky) draw(b *draw.Batch, height float32) {
	mark := b.Mark()
	b.Place(art.CardSky, 0, 0, 1, draw.Hex(s.high))
	b.Place(art.CardGlow, 0, 0, 1, draw.Hex(s.low))
	b.Place(art.CardLand, 0, 0, 1, draw.White)
	b.Since(mark).Scale(0, 0, 1, height/windowHeight)
}

// A figure is a kind, whose size is in units, or else a picture, whose size is a scale.
type figure struct {
	kind              sim.Kind
	picture           draw.Picture
	x, y, size, angle float32
	mirror, float     bool
}

func planted(k sim.Kind, x, size float32) figure {
	return figure{kind: k, x: x, y: groundY - 0.45*size, size: size}
}

func flying(k sim.Kind, x, y, size float32) figure {
	return figure{kind: k, x: x, y: y, size: size, float: true}
}

func prop(p draw.Picture, x, y, scale float32) figure {
	return figure{picture: p, x: x, y: y, size: scale}
}

func (f figure) turned(angle float32) figure { f.angle = angle; return f }
func (f figure) mirrored() figure            { f.mirror = true; return f }
func (f figure) afloat() figure              { f.float = true; return f }

func (t *tableau) draw(b *draw.Batch, x, y, scale, clock float32) {
	whole := b.Mark()
	t.sky.draw(b, windowHeight)
	for i, f := range t.figures {
		mark := b.Mark()
		if f.kind != sim.NoKind {
			cast.Portrait(b, f.kind, 0, 0, f.size, clock+float32(i))
		} else {
			b.Place(f.picture, 0, 0, f.size, draw.White)
		}
		if f.mirror {
			b.Since(mark).Scale(0, 0, -1, 1)
		}
		if f.float {
			f.y += 1.5 * curve.Sin(clock*1.8+float32(i))
		}
		b.Since(mark).Turn(0, 0, f.angle).Move(f.x, f.y)
	}
	art.Miniatures(b.Since(whole).Scale(0, 0, scale, scale).Move(x, y))
}
