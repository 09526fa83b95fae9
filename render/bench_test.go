package render_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"
	"gonum.org/v1/gonum/stat"

	"duskbloom/render"
	"duskbloom/render/draw"
	"duskbloom/render/internal/scene"
)

var noSwap = flag.Bool("noswap", false, "leave the swap out of whole frames: for a GPU under Xvfb, where it is a slow copy")

// present ends a whole frame: on the screen, with nothing left for the driver to do.
// With no swap it waits only for the frame before, so that two overlap as they do on a desktop.
func present() {
	if !*noSwap {
		screen.SwapBuffers()
		gl.Finish()
		return
	}
	fence := gl.FenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0)
	gl.Flush()
	if lastFrame != 0 {
		gl.ClientWaitSync(lastFrame, 0, gl.TIMEOUT_IGNORED)
		gl.DeleteSync(lastFrame)
	}
	lastFrame = fence
}

var lastFrame uintptr

// withoutDrawing makes the driver discard draw calls, and nothing else, until the
// benchmark ends. Software GL shades vertices inside the call, which would
// otherwise bury the cost of submitting.
func withoutDrawing(b *testing.B) {
	var nothing uint32
	gl.GenQueries(1, &nothing)
	gl.BeginQuery(gl.SAMPLES_PASSED, nothing)
	gl.EndQuery(gl.SAMPLES_PASSED)
	gl.BeginConditionalRender(nothing, gl.QUERY_WAIT)
	b.Cleanup(func() {
		gl.EndConditionalRender()
		gl.DeleteQueries(1, &nothing)
	})
}

// measure is the timed loop of every benchmark here. If there is a yardstick,
// it runs untimed after each frame and the median ratio of the two is reported
// in its unit, which cancels most of what else the machine is doing.
func measure(b *testing.B, frame func(), unit string, yardstick func() float64) (times []float64) {
	const room = 1 << 16
	times, ratios := make([]float64, 0, room), make([]float64, 0, room)
	frame()
	b.ReportAllocs()
	for b.Loop() {
		took := timed(frame)
		if len(times) == room {
			continue
		}
		times = append(times, took)
		if yardstick != nil {
			b.StopTimer()
			ratios = append(ratios, took/yardstick())
			b.StartTimer()
		}
	}
	b.ReportMetric(stat.Mean(times, nil), "ns/op")
	if yardstick != nil {
		b.ReportMetric(quantile(ratios, 0.5), unit)
	}
	return times
}

// timed returns the nanoseconds that a frame takes. Overlapping frames are timed
// several at a time, after one that clears the last kind out of the pipeline.
func timed(frame func()) float64 {
	count := 1
	if *noSwap {
		count = 16
		frame()
	}
	start := time.Now()
	for range count {
		frame()
	}
	return float64(time.Since(start)) / float64(count)
}

func quantile(samples []float64, q float64) float64 {
	return stat.Quantile(q, stat.Empirical, slices.Sorted(slices.Values(samples)), nil)
}

func reportPerSprite(b *testing.B, sprites int, times []float64) {
	b.ReportMetric(stat.Mean(times, nil)/float64(sprites), "ns/sprite")
}

func reportCounts(b *testing.B, r *render.Renderer) {
	b.ReportMetric(float64(r.Stats().DrawCalls), "draws/op")
	b.ReportMetric(float64(r.Stats().Uploaded), "uploaded-B/op")
}

func openScene(t testing.TB, s scene.Scene) (*render.Renderer, *draw.List) {
	atlas := must(scene.Atlas())
	list := draw.NewList(atlas, width, height)
	list.Quality = draw.Low
	s.Fill(list)
	return open(t, atlas), list
}

// BenchmarkSprites splits each scene's frame into building the list, submitting
// it, and the whole (motion too), and gives the floor that the whole is held to.
func BenchmarkSprites(b *testing.B) {
	for _, name := range scene.Names {
		s := scene.Named(name)
		b.Run("scene="+name+"/part=list", func(b *testing.B) {
			list := draw.NewList(nil, width, height)
			reportPerSprite(b, len(s), measure(b, func() { s.Fill(list) }, "", nil))
		})
		b.Run("scene="+name+"/part=submit", func(b *testing.B) {
			r, list := openScene(b, s)
			withoutDrawing(b)
			reportPerSprite(b, len(s), measure(b, func() { r.Draw(list, width, height) }, "", nil))
			reportCounts(b, r)
		})
		b.Run("scene="+name+"/part=frame", func(b *testing.B) {
			r, list := openScene(b, s)
			static := r.Static(list, width, height)
			reportPerSprite(b, len(s), measure(b, wholeFrame(r, list, s), "x-floor", func() float64 { return timed(func() { static(); present() }) }))
			wholeFrame(r, list, s)()
			reportCounts(b, r)
		})
		b.Run("scene="+name+"/part=floor", func(b *testing.B) {
			r, list := openScene(b, s)
			static := r.Static(list, width, height)
			reportPerSprite(b, len(s), measure(b, func() { static(); present() }, "", nil))
		})
	}
}

