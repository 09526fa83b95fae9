package render

import (
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"

	"duskbloom/render/draw"
	"duskbloom/shaders"
)

// Try is [Renderer.Reload] for a set that nobody has drawn yet. It compiles the set's effects
// too, and draws whatever is new small first. A shader that would take longer than patience
// over a picture of the given size is refused, as one that does not compile is.
// It also returns the uniforms that the driver kept.
func (r *Renderer) Try(set *shaders.Set, size image.Point, patience time.Duration) ([]shaders.Problem, shaders.Compiled) {
	last, t := r.set, trial{r, set, size, patience}
	problems, compiled := r.Reload(set), shaders.Compiled{}
	if edited := set.Edited(shaders.Builtin()); edited != nil {
		compiled[""] = uniformNames(nil, r.Uniforms())
	}
	for _, file := range set.Without(problems, last).Edited(last) {
		problems = append(problems, set.Locate(t.timeCore(file))...)
	}
	for _, e := range set.Effects() {
		kept, found := t.compile(e)
		if found == nil && !slices.Contains(last.Effects(), e) {
			found = t.timeEffect(e)
		}
		if problems = append(problems, found...); found == nil {
			compiled[e.File] = kept
		}
	}
	sound := set.Without(problems, last)
	if problems != nil {
		r.Reload(sound)
		delete(compiled, "") // it may describe a shader that has just been refused
	}
	if slices.Contains(sound.Edited(last), "sky.frag") {
		r.backdrop.restless = t.skyMovesFast()
	}
	return problems, compiled
}

func uniformNames(names []string, uniforms []draw.Uniform) []string {
	for _, u := range uniforms {
		names = append(names, u.Name)
	}
	return names
}

type trial struct {
	*Renderer
	set      *shaders.Set
	size     image.Point
	patience time.Duration
}

func (t trial) compile(e *shaders.Effect) (kept []string, problems []shaders.Problem) {
	for _, shader := range e.Shaders() {
		uniforms, found := t.prepare(shader)
		if found != nil {
			for _, p := range found {
				problems = append(problems, e.Locate(shader, p, p.File != shader.Name))
			}
			return nil, slices.Compact(problems)
		}
		kept = uniformNames(kept, uniforms)
	}
	return kept, nil
}

func (t trial) list() *draw.List {
	list := draw.NewList(nil, 1280, 720)
	list.Quality, list.Uniforms = draw.Low, t.set.Values(0)
	return list
}

// timeCore times an edited shader that runs at every pixel.
func (t trial) timeCore(file string) []shaders.Problem {
	list := t.list()
	switch file {
	case "sky.frag":
		list.Sky.On = true
	case "tint.frag", "light.rim.frag", "light.frag", "bloom.frag", "bloom.blur.frag", "copy.frag":
		list.Quality = draw.High
		list.World.Place(draw.Square, 640, 360, 2000, draw.White)
		list.Light(draw.Light{X: 640, Y: 360, Radius: 900, Color: draw.White, Strength: 1})
	default:
		return nil
	}
	return t.time(file, list)
}

func (t trial) timeEffect(e *shaders.Effect) []shaders.Problem {
	list := t.list()
	list.Effects = e.Start().Append(nil, t.set, list.Uniforms, &shaders.Moment{Field: [2]float32{list.Width, list.Height}, Trial: true})
	return t.time(e.File, list)
}

// time draws a list at growing sizes, until it is plainly fast enough or the next size would
// itself be a long wait. A small picture always costs more a pixel than a large one.
func (t trial) time(file string, list *draw.List) []shaders.Problem {
	const longestStep = 150 * time.Millisecond
	size := image.Pt(4, 2)
	t.rehearse(list, size, nil) // drivers finish compiling on first use
	for ; ; size = size.Mul(2) {
		took := t.rehearse(list, size, nil)
		if took > longestStep {
			took = min(took, t.rehearse(list, size, nil)) // the machine may only have been busy
		}
		share := min(float64(size.X*size.Y)/float64(t.size.X*t.size.Y), 1)
		whole := time.Duration(float64(took) / share)
		if whole <= t.patience {
			return nil
		}
		if took > longestStep || share == 1 {
			return []shaders.Problem{{File: file, Message: fmt.Sprintf(
				"it is too slow: %dx%d pixels took %d ms, so a frame of %dx%d would take about %.0f s on %s. The limit is %.0f s",
				size.X, size.Y, took.Milliseconds(), t.size.X, t.size.Y, whole.Seconds(), t.device, t.patience.Seconds())}}
		}
	}
}

// rehearse draws a list off screen, and leaves the kept backdrop as it was. It returns how long that took.
func (t trial) rehearse(list *draw.List, size image.Point, picture **image.RGBA) time.Duration {
	var canvas target
	defer canvas.delete()
	canvas.resize(size, sharp)
	kept, stats := t.backdrop, t.stats
	t.backdrop = backdrop{}
	list.Fill(size.X, size.Y)
	gl.Finish()
	began := time.Now()
	t.drawTo(canvas.framebuffer, list, size)
	gl.Finish()
	took := time.Since(began)
	if picture != nil {
		*picture = readPixels(size)
	}
	t.backdrop.delete()
	t.backdrop, t.stats = kept, stats
	return took
}

// skyMovesFast reports whether the sky changes so much while the bands go round that their edges would show.
func (t trial) skyMovesFast() bool {
	const visible = 0.6 // levels, on average
	var pictures [3]*image.RGBA
	for i, clock := range [...]float32{10, 10.13, 10.33} {
		list := t.list()
		list.Sky = draw.Sky{On: true, Hour: 0.4, Clock: clock}
		t.rehearse(list, image.Pt(96, 54), &pictures[i])
	}
	change := 0
	for i, first := range pictures[0].Pix {
		a, b := pictures[1].Pix[i], pictures[2].Pix[i]
		change += int(max(first, a, b) - min(first, a, b))
	}
	return float64(change) > visible*float64(len(pictures[0].Pix))
}
