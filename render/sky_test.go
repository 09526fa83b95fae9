package render_test

import (
	"image"
	"image/color"
	"math"
	"testing"

	"duskbloom/render/draw"
	"duskbloom/shaders"
)

// luminance is as WCAG defines it.
func luminance(c color.RGBA) float64 {
	linear := func(v uint8) float64 {
		s := float64(v) / 255
		if s <= 0.04045 {
			return s / 12.92
		}
		return math.Pow((s+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

func TestCreamTextCanBeReadAcrossTheTopOfEverySky(t *testing.T) {
	const strip = 70 // field units
	r, list := blank(t)
	cream, worst := luminance(color.RGBA(draw.Hex(0xFFF3D6))), math.Inf(1)
	for day := 1; day <= shaders.Days; day++ {
		for _, hour := range []float32{0, 0.5, 1} {
			list.Uniforms = shaders.Builtin().Values(day)
			list.Sky = draw.Sky{On: true, Day: day, Hour: hour, Clock: 60 * (hour + float32(day))}
			img, brightest := shoot(r, list), 0.0
			for i := range width * strip {
				brightest = max(brightest, luminance(img.RGBAAt(i%width, i/width)))
			}
			contrast := (cream + 0.05) / (brightest + 0.05)
			if worst = min(worst, contrast); contrast < 4.5 {
				t.Errorf("day %d, hour %v: contrast falls to %.2f", day, hour, contrast)
			}
		}
	}
	t.Logf("lowest contrast: %.2f", worst)
}

func TestEachDayHasItsOwnSky(t *testing.T) {
	const across, down = 160, 90
	r, list := blank(t)
	var earlier []*image.RGBA
	for day := 1; day <= shaders.Days; day++ {
		list.Uniforms, list.Sky = shaders.Builtin().Values(day), draw.Sky{On: true, Hour: 0.3}
		img := must(r.Snapshot(list, across, down))
		for i, other := range earlier {
			if count, _ := differing(img, other, 16); count < across*down/3 {
				t.Errorf("days %d and %d differ in only %d of %d pixels", i+1, day, count, across*down)
			}
		}
		earlier = append(earlier, img)
	}
}