func wholeFrame(r *render.Renderer, list *draw.List, s scene.Scene) func() {
	return func() {
		s.Step()
		s.Fill(list)
		r.Draw(list, width, height)
		present()
	}
}

func BenchmarkScaling(b *testing.B) {
	for _, count := range []int{1000, 10_000, 100_000, 1_000_000} {
		b.Run(fmt.Sprint("sprites=", count), func(b *testing.B) {
			s := scene.Swarm(count, 2)
			r, list := openScene(b, s)
			reportPerSprite(b, count, measure(b, wholeFrame(r, list, s), "", nil))
			reportCounts(b, r)
		})
	}
}

// BenchmarkRetained compares the CPU's time for a million retained sprites with
// that for uploading them again from a list that is already filled.
func BenchmarkRetained(b *testing.B) {
	r, list := openScene(b, scene.Swarm(1_000_000, 2))
	static := r.Static(list, width, height)
	withoutDrawing(b)
	b.ReportMetric(quantile(measure(b, static, "", nil), 0.5)/medianTime(func() { r.Draw(list, width, height) }), "x-streamed")
}

func medianTime(frame func()) float64 {
	times := make([]float64, 15)
	for i := range times {
		times[i] = timed(frame)
	}
	return quantile(times, 0.5)
}

// BenchmarkPass gives whole frames that each hold one thing. Take "empty" from
// the others to have that thing's cost; "blend" is the yardstick for fill.
func BenchmarkPass(b *testing.B) {
	paragraph := strings.Repeat("Sphinx of black quartz, judge my vow. ", 65) // 2,015 glyphs
	lamps, copying := scene.Swarm(30, 1), []draw.Effect{{Shader: pass("", "texture(source, uv)")}}
	passes := []struct {
		name string
		fill func(list *draw.List, frame float32)
	}{
		{"empty", func(*draw.List, float32) {}},
		{"text", func(list *draw.List, _ float32) {
			list.Interface.Text(paragraph, 20, 20, draw.Style{Size: 20, Color: draw.White, Width: width - 40})
		}},
		{"sky-band", func(list *draw.List, frame float32) { list.Sky = draw.Sky{On: true, Hour: 0.5, Clock: frame / 60} }},
		{"sky-whole", func(list *draw.List, frame float32) { list.Sky = draw.Sky{On: true, Hour: 0.5, Clock: frame} }},
		{"bloom", func(list *draw.List, _ float32) { list.Quality = draw.High }},
		{"lights", func(list *draw.List, _ float32) {
			for _, at := range lamps {
				list.Light(draw.Light{X: at.X, Y: at.Y, Radius: 120, Color: at.Color, Strength: 1})
			}
		}},
		{"effect", func(list *draw.List, _ float32) { list.Effects = copying }},
	}
	for _, pass := range passes {
		b.Run("pass="+pass.name, func(b *testing.B) {
			r, list := blank(b)
			var frame float32
			measure(b, func() {
				list.Reset()
				frame++
				pass.fill(list, frame)
				r.Draw(list, width, height)
				present()
			}, "", nil)
			reportCounts(b, r)
		})
	}
	b.Run("pass=blend", func(b *testing.B) {
		r, list := blank(b)
		blend := r.PlainBlend(b, width, height)
		measure(b, func() { r.Draw(list, width, height); blend(); present() }, "", nil)
	})
}

// fountain returns a ring that is kept full by calling flow once a frame.
func fountain(count int) (particles *draw.Particles, flow func()) {
	const frames = 100 // of life
	particles = draw.NewParticles(count)
	bodies, next := scene.Swarm(count, 1), 0
	flow = func() {
		for range count / frames {
			body := bodies[next%count]
			next++
			particles.Emit(draw.Particle{
				X: body.X, Y: body.Y, VX: body.VX * 60, VY: body.VY * 60, Gravity: 40, Drag: 1, Life: frames / 60.0,
				StartScale: 4, EndScale: 2, StartColor: body.Color.Additive(), Picture: draw.Disc,
			})
		}
		particles.Advance(1.0 / 60)
	}
	for range frames {
		flow()
	}
	return particles, flow
}

func BenchmarkParticles(b *testing.B) {
	for _, count := range []int{2000, 50_000} {
		b.Run(fmt.Sprint("particles=", count), func(b *testing.B) {
			r, list := blank(b)
			var flow func()
			list.Particles, flow = fountain(count)
			reportPerSprite(b, count, measure(b, func() { flow(); r.Draw(list, width, height); present() }, "", nil))
			reportCounts(b, r)
		})
	}
}
