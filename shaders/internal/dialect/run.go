package dialect

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"time"

	"duskbloom/render/draw"
	"duskbloom/shaders/internal/tunable"
)

// Moment is what effects are told about a frame.
type Moment struct {
	Time, Delta float32 // seconds
	Sky         draw.Sky
	Field       [2]float32
	View        draw.Rect // what the picture shows of the field and beyond
	// Mouse is as Shadertoy has it, but in fractions of the picture: where the pointer last was with
	// its button down, and then where the button went down, negative once it is up again.
	Mouse [4]float32
	// Pointer is where it is now, in the same terms.
	Pointer [2]float32
	// Keys has the state of each of a browser's key codes: a sum of [KeyHeld], [KeyPressed] and [KeyToggled].
	Keys [256]float32
	Date [4]float32 // year, month from 1, day and seconds
	// Frozen says that the world stands still to be looked at, and Trial that the frame is only being timed.
	Frozen, Trial bool
	// Solo says that the sky is shown alone, and so where its author put it.
	Solo  bool
	Fired string // the [tunable.Trigger] that is on in this frame, if any
	// Textures names the files that some [tunable.Texture] tunables have in place of their own.
	Textures map[string]string
	// Watch, unless nil, is drawn by the effect that it is in.
	Watch *Watch
}

// Host is the set of shaders that an effect is one of.
type Host interface {
	// Image returns a texture's pixels, or nil.
	Image(t *tunable.Tunable, instead map[string]string) *image.RGBA
	// Headroom is how many bytes each effect's buffers may grow by as it is tuned.
	Headroom() int64
}

// Run is an effect in use, with the buffers that it keeps from frame to frame.
type Run struct {
	*Effect
	// Took is the GPU's time for all its passes a few frames ago, while the list is profiled.
	Took time.Duration

	targets []draw.Target
	inputs  []draw.Input
	slots   []slot // of each tunable
	values  tunable.Values
	given   given
	room    int64 // the bytes that its buffers may take
	trial   bool
	began   float32 // the time of its first frame

	bound    [][]draw.Input // of each pass: inputs, and its channels
	keyboard keyboard
	placing  placing
}

// slot is where a tunable goes among the inputs.
type slot struct{ input, offset int }

// given holds the uniforms that the game sets in every effect, beside those that the renderer does.
type given struct {
	time, delta, frame, hour, day, clock [1]float32
	rate                                 [1]float32
	field, pointer                       [2]float32
	mouse, date, browserDate             [4]float32
}

func (g *given) inputs(foreign bool) (list []draw.Input) {
	for _, row := range [...]struct {
		own, foreign string
		draw.Input
	}{
		{"iTime TIME", "u_time iGlobalTime", draw.Input{Value: g.time[:]}},
		{"delta iTimeDelta TIMEDELTA", "u_delta", draw.Input{Value: g.delta[:]}},
		{"frame iFrame FRAMEINDEX", "u_frame", draw.Input{Value: g.frame[:]}},
		{"hour", "", draw.Input{Value: g.hour[:]}},
		{"day", "", draw.Input{Value: g.day[:]}},
		{"clock", "", draw.Input{Value: g.clock[:]}},
		{"field", "", draw.Input{Value: g.field[:]}},
		{"DATE", "", draw.Input{Value: g.date[:]}},
		{"iDate", "u_date", draw.Input{Value: g.browserDate[:]}},
		{"", "iFrameRate", draw.Input{Value: g.rate[:]}},
		{"", "mouse", draw.Input{Value: g.pointer[:]}},
		{"", "u_mouse", draw.Input{Value: g.pointer[:], Fractions: true}},
		{"", "iMouse", draw.Input{Value: g.mouse[:], Fractions: true}},
		{"", "iResolution u_resolution", draw.Input{Value: []float32{1, 1, 1}, Fractions: true}},
	} {
		if foreign {
			row.own += " " + row.foreign
		}
		for row.Name = range strings.FieldsSeq(row.own) {
			list = append(list, row.Input)
		}
	}
	return list
}

