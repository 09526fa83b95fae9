package render

import (
	"image"
	"math"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/render/draw"
)

// lens shows a part of the plane in an area of a framebuffer, whose rows count upward.
type lens struct {
	framebuffer uint32
	area        image.Rectangle
	scissor     image.Rectangle // the part of area that may be drawn
	view        draw.Rect
	angle       float32 // by which view is turned about its centre
}

// fitted returns the lens that shows view as large as it can be in the middle of room.
func fitted(framebuffer uint32, room image.Rectangle, view draw.Rect) lens {
	scale := min(float32(room.Dx())/view.W, float32(room.Dy())/view.H)
	inner := image.Pt(max(round(view.W*scale), 1), max(round(view.H*scale), 1))
	area := image.Rectangle{Max: inner}.Add(room.Min).Add(room.Size().Sub(inner).Div(2))
	return lens{framebuffer, area, area, view, 0}
}

// onto returns the lens that shows the same over the whole of a target.
func (l lens) onto(t *target) lens {
	whole := image.Rectangle{Max: t.size}
	return lens{t.framebuffer, whole, whole, l.view, l.angle}
}

func round(v float32) int { return int(math.Round(float64(v))) }

func (l *lens) pixelsPerUnit() float32 { return float32(l.area.Dx()) / l.view.W }

// pixels returns where a rectangle of the plane falls or, if the lens is turned, the upright rectangle round that.
func (l *lens) pixels(r draw.Rect) image.Rectangle {
	if l.angle != 0 {
		x, y := r.Centre()
		viewX, viewY := l.view.Centre()
		at := mgl32.Rotate2D(-l.angle).Mul2x1(mgl32.Vec2{x - viewX, y - viewY})
		r = draw.Rect{X: viewX + at.X() - r.W/2, Y: viewY + at.Y() - r.H/2, W: r.W, H: r.H}.Turned(l.angle)
	}
	x := func(x float32) int { return l.area.Min.X + round((x-l.view.X)/l.view.W*float32(l.area.Dx())) }
	y := func(y float32) int { return l.area.Max.Y - round((y-l.view.Y)/l.view.H*float32(l.area.Dy())) }
	return image.Rectangle{Min: image.Pt(x(r.X), y(r.Y+r.H)), Max: image.Pt(x(r.X+r.W), y(r.Y))}
}

// guardBand is how many pixels the viewport reaches past the area when quads are
// drawn. The scissor trims those that hang over, which is far cheaper than clipping.
const guardBand = 512

// share is how much of the quads' viewport the area takes, each way.
func (l *lens) share() mgl32.Vec2 {
	w, h := float32(l.area.Dx()), float32(l.area.Dy())
	return mgl32.Vec2{w / (w + 2*guardBand), h / (h + 2*guardBand)}
}

// projection maps the plane to the quads' clip space: a scale, then an offset.
func (l *lens) projection() mgl32.Vec4 {
	share := l.share()
	scaleX, scaleY := 2*share.X()/l.view.W, -2*share.Y()/l.view.H
	x, y := l.view.Centre()
	return mgl32.Vec4{scaleX, scaleY, -x * scaleX, -y * scaleY}
}

// turn is the matrix, by columns, that follows the projection.
func (l *lens) turn() mgl32.Vec4 {
	sin, cos := l.sincos()
	scale := l.projection()
	return mgl32.Vec4{cos, -sin * scale[1] / scale[0], sin * scale[0] / scale[1], cos}
}

func (l *lens) sincos() (sin, cos float32) {
	s, c := math.Sincos(float64(l.angle))
	return float32(s), float32(c)
}

// bind directs drawing at the area.
func (l *lens) bind() {
	gl.BindFramebuffer(gl.FRAMEBUFFER, l.framebuffer)
	gl.Viewport(box(l.area))
	gl.Scissor(box(l.scissor))
}

// setWindow makes uv in p, whose vertex stage is screen.vert, run over view when it
// is 0 to 1 across whole.
func (p *program) setWindow(view, whole draw.Rect) {
	gl.Uniform2f(p.at[uvShiftInput], (view.X-whole.X)/view.W, (whole.Y+whole.H-view.Y-view.H)/view.H)
	gl.Uniform2f(p.at[uvScaleInput], view.W/whole.W, view.H/whole.H)
}

// aim directs drawing at an area of a framebuffer.
func aim(framebuffer uint32, area image.Rectangle) {
	(&lens{framebuffer: framebuffer, area: area, scissor: area}).bind()
}

func box(r image.Rectangle) (x, y, width, height int32) {
	return int32(r.Min.X), int32(r.Min.Y), int32(r.Dx()), int32(r.Dy())
}
