package workbench

import (
	"fmt"
	"slices"
	"strconv"

	"duskbloom/game/internal/workbench/panel"
	"duskbloom/render/draw"
	"duskbloom/shaders"
)

// lens looks into the passes that make the picture.
type lens struct {
	probing, marking bool
	stops            []stop
	stop             stop // on show
	watch            watch

	seen    draw.Target // the pixel under the pointer, and beside it where that is
	at      [2]float32
	mark    [1]float32
	white   [1]float32 // 0 unless a variable is watched
	inputs  [4]draw.Input
	reading [2][4]float32
	aimed   bool
}

// stop is a picture on the way to the result: the world after so many effects, or a buffer. The zero stop is the result.
type stop struct {
	name    string
	effects int
	run     *shaders.Run
	buffer  int // of run, from 1; 0 is the picture
}

var (
	showShader = &draw.Shader{Name: "the lens", Fragment: `#version 410 core
uniform sampler2D shown;
uniform bool mark;
uniform float white;
in vec2 uv;
out vec4 fragment;
void main() {
    vec4 c = texelFetch(shown, ivec2(uv * vec2(textureSize(shown, 0))), 0);
    bvec4 unwatched = equal(c, vec4(` + fmt.Sprint(shaders.Unwatched) + `));
    if (white > 0.0 && unwatched.x) {
        fragment = vec4(vec3(0.16, 0.1, 0.14) * (1.0 + step(8.0, mod(gl_FragCoord.x + gl_FragCoord.y, 16.0))), 1.0);
        return;
    } else if (white > 0.0) {
        c = mix(c, vec4(0.0), unwatched) / white;
        if (unwatched.y) c.rgb = c.r < 0.0 && !mark ? -c.r * vec3(0.2, 0.4, 1.0) : c.rrr;
    }
    // By their bits, since a driver may assume that there are no NaNs.
    uvec4 size = floatBitsToUint(c) & 0x7FFFFFFFu;
    vec3 marked = vec3(0.1 + 0.4 * dot(clamp(c.rgb, 0.0, 1.0), vec3(0.3, 0.55, 0.15)));
    if (any(greaterThan(c.rgb, vec3(1.004)))) marked = vec3(1.0, 0.85, 0.2);
    if (any(lessThan(c.rgb, vec3(-0.004)))) marked = vec3(0.2, 0.4, 1.0);
    if (any(equal(size, uvec4(0x7F800000u)))) marked = vec3(0.0, 1.0, 1.0);
    if (any(greaterThan(size, uvec4(0x7F800000u)))) marked = vec3(1.0, 0.0, 1.0);
    fragment = vec4(mark ? marked : c.rgb, 1.0);
}`}
	probeShader = &draw.Shader{Name: "the probe", Fragment: `#version 410 core
uniform sampler2D shown;
uniform vec2 at;
out vec4 fragment;
void main() {
    ivec2 size = textureSize(shown, 0), pixel = clamp(ivec2(at * vec2(size)), ivec2(0), size - 1);
    fragment = gl_FragCoord.x < 1.0 ? texelFetch(shown, pixel, 0) : vec4(pixel, size);
}`}
)

func (l *lens) whole() bool { return l.stop.name == "" || l.watch.on }

func (l *lens) probes() bool { return l.probing || l.watch.showing() }

// reaches reports whether the stack's ith effect comes before the picture on show.
func (l *lens) reaches(i int) bool { return l.whole() || i < l.stop.effects }

// listStops is for when the arrows are clicked: it allocates.
func (wb *Workbench) listStops() {
	l, s := &wb.lens, &wb.stack
	l.stops = []stop{{}}
	buffers := func(run *shaders.Run, effects int) {
		for i := range run.Buffers() {
			name, _ := run.Buffer(i)
			l.stops = append(l.stops, stop{run.Name() + ": " + name, effects, run, i + 1})
		}
	}
	if s.sky != nil {
		buffers(s.sky, 0)
	}
	l.stops = append(l.stops, stop{name: "The world, before effects"})
	for i, run := range s.runs {
		if run != nil && run.On(wb.showing().values) {
			buffers(run, i+1)
			l.stops = append(l.stops, stop{"After " + run.Name(), i + 1, run, 0})
		}
	}
}

