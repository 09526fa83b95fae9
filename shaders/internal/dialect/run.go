package dialect

import (
	"image"
	"slices"
	"strings"

	"duskbloom/render/draw"
	"duskbloom/shaders/internal/tunable"
)

// Moment is what effects are told about a frame.
type Moment struct {
	Time, Delta float32 // seconds
	Sky         draw.Sky
	Field       [2]float32
	// Mouse is as Shadertoy has it, but in fractions of the picture: where the pointer last was with
	// its button down, and then where the button went down, negative once it is up again.
	Mouse [4]float32
	Date  [4]float32 // year, month, day and seconds
	Fired string     // the [tunable.Trigger] that is on in this frame, if any
	// Textures names the files that some [tunable.Texture] tunables have in place of their own.
	Textures map[string]string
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
	targets []draw.Target
	inputs  []draw.Input
	slots   []slot // of each tunable
	values  tunable.Values
	given   given
	room    int64 // the bytes that its buffers may take
}

// slot is where a tunable goes among the inputs.
type slot struct{ input, offset int }

// given holds the uniforms that the game sets in every effect, beside those that the renderer does.
type given struct {
	time, delta, frame, hour, day, clock [1]float32
	field                                [2]float32
	mouse, date                          [4]float32
}

func (g *given) inputs() (list []draw.Input) {
	for _, row := range [...]struct {
		names string
		value []float32
	}{
		{"iTime TIME", g.time[:]}, {"delta iTimeDelta TIMEDELTA", g.delta[:]}, {"frame iFrame FRAMEINDEX", g.frame[:]},
		{"hour", g.hour[:]}, {"day", g.day[:]}, {"clock", g.clock[:]}, {"field", g.field[:]},
		{"duskbloom_mouse", g.mouse[:]}, {"iDate DATE", g.date[:]},
	} {
		for name := range strings.FieldsSeq(row.names) {
			list = append(list, draw.Input{Name: name, Value: row.value})
		}
	}
	return list
}

// Start returns a run of the effect with its buffers clear.
func (e *Effect) Start() *Run {
	r := &Run{Effect: e, targets: make([]draw.Target, len(e.buffers))}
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
		if r.targets[i] = b.Target; b.width != nil || b.height != nil {
			r.targets[i].Fit = func(w, h int) (int, int) { return r.fit(b, w, h) }
		}
		r.inputs = append(r.inputs, draw.Input{Name: b.uniform, Target: &r.targets[i]})
	}
	r.inputs = append(r.inputs, r.given.inputs()...)
	r.given.frame[0] = -1
	return r
}

// On reports whether the effect is switched on.
func (e *Effect) On(values tunable.Values) bool {
	if len(e.Tunables) == 0 || e.uniforms[0] != "" {
		return true
	}
	value, tuned := values[e.Tunables[0].Name]
	return !tuned || value[0] != 0
}

// Append adds the passes of the next frame to a list's effects. It allocates nothing but room in that list.
func (r *Run) Append(to []draw.Effect, set Host, values tunable.Values, m *Moment) []draw.Effect {
	g := &r.given
	r.room = r.bytes + set.Headroom()
	g.time[0], g.delta[0], g.frame[0] = m.Time, m.Delta, g.frame[0]+1
	g.hour[0], g.day[0], g.clock[0] = m.Sky.Hour, float32(m.Sky.Day), m.Sky.Clock
	g.field, g.mouse, g.date, r.values = m.Field, m.Mouse, m.Date, values
	for i := range r.Tunables {
		t, in := &r.Tunables[i], &r.inputs[r.slots[i].input]
		value, tuned := values[t.Name]
		switch {
		case t.Kind == tunable.Texture:
			if in.Image = set.Image(t, m.Textures); in.Image == nil && !slices.Contains(r.pictures, in.Name) {
				in.Image = noise()
			}
		case t.Kind == tunable.Trigger && t.Name == m.Fired:
			value = [4]float32{1}
		case !tuned:
			value = t.Default
		}
		copy(in.Value[r.slots[i].offset:], value[:t.Size])
	}
	for _, p := range r.passes {
		step := draw.Effect{Shader: p.shader, Inputs: r.inputs}
		if p.into != toPicture {
			step.Into = &r.targets[p.into]
		}
		to = append(to, step)
	}
	return to
}

// Buffers is how many pictures the run's passes draw into.
func (r *Run) Buffers() int { return len(r.targets) }

// Buffer returns one of them, and the name of its sampler.
func (r *Run) Buffer(i int) (string, *draw.Target) { return r.buffers[i].uniform, &r.targets[i] }
