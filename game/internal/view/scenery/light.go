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
	ambient    draw.Color // multiplies the cast
	cloud      draw.Color // in shadow
	underglow  draw.Color // on a cloud's underside
	sunlit     draw.Color // on a cloud beside the large sun
	cloudCover float32
	sun        mgl32.Vec2 // the large one
	dusk       float32    // from 0 to 1 as the lamps take over from the suns
	dark       float32    // from 0 to 1 as night falls after that
}

var (
	// What the last hour multiplies the land by, as in the sky shader, and the night again.
	nightfall = draw.Hex(0x8C86B8)
	midnight  = draw.Hex(0x4D66A8)

	gloaming  = draw.Hex(0x7478B8) // all that falls on the garden when the suns have gone
	moonlight = draw.Hex(0x5068B8)
	fireGlow  = draw.Hex(0xB8482E)
	smoulder  = draw.Hex(0x6E2238)
	lamplight = draw.Hex(0xFFD98A)
)

// Gloom is how far the garden depends on its own light at an hour, from 0 to 1.
func Gloom(hour float32) float32 { return curve.Ease(0.55, 1, hour) }

// lightOf reads the sky shader's values by name.
func lightOf(sky map[string][4]float32, now *Moment, blaze float32) light {
	colour := func(name string) draw.Color {
		v := sky[name]
		channel := func(c float32) uint8 { return uint8(mgl32.Clamp(c, 0, 1)*255 + 0.5) }
		return draw.Color{R: channel(v[0]), G: channel(v[1]), B: channel(v[2]), A: 255}
	}
	land, weather := landscapes[now.Land], now.weather()
	dusk, dark, gloom := curve.Ease(0.25, 1, now.Hour), curve.Ease(1, Night, now.Hour), Gloom(now.Hour)
	sunny := 1 - float32(weather.Shade.A)/255
	late := draw.White.Mix(midnight, dark)
	dim := draw.White.Mix(nightfall, dusk).Times(late)
	return light{
		haze:       over(over(colour("hazeColor"), land.tone), weather.Tone.Color).Times(dim).Times(draw.White.Mix(nightfall, 0.45*gloom*(1-dark))).Mix(smoulder, blaze*0.7),
		land:       over(colour("landColor"), land.deep).Times(draw.White.Mix(dim, 0.5)),
		warm:       colour("warmSunColor").Mix(colour("lowSky"), 0.35).Mix(moonlight, dark).Fade((1 - 0.5*dusk) * sunny).Additive(),
		cool:       colour("coolSunColor").Fade((0.6 - 0.2*dusk - 0.1*dark) * sunny).Additive(),
		walls:      draw.White.Mix(dim, 0.35+0.35*gloom*(1-dark)),
		ground:     draw.White.Mix(nightfall, 0.3*dusk+0.4*gloom),
		ambient:    draw.White.Mix(gloaming, gloom),
		cloud:      over(colour("cloudShade"), weather.Tone.Color).Times(dim),
		underglow:  over(colour("cloudLight"), weather.Tone.Color).Mix(colour("lowSky"), 0.6*dusk).Times(late).Times(draw.White.Mix(late, 0.6)),
		sunlit:     colour("warmSunColor").Mix(colour("cloudLight"), 0.4+0.5*dusk).Times(late),
		cloudCover: sky["cloudCover"][0] + land.clouds + weather.Clouds,
		sun:        mgl32.Vec2{sky["warmSun"][0], sky["warmSun"][1] + now.Hour*sky["sunDrop"][0]},
		dusk:       dusk,
		dark:       dark,
	}
}

// over lays a see-through colour on an opaque one.
func over(under, c draw.Color) draw.Color {
	under = under.Fade(1 - float32(c.A)/255)
	add := func(a, b uint8) uint8 { return uint8(min(int(a)+int(b), 255)) }
	return draw.Color{R: add(under.R, c.R), G: add(under.G, c.G), B: add(under.B, c.B), A: 255}
}

// at returns the colour of land seen through so much haze, from 0 to 1.
func (l light) at(haze float32) draw.Color { return l.land.Mix(l.haze, haze) }
