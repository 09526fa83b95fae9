package view

import "duskbloom/render/draw"

var (
	ink       = draw.Hex(0x120e30)
	cream     = draw.Hex(0xfff3d6)
	gold      = draw.Hex(0xffd98a)
	amber     = draw.Hex(0xffa845)
	danger    = draw.Hex(0xff5a3c) // threats, and nothing else
	water     = draw.Hex(0x62c8ff)
	deepWater = draw.Hex(0x1b5fc0)
	foam      = draw.Hex(0xc4ecff)
	aqua      = draw.Hex(0x8ff0e8)
	lime      = draw.Hex(0x8cf06e)
	mint      = draw.Hex(0xa5f0b5)
	leaf      = draw.Hex(0x2faf94)
	pink      = draw.Hex(0xff9cc8)
	acid      = draw.Hex(0xf1fa7a) // the points of pests, and their marks
	ash       = draw.Hex(0xb9aed0)
	stone     = draw.Hex(0x6e4468)
	violet    = draw.Hex(0x9a6cf0)
	loam      = draw.Hex(0x74528c)
)

// warning is danger for letters and thin marks: lighter, so that they stand out to an eye that cannot see red.
var warning = danger.Mix(gold, 0.35)

// rim is the edge of a bar at rest.
var rim = ash.Mix(loam, 0.6)

// hoverTint is mixed into whatever a click would hit. It only heats it, for it must stay what it was.
var hoverTint = draw.Color{R: 136, G: 52, B: 10, A: 40}

// light returns c as light of some strength. It hides a little of what is behind it,
// because purely additive colour washes out to white against the sunset.
func light(c draw.Color, strength float32) draw.Color {
	c.A = 110
	return c.Fade(strength)
}

// flame is light so dense that it keeps its colour on the brightest sky.
func flame(c draw.Color, strength float32) draw.Color {
	c.A = 215
	return c.Fade(strength)
}

// lettering is the style of all the view's text. Its outline keeps it legible on any sky.
func lettering(size float32, c draw.Color, align draw.Align) draw.Style {
	return draw.Style{Size: size, Color: c, Align: align, Weight: draw.Bold, Outline: ink, Shadow: ink}
}
