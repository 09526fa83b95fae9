package draw

// Color is premultiplied: R, G and B are the light that a sprite adds, and A is
// how much it hides of what lies behind. With A at 0 a sprite is additive.
type Color struct{ R, G, B, A uint8 }

// White leaves a picture as it is; Black turns it to a silhouette.
var (
	White = Color{255, 255, 255, 255}
	Black = Color{A: 255}
)

// Hex returns the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Color {
	return Color{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255}
}

// Fade returns c with its opacity multiplied by alpha, from 0 to 1. It stops one step of blue short of
// the zero Color, so that text which has faded out is not taken for text that was given no colour.
func (c Color) Fade(alpha float32) Color {
	faded := Color{}.Mix(c, alpha)
	if faded == (Color{}) && c != faded {
		return fadedOut
	}
	return faded
}

var fadedOut = Color{B: 1}

// IsClear reports whether c is the zero Color, or has been faded to nothing.
func (c Color) IsClear() bool { return c == Color{} || c == fadedOut }

// Additive returns c as pure light, which brightens what lies behind it.
func (c Color) Additive() Color {
	c.A = 0
	return c
}

// Mix returns the colour that lies at t, from 0 to 1, between c and to.
func (c Color) Mix(to Color, t float32) Color {
	k := uint32(unit(t)*256 + 0.5)
	mix := func(a, b uint8) uint8 { return uint8((uint32(a)*(256-k) + uint32(b)*k + 128) >> 8) }
	return Color{mix(c.R, to.R), mix(c.G, to.G), mix(c.B, to.B), mix(c.A, to.A)}
}

// Times returns c lit by light: the product of their channels.
func (c Color) Times(light Color) Color {
	mul := func(a, b uint8) uint8 { return uint8((uint32(a)*uint32(b) + 127) / 255) }
	return Color{mul(c.R, light.R), mul(c.G, light.G), mul(c.B, light.B), mul(c.A, light.A)}
}

// unit clamps t between 0 and 1, and turns NaN into 0.
func unit(t float32) float32 {
	if t > 0 {
		return min(t, 1)
	}
	return 0
}