// Start returns a run of the effect with its buffers clear.
func (e *Effect) Start() *Run {
	r := &Run{Effect: e, targets: make([]draw.Target, len(e.buffers)), bound: make([][]draw.Input, len(e.passes))}
	for i, t := range e.Tunables {
		name, _, _ := strings.Cut(e.uniforms[i], "[")
		at := slices.IndexFunc(r.inputs, func(in draw.Input) bool { return in.Name == name })
		if at < 0 {
			at, r.inputs = len(r.inputs), append(r.inputs, draw.Input{Name: name})
		}
		r.slots = append(r.slots, slot{at, len(r.inputs[at].Value)})
		r.inputs[at].Value = append(r.inputs[at].Value, t.Default[:t.Size]...)
	}
	for i, b := range e.buffers {
		if r.targets[i] = b.Target; b.width != nil || b.height != nil || b.source == fromCube {
			r.targets[i].Fit = func(w, h int) (int, int) { return r.fit(b, w, h) }
		}
		r.inputs = append(r.inputs, draw.Input{Name: b.uniform, Target: &r.targets[i]})
	}
	for _, in := range r.given.inputs(e.foreign) {
		if !slices.Contains(e.uniforms, in.Name) { // a uniform that has a control is left to that
			r.inputs = append(r.inputs, in)
		}
	}
	r.given.frame[0] = -1
	return r
}

// On reports whether the effect is switched on.
func (e *Effect) On(values tunable.Values) bool {
	return e.isSky || e.value(0, values)[0] != 0
}

// value returns that of the ith tunable.
func (e *Effect) value(i int, values tunable.Values) [4]float32 {
	if value, tuned := values[e.Tunables[i].Name]; tuned {
		return value
	}
	return e.Tunables[i].Default
}

// Append adds the passes of the next frame to a list's effects. It allocates nothing but room in that list.
func (r *Run) Append(to []draw.Effect, set Host, values tunable.Values, m *Moment) []draw.Effect {
	r.room, r.values, r.trial = r.bytes+set.Headroom(), values, m.Trial
	held, first := r.advance(m), len(to)
	r.tune(set, m)
	if slices.ContainsFunc(r.channels, func(c *channel) bool { return c.wired(r.Effect, values) == fromKeyboard }) {
		to = append(to, r.keyboard.pass(m))
	}
	for i, p := range r.passes {
		r.bound[i] = append(r.bound[i][:0], r.inputs...)
		for _, c := range p.channels {
			r.bound[i] = r.bind(r.bound[i], c, set, m)
		}
		if p.into != toPicture && r.buffers[p.into].source == fromCube {
			r.bound[i] = append(r.bound[i], oneFace)
		}
		step := draw.Effect{Shader: p.shader, Inputs: r.bound[i]}
		if p.into != toPicture {
			step.Into = &r.targets[p.into]
		}
		if w := m.Watch; w != nil && w.site.effect == r.Effect && w.site.pass == i {
			to = w.append(to, step)
		}
		if !held || p.into == toPicture {
			to = append(to, step)
		}
	}
	if r.placing.moved {
		to = append(to, r.placing.pass())
	}
	for i := range to[first:] {
		to[first+i].Took = &r.Took
	}
	return to
}

// advance takes up a moment. It reports whether the buffers should be left as they are.
func (r *Run) advance(m *Moment) (held bool) {
	g := &r.given
	if r.ownClock && (g.frame[0] < 0 || m.Time < r.began) {
		r.began, g.frame[0] = m.Time, -1
	}
	if held = r.ownClock && m.Frozen && g.frame[0] >= 0; !held {
		g.frame[0]++
	}
	g.time[0], g.delta[0], g.rate[0] = m.Time-r.began, m.Delta, 60
	if m.Delta > 0 {
		g.rate[0] = 1 / m.Delta
	} else if r.ownClock { // a simulation may divide by it
		g.delta[0] = 1 / g.rate[0]
	}
	g.hour[0], g.day[0], g.clock[0] = m.Sky.Hour, float32(m.Sky.Day), m.Sky.Clock
	g.field, g.mouse, g.pointer, g.date, g.browserDate = m.Field, m.Mouse, m.Pointer, m.Date, m.Date
	if g.browserDate[1]--; r.isSky {
		r.placing.follow(r, m)
	}
	return held
}

func (r *Run) tune(set Host, m *Moment) {
	for i := range r.Tunables {
		t, in, value := &r.Tunables[i], &r.inputs[r.slots[i].input], r.value(i, r.values)
		switch {
		case in.Name == "":
			continue
		case t.Kind == tunable.Texture:
			if in.Image = set.Image(t, m.Textures); in.Image == nil && !slices.Contains(r.pictures, in.Name) {
				in.Image = noise()
			}
		case t.Kind == tunable.Trigger && t.Name == m.Fired:
			value = [4]float32{1}
		}
		copy(in.Value[r.slots[i].offset:], value[:t.Size])
	}
}

// Buffers is how many pictures the run's passes draw into.
func (r *Run) Buffers() int { return len(r.targets) }

// Buffer returns one of them, and its name.
func (r *Run) Buffer(i int) (string, *draw.Target) {
	return cmp.Or(sourceLabels[r.buffers[i].source], r.buffers[i].uniform), &r.targets[i]
}
