package render_test

import (
	"slices"
	"testing"
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"

	"duskbloom/render/draw"
	"duskbloom/render/internal/scene"
	"duskbloom/shaders"
)

func TestEachSceneIsOneDrawCallOnAGPUOf32BytesASpriteAndAllocatesNothing(t *testing.T) {
	for _, name := range scene.Names {
		t.Run(name, func(t *testing.T) {
			s := scene.Named(name)
			r, list := openScene(t, s)
			r.AsOnGPU()
			if allocs := testing.AllocsPerRun(3, wholeFrame(r, list, s)); allocs != 0 {
				t.Errorf("%g allocations a frame", allocs)
			}
			want := draw.Stats{DrawCalls: 1, Sprites: len(s), Uploaded: 32 * len(s), Quality: draw.Low, WorldScale: 1}
			if got := r.Stats(); got != want {
				t.Errorf("stats = %+v, want %+v", got, want)
			}
		})
	}
}

func TestNoneOfAMillionSpritesIsDropped(t *testing.T) {
	r, list := blank(t)
	for i := range 1_000_000 {
		// One pixel each; the last 78,400 go round again, adding to the first.
		list.World.Rect(draw.Rect{X: float32(i % width), Y: float32(i / width % height), W: 1, H: 1}, draw.Hex(0x606060).Additive())
	}
	for _, way := range []string{"as this driver takes them", "in one call"} {
		img := shoot(r, list)
		once, _ := lit(img, 0x50)
		if twice, _ := lit(img, 0xB0); once+twice != 1_000_000 {
			t.Errorf("%s, %d sprites show", way, once+twice)
		}
		r.AsOnGPU()
	}
}

func TestFramesQueuedFasterThanTheyAreDrawnKeepTheirOwnSprites(t *testing.T) {
	r, list := blank(t)
	// A frame clears the window, so each is put aside, by the GPU, before the next.
	const frames = 40
	var kept [frames]uint32
	gl.GenBuffers(frames, &kept[0])
	defer gl.DeleteBuffers(frames, &kept[0])
	defer gl.BindBuffer(gl.PIXEL_PACK_BUFFER, 0)
	for frame, buffer := range kept {
		list.Reset()
		list.World.Extend(frame * 400)
		list.World.Rect(whole, draw.Color{R: uint8(frame), A: 255})
		r.Draw(list, 16, 9)
		gl.BindBuffer(gl.PIXEL_PACK_BUFFER, buffer)
		gl.BufferData(gl.PIXEL_PACK_BUFFER, 4, nil, gl.STREAM_READ)
		gl.ReadPixels(8, 4, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, nil)
	}
	for frame, buffer := range kept {
		var pixel [4]uint8
		gl.BindBuffer(gl.PIXEL_PACK_BUFFER, buffer)
		if gl.GetBufferSubData(gl.PIXEL_PACK_BUFFER, 0, 4, gl.Ptr(&pixel[0])); int(pixel[0]) != frame {
			t.Errorf("frame %d shows the sprite of frame %d", frame, pixel[0])
		}
	}
}

func TestAFrameWithEverythingInItAllocatesNothing(t *testing.T) {
	r, list := blank(t)
	particles, flow := fountain(1000)
	list.Uniforms, list.Profile = shaders.Builtin().Values(1), true
	for quality, mostCalls := range map[draw.Quality]int{draw.Low: 6, draw.High: 12} {
		list.Quality = quality
		allocs := testing.AllocsPerRun(10, func() {
			flow()
			list.Reset()
			list.Sky.On, list.Particles = true, particles
			list.Scenery.Circle(100, 100, 10, red)
			list.World.Circle(100, 100, 10, red)
			list.Interface.Number(12345, 100, 100, draw.Style{Size: 20, Color: red, Outline: blue})
			r.Draw(list, width/4, height/4)
			r.FrameTook(0)
		})
		if calls := r.Stats().DrawCalls; allocs != 0 || calls > mostCalls {
			t.Errorf("%v: %g allocations and %d draw calls a frame, want 0 and at most %d", quality, allocs, calls, mostCalls)
		}
	}
}

func TestOnlyNewParticlesAreUploaded(t *testing.T) {
	r, list := blank(t)
	var flow func()
	list.Particles, flow = fountain(1000)
	for frame, want := range []int{1000 * 64, 10 * 64, 10 * 64} {
		flow()
		r.Draw(list, width, height)
		if got := r.Stats().Uploaded; got > want || got < want*98/100 {
			t.Errorf("frame %d uploaded %d bytes, want %d", frame, got, want)
		}
	}
}

func TestPassesAreTimedOnlyWhenAsked(t *testing.T) {
	r, list := blank(t)
	list.World.Rect(whole, red.Fade(0.5))
	worldTime := func() int64 {
		for range 8 {
			r.Draw(list, width, height)
			gl.Finish()
		}
		return int64(r.Stats().GPU[draw.WorldPass])
	}
	r.Draw(list, width, height)
	before := r.Objects()
	if worldTime() != 0 || r.Objects() != before {
		t.Error("timers ran unasked")
	}
	if list.Profile = true; worldTime() <= 0 {
		t.Error("the world pass has no time")
	}
	if idle := r.Stats().GPU[draw.BloomPass]; idle != 0 {
		t.Errorf("the bloom pass drew nothing and took %v", idle)
	}
	if list.Profile = false; worldTime() != 0 {
		t.Error("a stale time is still reported")
	}
}

func TestGLErrorsAreReportedOnce(t *testing.T) {
	r, _ := blank(t)
	gl.Enable(0)
	if r.Err() == nil {
		t.Error("a bad call went unreported")
	}
}

func TestAutoQualityLearnsOnlyFromItsOwnFramesWithASkyAndNotFromALimiter(t *testing.T) {
	r, list := blank(t)
	run := func(quality draw.Quality, sky bool, work time.Duration) draw.Quality {
		list.Quality, list.Sky.On = quality, sky
		for range 200 {
			r.Draw(list, 0, 0)
			r.FrameTook(work)
		}
		r.Draw(list, 0, 0)
		return r.Stats().Quality
	}
	got := []draw.Quality{
		run(draw.Low, true, 0), run(draw.High, true, 0), run(draw.Auto, false, 0), run(draw.Auto, true, 0),
		run(draw.Auto, true, time.Second), // which is all spent waiting, since a picture of no size costs nothing
	}
	if want := []draw.Quality{draw.Low, draw.High, draw.Low, draw.High, draw.High}; !slices.Equal(got, want) {
		t.Errorf("tiers = %v, want %v", got, want)
	}
}