func (wb *Workbench) layLens() {
	l := &wb.lens
	if !l.watch.on {
		wb.layStop()
	}
	if l.probes() {
		wb.layReading()
	}
}

func (wb *Workbench) layStop() {
	p, l := wb.panel, &wb.lens
	if row, ok := p.Row(1); ok {
		name := l.stop.name
		if l.whole() {
			name = "The result"
		}
		if step := p.Stepper(row, "Pass", name); step != 0 {
			wb.listStops()
			l.stop = l.stops[around(max(slices.Index(l.stops, l.stop), 0), step, len(l.stops))]
		}
		p.Help("Shows the picture before the effects or after any of them, or one of their buffers.")
	}
}

func (wb *Workbench) layReading() {
	l, grid, names := &wb.lens, wb.panel.Grid(2), [...]string{"red", "green", "blue", "alpha"}
	if l.watch.showing() {
		if names = [...]string{"x", "y", "z", "w"}; l.reading[0][1] == shaders.Unwatched {
			names[0] = l.watch.variable
		}
	}
	for i, value := range l.reading[0] {
		if value != shaders.Unwatched {
			wb.readout(&grid, names[i], strconv.AppendFloat(wb.text[:0], float64(value), 'g', -1, 32), value/max(l.white[0], 1))
		} else if i == 0 {
			wb.readout(&grid, names[i], append(wb.text[:0], "not reached"...), 0)
		}
	}
	grid = wb.panel.Grid(2)
	where := l.reading[1]
	wb.readout(&grid, "pixel", draw.AppendNumber(append(draw.AppendNumber(wb.text[:0], int(where[0])), " ; "...), int(where[1])), 0)
	wb.readout(&grid, "of", appendSize(wb.text[:0], int(where[2]), int(where[3])), 0)
}

// drawLens adds the passes that probe the picture and show it.
func (wb *Workbench) drawLens(list *draw.List) {
	l, scene, at := &wb.lens, wb.dock.scene, wb.panel.Pointer()
	if run := l.stop.run; run != nil && run != wb.stack.sky && !slices.Contains(wb.stack.runs, run) {
		l.stop = stop{}
	}
	if scene.Contains(at.X, at.Y) {
		l.at, l.aimed = [2]float32{(at.X - scene.X) / scene.W, 1 - (at.Y-scene.Y)/scene.H}, true
	}
	l.inputs = [...]draw.Input{{Name: "shown"}, {Name: "at", Value: l.at[:]}, {Name: "mark", Value: l.mark[:]}, {Name: "white", Value: l.white[:]}}
	if l.white[0] = 0; l.watch.showing() {
		l.inputs[0].Target, l.white[0] = &l.watch.running.Values, whites[l.watch.white].value
	} else if !l.whole() && l.stop.buffer > 0 {
		_, l.inputs[0].Target = l.stop.run.Buffer(l.stop.buffer - 1)
	}
	if l.mark[0] = 0; l.marking {
		l.mark[0] = 1
	}
	if list.Exact = l.probing || l.marking; l.probes() {
		l.seen = draw.Target{Width: 2, Height: 1, Float: true}
		list.Effects = append(list.Effects, draw.Effect{Shader: probeShader, Inputs: l.inputs[:], Into: &l.seen})
	}
	if l.marking || l.inputs[0].Target != nil {
		list.Effects = append(list.Effects, draw.Effect{Shader: showShader, Inputs: l.inputs[:]})
	}
}

func (l *lens) drawMark(b *draw.Batch, scene draw.Rect) {
	if l.probes() && l.aimed {
		box := draw.Rect{X: scene.X + l.at[0]*scene.W, Y: scene.Y + (1-l.at[1])*scene.H}
		b.Frame(box.Inset(-6), 1, panel.Well)
		b.Frame(box.Inset(-5), 1, panel.Accent)
	}
}

// Probe returns the target whose two pixels are wanted once the picture is drawn, or nil.
func (wb *Workbench) Probe() *draw.Target {
	if wb.lens.probes() && !wb.views.overdraw && !wb.hidden {
		return &wb.lens.seen
	}
	return nil
}

// Probed takes those pixels.
func (wb *Workbench) Probed(pixels [2][4]float32) { wb.lens.reading = pixels }
