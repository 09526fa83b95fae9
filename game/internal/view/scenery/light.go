package scenery

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/curve"
	"duskbloom/render/draw"
)

// light is the colouring of the land at one hour under one sky.
type light struct {
	haze       draw.Color // what distance turns things into
	land       draw.Color // a hill with no haze before it
	warm, cool draw.Color // the suns' rim light, additive
	walls      draw.Color // multiplies the city
	ground     draw.Color // multiplies the soil
	cloud      draw.Color // in shadow
	underglow  draw.Color // on a cloud's underside
	sunlit     draw.Color // on a cloud beside the large sun
	cloudCover float32
	sun        mgl32.Vec2 // the large one
	night      float32    // from 0 to 1 as the lamps take over from the suns
}

var (
	nightfall = draw.Hex(0x8C86B8) // what the last hour multiplies the land by, as in the sky shader
	fireGlow  = draw.Hex(0xB8482E)
	smoulder  = draw.Hex(0x6E2238)
	lamplight = draw.Hex(0xFFD98A)
)

// lightOf reads the sky shader's values by name.
func lightOf(sky map[string][4]float32, hour, blaze float32) light {
	colour := func(name string) draw.Color {
		v := sky[name]
		channel := func(c float32) uint8 { return uint8(mgl32.Clamp(c, 0, 1)*255 + 0.5) }
		return draw.Color{R: channel(v[0]), G: channel(v[1]), B: channel(v[2]), A: 255}
	}
	night := curve.Ease(0.25, 1, hour)
	dim := draw.White.Mix(nightfall, night)
	return light{
		haze:       colour("hazeColor").Times(dim).Mix(smoulder, blaze*0.7),
		land:       colour("landColor").Times(draw.White.Mix(dim, 0.5)),
		warm:       colour("warmSunColor").Mix(colour("lowSky"), 0.35).Fade(1 - 0.5*night).Additive(),
		cool:       colour("coolSunColor").Fade(0.6 - 0.2*night).Additive(),
		walls:      draw.White.Mix(dim, 0.35),
		ground:     draw.White.Mix(dim, 0.3),
		cloud:      colour("cloudShade").Times(dim),
		underglow:  colour("cloudLight").Mix(colour("lowSky"), 0.6*night),
		sunlit:     colour("warmSunColor").Mix(colour("cloudLight"), 0.4+0.5*night),
		cloudCover: sky["cloudCover"][0],
		sun:        mgl32.Vec2{sky["warmSun"][0], sky["warmSun"][1] + hour*sky["sunDrop"][0]},
		night:      night,
	}
}

// at returns the colour of land seen through so much haze, from 0 to 1.
func (l light) at(haze float32) draw.Color { return l.land.Mix(l.haze, haze) }
