package render_test

import (
	"image"
	"testing"

	"duskbloom/render"
	"duskbloom/render/draw"
	"duskbloom/shaders"
)

// sunAt returns the centre and the area of the disc that a sun's colour paints.
func sunAt(r *render.Renderer, list *draw.List, colour string) (centre image.Point, area int) {
	list.Uniforms = shaders.Values{"sunGlow": {}, "cloudCover": {}, "cirrus": {}, "lakeShine": {}, colour: {0, 0, 0}}
	dark := shoot(r, list)
	list.Uniforms[colour] = [4]float32{1, 1, 1}
	light := shoot(r, list)
	// The planet's ring takes the sun's colour too, but more faintly.
	area, bounds := differing(dark, light, 45)
	return bounds.Min.Add(bounds.Max).Div(2), area
}

func TestTwoSunsOfTheirOwnSizeAndColourSinkWithTheHour(t *testing.T) {
	r, list := blank(t)
	defaults := shaders.Builtin().Defaults()
	for _, hour := range []float32{0, 0.5} {
		list.Sky = draw.Sky{On: true, Hour: hour}
		warmth := map[string]int{}
		for _, sun := range []string{"warmSun", "coolSun"} {
			centre, area := sunAt(r, list, sun+"Color")
			start, radius := defaults[sun], defaults[sun+"Radius"][0]
			want := image.Pt(int(start[0]), int(start[1]+hour*defaults["sunDrop"][0]))
			if share := float32(area) / (3.14 * radius * radius); !centre.In(image.Rect(-3, -3, 4, 4).Add(want)) || share < 0.9 || share > 1.1 {
				t.Errorf("hour %g: %s is at %v with %.2f of its area, want %v", hour, sun, centre, share, want)
			}
			list.Uniforms = shaders.Values{"cloudCover": {}}
			pixel := shoot(r, list).RGBAAt(want.X, want.Y)
			if warmth[sun] = int(pixel.R) - int(pixel.B); pixel.G < 190 {
				t.Errorf("hour %g: %s is dim: %v", hour, sun, pixel)
			}
		}
		if warmth["warmSun"] < 20 || warmth["coolSun"] > -5 {
			t.Errorf("hour %g: red less blue is %v", hour, warmth)
		}
	}
}

func TestTheKeptBackdropCatchesUpInBandsOrAtACut(t *testing.T) {
	r, list := blank(t)
	list.Sky.On = true
	colour := red
	// repaint changes the scenery's colour and returns the frames until the window has it all.
	repaint := func() (frames int) {
		colour.R, colour.B = colour.B, colour.R
		list.Scenery.Reset()
		list.Scenery.Rect(whole, colour)
		want := colour.R > 0
		for stale := true; stale && frames < 100; frames++ {
			r.Draw(list, 1001, 563)
			img := render.ReadWindow(1001, 563)
			stale = false
			for x := range 1001 {
				stale = stale || (img.RGBAAt(x, 300).R > 127) != want
			}
		}
		return frames
	}
	if frames := repaint(); frames != 1 {
		t.Errorf("the first backdrop took %d frames", frames)
	}
	r.Warm() // which must leave the backdrop alone
	if frames := repaint(); frames < 5 || frames > 20 {
		t.Errorf("a change of scenery took %d frames, want 5 to 20", frames)
	}
	for cut, change := range map[string]func(){
		"another day":    func() { list.Sky.Day++ },
		"a leap of hour": func() { list.Sky.Hour += 0.1 },
		"a leap of time": func() { list.Sky.Clock += 5 },
		"tuning":         func() { list.Uniforms = shaders.Values{"sunGlow": {2}} },
		"a reload":       func() { r.Reload(shaders.Builtin()) },
	} {
		change()
		if frames := repaint(); frames != 1 {
			t.Errorf("%s took %d frames", cut, frames)
		}
	}
}
