package render_test

import (
	"image"
	"testing"

	"duskbloom/render"
	"duskbloom/render/draw"
	"duskbloom/shaders"
)

// everything lists a frame that needs every program of a tier.
func everything(list *draw.List, quality draw.Quality) {
	list.Reset()
	list.Quality, list.Sky, list.Uniforms, list.Ambient = quality, draw.Sky{On: true}, shaders.Builtin().Values(0), draw.Hex(0xF0F0F0)
	list.World.Rect(draw.Rect{X: 600, Y: 320, W: 80, H: 80}, red)
	list.World.Cast(list.World.Sprites, draw.Shadow{Ground: 600, DY: 0.1})
	list.Interface.Rect(draw.Rect{X: 1200, Y: 640, W: 80, H: 80}, red)
	list.Overlay.Rect(draw.Rect{Y: 640, W: 80, H: 80}, red)
	list.Light(draw.Light{X: 900, Y: 360, Radius: 60, Color: draw.White, Strength: 1})
	list.Light(draw.Light{X: 300, Y: 360, Radius: 60, Color: draw.White, Strength: 1, Shadows: true})
	list.Particles = draw.NewParticles(1)
	list.Particles.Emit(draw.Particle{X: 8, Y: 8, Life: 1, StartScale: 4})
}

func TestWhateverADriverRefusesTheWorldIsStillDrawnAndItIsSaidOnce(t *testing.T) {
	for _, c := range []struct{ feature, word string }{ // the driver refuses each program that has the word
		{"lighting", "lightMap"}, {"lighting", "rimLight"}, {"lighting", "#define BLOCKERS"}, {"lighting", "#define SHADOWS"},
		{"lighting", "#define EACH_PIXEL"}, {"lighting", "lightFocus"}, {"sprites", "tintStrength"}, {"particles", "particleSize"},
		{"sky", "sunRays"}, {"sky", "zenith"}, {"bloom", "bloomKnee"}, {"bloom", "bloomRadius"}, {"copying", "uvShift"},
	} {
		t.Run(c.word, func(t *testing.T) {
			r, list := blank(t)
			r.RefusePrograms(c.word)
			said := 0
			for _, quality := range []draw.Quality{draw.High, draw.Low, draw.High} {
				everything(list, quality)
				picture := must(r.Snapshot(list, 128, 72))
				for _, at := range []image.Point{{64, 36}, {124, 68}, {4, 68}} {
					if got := picture.RGBAAt(at.X, at.Y); got.R < 220 || got.G > 60 {
						t.Errorf("on %v the sprite at %v is %v", quality, at, got)
					}
				}
				if sky := picture.RGBAAt(64, 20); sky.B < 40 {
					t.Errorf("on %v the sky is %v", quality, sky)
				}
				for _, refusal := range r.Refusals() {
					if refusal.Feature == c.feature && refusal.Cause.Message != "" {
						said++
					}
				}
			}
			if said != 1 {
				t.Errorf("%s was said to be refused %d times", c.feature, said)
			}
			if allocations := testing.AllocsPerRun(5, func() { r.Draw(list, 128, 72); r.Refusals() }); allocations > 0 {
				t.Errorf("a frame allocates %g times", allocations)
			}
		})
	}
}

func TestAListsShaderThatIsRefusedIsSaidOnce(t *testing.T) {
	r, list := blank(t)
	var refusals []render.Refusal
	for range 2 {
		wantPixel(t, shadedSquare(r, list, &draw.Shader{Name: "mine", Fragment: "slip"}), 9, 9, 0xFF0000, "the sprite without it")
		refusals = append(refusals, r.Refusals()...)
	}
	if err := r.Err(); err == nil || len(refusals) != 1 || refusals[0].Feature != "mine" {
		t.Errorf("the refusals are %v, and the error is %v", refusals, err)
	}
}
