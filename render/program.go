package render

import (
	"slices"

	"github.com/go-gl/gl/v4.1-core/gl"

	"duskbloom/shaders"
)

const (
	spriteProgram = iota
	particleProgram
	skyProgram
	copyProgram
	bloomProgram
	blurProgram
	programCount
)

// programFiles is what each program is linked from, its own file first.
var programFiles = [programCount][]string{
	spriteProgram:   {"sprite.vert", "quad.vert", "tint.vert", "tint.frag"},
	particleProgram: {"particles.vert", "quad.vert", "tint.vert", "tint.frag"},
	skyProgram:      {"sky.frag", "screen.vert"},
	copyProgram:     {"copy.frag", "screen.vert"},
	bloomProgram:    {"bloom.frag", "screen.vert"},
	blurProgram:     {"bloom.blur.frag", "screen.vert"},
}

// The inputs are the uniforms that the renderer sets. A shader may leave any out.
const (
	firstInput = iota
	viewInput
	texelSizeInput
	pixelsPerUnitInput
	fieldInput
	dayInput
	hourInput
	clockInput
	uvShiftInput
	axisInput
	fadeInput
	inputCount
)

var inputNames = [inputCount]string{
	firstInput: "first", viewInput: "view", texelSizeInput: "texelSize", pixelsPerUnitInput: "pixelsPerUnit",
	fieldInput: "field", dayInput: "day", hourInput: "hour", clockInput: "clock",
	uvShiftInput: "uvShift", axisInput: "axis", fadeInput: "fade",
}

// program is a linked program and the places of its uniforms.
type program struct {
	name    uint32
	sources []string
	at      [inputCount]int32
	knobs   []knob
}

// knob is a tunable that a program uses.
type knob struct {
	shaders.Tunable
	at    int32
	value [4]float32 // what the program holds now
}

type programs [programCount]program

// load rebuilds the programs whose sources have changed.
func (all *programs) load(set *shaders.Set) (problems []shaders.Problem) {
	build := compiler{set: set, compiled: map[string]uint32{}}
	defer build.release()
	for i, files := range programFiles {
		p := &all[i]
		var sources []string
		for _, file := range files {
			sources = append(sources, set.Source(file))
		}
		if !slices.Equal(sources, p.sources) {
			name, ok := build.link(files)
			if !ok {
				continue
			}
			gl.DeleteProgram(p.name)
			p.name, p.sources = name, sources
		}
		p.locate(set.Tunables())
	}
	return build.problems
}

func (all *programs) delete() {
	gl.UseProgram(0)
	for i := range all {
		gl.DeleteProgram(all[i].name)
	}
	*all = programs{}
}

// locate finds the program's uniforms, and sets its samplers and defaults.
func (p *program) locate(tunables []shaders.Tunable) {
	find := func(name string) int32 { return gl.GetUniformLocation(p.name, &append([]byte(name), 0)[0]) }
	gl.UseProgram(p.name)
	for name, unit := range samplerUnits {
		gl.Uniform1i(find(name), unit)
	}
	for i, name := range inputNames {
		p.at[i] = find(name)
	}
	p.knobs = nil
	for _, t := range tunables {
		if k := (knob{Tunable: t, at: find(t.Name)}); k.at >= 0 {
			k.set(t.Default)
			p.knobs = append(p.knobs, k)
		}
	}
}

// use makes p the current program with the given tuning, and reports whether that has changed.
func (p *program) use(values shaders.Values) (changed bool) {
	gl.UseProgram(p.name)
	for i := range p.knobs {
		k := &p.knobs[i]
		value, ok := values[k.Name]
		if !ok {
			value = k.Default
		}
		if value != k.value {
			k.set(value)
			changed = true
		}
	}
	return changed
}

func (k *knob) set(v [4]float32) {
	k.value = v
	switch k.Size {
	case 1:
		gl.Uniform1f(k.at, v[0])
	case 2:
		gl.Uniform2f(k.at, v[0], v[1])
	case 3:
		gl.Uniform3f(k.at, v[0], v[1], v[2])
	default:
		gl.Uniform4f(k.at, v[0], v[1], v[2], v[3])
	}
}
