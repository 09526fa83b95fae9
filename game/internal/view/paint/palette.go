package paint

import "duskbloom/render/draw"

// The view's colours.
var (
	Ink       = draw.Hex(0x120e30)
	Cream     = draw.Hex(0xfff3d6)
	Gold      = draw.Hex(0xffd98a)
	Amber     = draw.Hex(0xffa845)
	Danger    = draw.Hex(0xff5a3c) // threats, and nothing else
	DeepWater = draw.Hex(0x1b5fc0)
	Aqua      = draw.Hex(0x8ff0e8)
	Mint      = draw.Hex(0xa5f0b5)
	Pink      = draw.Hex(0xff9cc8)
	Acid      = draw.Hex(0xf1fa7a) // the points of pests, and their marks
	Ash       = draw.Hex(0xb9aed0)
	Violet    = draw.Hex(0x9a6cf0)
	Loam      = draw.Hex(0x74528c)
)

// Warning is danger for letters and thin marks: lighter, so that they stand out to an eye that cannot see red.
var Warning = Danger.Mix(Gold, 0.35)

// Rim is the edge of a bar at rest.
var Rim = Ash.Mix(Loam, 0.6)

// HoverTint is mixed into whatever a click would hit. It only heats it, for it must stay what it was.
var HoverTint = draw.Color{R: 136, G: 52, B: 10, A: 40}

// Light returns c as light of some strength. It hides a little of what is behind it,
// because purely additive colour washes out to white against the sunset.
func Light(c draw.Color, strength float32) draw.Color {
	c.A = 110
	return c.Fade(strength)
}

// Flame is light so dense that it keeps its colour on the brightest sky.
func Flame(c draw.Color, strength float32) draw.Color {
	c.A = 215
	return c.Fade(strength)
}

// Lettering is the style of all the view's text. Its outline keeps it legible on any sky.
func Lettering(size float32, c draw.Color, align draw.Align) draw.Style {
	return draw.Style{Size: size, Color: c, Align: align, Weight: draw.Bold, Outline: Ink, Shadow: Ink}
}

// Firelight is deep, since a pale light on the pale horizon would make white.
var Firelight = draw.Hex(0xff8438)
