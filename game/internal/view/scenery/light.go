package scenery

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/render/draw"
)

// light is the colouring of the land at one hour under one sky.
type light struct {
	haze       draw.Color // what distance turns things into
	land       draw.Color // a hill with no haze before it
	warm, cool draw.Color // the suns' rim light, additive
	walls      draw.Color // multiplies the city
	ground     draw.Color // multiplies the soil
	night      float32    // from 0 to 1 as the lamps take over from the suns
}

var (
	nightfall = draw.Hex(0x8C86B8) // what the last hour multiplies the land by, as in the sky shader
	fireGlow  = draw.Hex(0xB8482E)
	lamplight = draw.Hex(0xFFD98A)
)

func lightOf(sky map[string][4]float32, hour, blaze float32) light {
	night := ease(0.25, 1, hour)
	dim := draw.White.Mix(nightfall, night)
	return light{
		haze:   colourOf(sky, "hazeColor", 0xB85888).Times(dim).Mix(fireGlow, blaze*0.6),
		land:   colourOf(sky, "landColor", 0x2A1A50).Times(draw.White.Mix(dim, 0.5)),
		warm:   colourOf(sky, "warmSunColor", 0xFFD98A).Times(draw.Hex(0xFFC8A8)).Fade(1 - 0.6*night).Additive(),
		cool:   colourOf(sky, "coolSunColor", 0x8FF0E8).Fade(0.75 - 0.3*night).Additive(),
		walls:  draw.White.Mix(dim, 0.7),
		ground: draw.White.Mix(dim, 0.3),
		night:  night,
	}
}

// colourOf returns one of the sky shader's colours, or rgb where the look does not set it.
func colourOf(sky map[string][4]float32, name string, rgb uint32) draw.Color {
	v, ok := sky[name]
	if !ok {
		return draw.Hex(rgb)
	}
	channel := func(c float32) uint8 { return uint8(mgl32.Clamp(c, 0, 1)*255 + 0.5) }
	return draw.Color{R: channel(v[0]), G: channel(v[1]), B: channel(v[2]), A: 255}
}

// at returns the colour of land seen through so much haze, from 0 to 1.
func (l light) at(haze float32) draw.Color { return l.land.Mix(l.haze, haze) }
