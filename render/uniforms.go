package render

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/gl/v4.1-core/gl"

	"duskbloom/render/draw"
	"duskbloom/shaders"
)

// uniform is one that a program has. Every type's value is held as floats; a sampler's is its unit.
type uniform struct {
	draw.Uniform
	glslType
	at       int32
	initial  []float32 // as the shader has it
	fallback []float32 // as the set has it
	held     []float32 // by the program now
	wanted   []float32
	ints     []int32
	unit     uint32      // a sampler's own, for when an input gives it a texture
	shape    uint32      // of that texture
	image    *image.RGBA // the last that it was given
	tunable  bool
	elements []string // the names by which an array's are tuned
}

type glslType struct {
	name       string
	components int
	setFloats  func(at, count int32, value *float32)
	setInts    func(at, count int32, value *int32)
}

var glslTypes = map[uint32]glslType{
	gl.FLOAT: {"float", 1, gl.Uniform1fv, nil}, gl.FLOAT_VEC2: {"vec2", 2, gl.Uniform2fv, nil},
	gl.FLOAT_VEC3: {"vec3", 3, gl.Uniform3fv, nil}, gl.FLOAT_VEC4: {"vec4", 4, gl.Uniform4fv, nil},
	gl.INT: {"int", 1, nil, gl.Uniform1iv}, gl.INT_VEC2: {"ivec2", 2, nil, gl.Uniform2iv},
	gl.INT_VEC3: {"ivec3", 3, nil, gl.Uniform3iv}, gl.INT_VEC4: {"ivec4", 4, nil, gl.Uniform4iv},
	gl.BOOL: {"bool", 1, nil, gl.Uniform1iv}, gl.BOOL_VEC2: {"bvec2", 2, nil, gl.Uniform2iv},
	gl.BOOL_VEC3: {"bvec3", 3, nil, gl.Uniform3iv}, gl.BOOL_VEC4: {"bvec4", 4, nil, gl.Uniform4iv},
	gl.FLOAT_MAT2:                  {"mat2", 4, func(at, n int32, v *float32) { gl.UniformMatrix2fv(at, n, false, v) }, nil},
	gl.FLOAT_MAT3:                  {"mat3", 9, func(at, n int32, v *float32) { gl.UniformMatrix3fv(at, n, false, v) }, nil},
	gl.FLOAT_MAT4:                  {"mat4", 16, func(at, n int32, v *float32) { gl.UniformMatrix4fv(at, n, false, v) }, nil},
	gl.SAMPLER_2D:                  {"sampler2D", 1, nil, gl.Uniform1iv},
	gl.SAMPLER_CUBE:                {"samplerCube", 1, nil, gl.Uniform1iv},
	gl.SAMPLER_3D:                  {"sampler3D", 1, nil, gl.Uniform1iv},
	gl.UNSIGNED_INT_SAMPLER_BUFFER: {"usamplerBuffer", 1, nil, gl.Uniform1iv},
}

func uniformLocation(program uint32, name string) int32 {
	return gl.GetUniformLocation(program, &append([]byte(name), 0)[0])
}

func activeUniforms(program uint32) (all []uniform) {
	var active int32
	gl.GetProgramiv(program, gl.ACTIVE_UNIFORMS, &active)
	unit := uint32(firstFreeUnit)
	for i := range uint32(active) {
		var text [256]byte
		var length, count int32
		var kind uint32
		gl.GetActiveUniform(program, i, int32(len(text)), &length, &count, &kind, &text[0])
		name := strings.TrimSuffix(string(text[:length]), "[0]")
		u := uniform{glslType: glslTypes[kind], at: uniformLocation(program, name)}
		if u.at < 0 {
			u.glslType = glslType{} // it is in a block
		}
		u.Uniform = draw.Uniform{Name: name, Type: u.name, Count: int(count)}
		u.readInitial(program)
		if u.shape = textureShapes[kind]; u.shape != 0 && u.at >= 0 {
			if u.unit, unit = unit, unit+1; u.shape != gl.TEXTURE_2D { // two kinds of sampler cannot share a unit
				u.initial[0] = float32(u.unit)
			}
		}
		all = append(all, u)
	}
	return all
}

func (u *uniform) readInitial(program uint32) {
	size := u.components * u.Count
	u.initial, u.wanted, u.ints = make([]float32, size), make([]float32, size), make([]int32, size)
	for i := 0; i*u.components < size; i++ {
		at := u.at
		if i > 0 {
			at = uniformLocation(program, u.Name+"["+strconv.Itoa(i)+"]")
		}
		gl.GetUniformfv(program, at, &u.initial[i*u.components])
	}
	u.held = slices.Clone(u.initial)
	if unit, ok := samplerUnits[u.Name]; ok && strings.Contains(u.Type, "sampler") {
		u.initial[0] = float32(unit)
	}
}

func (p *program) setDefaults(tunables []shaders.Tunable) {
	for i := range p.uniforms {
		u := &p.uniforms[i]
		u.fallback = slices.Clone(u.initial)
		at := slices.IndexFunc(tunables, func(t shaders.Tunable) bool { return t.Name == u.Name })
		if u.tunable = at >= 0; u.tunable && u.holdsOneValue() {
			copy(u.fallback, tunables[at].Default[:])
		}
		u.elements = nil
		for _, t := range tunables {
			if !strings.HasPrefix(t.Name, u.Name) {
				continue
			}
			if from := len(u.elements) * u.components; from < len(u.fallback) && t.Name == u.Name+"["+strconv.Itoa(len(u.elements))+"]" {
				copy(u.fallback[from:][:u.components], t.Default[:])
				u.elements = append(u.elements, t.Name)
			}
		}
	}
}

// holdsOneValue reports whether four floats by name can be meant for u.
func (u *uniform) holdsOneValue() bool { return u.Count == 1 && u.unit == 0 }

// tuning is where a program's uniforms get their values.
type tuning struct {
	*draw.List
	inputs     []draw.Input
	resolution image.Point
}

// use makes p the current program, and reports whether its uniforms have changed.
func (r *Renderer) use(p *program, from tuning) (changed bool) {
	gl.UseProgram(p.name)
	for i := range p.uniforms {
		u := &p.uniforms[i]
		u.want(from)
		for i := range from.inputs {
			if input := &from.inputs[i]; input.Name == u.Name {
				changed = r.apply(input, u, from.resolution) || changed
			}
		}
		if !slices.Equal(u.wanted, u.held) {
			u.send()
			changed = true
		}
	}
	return changed
}

// want works out u's value from everything but the inputs.
func (u *uniform) want(from tuning) {
	copy(u.wanted, u.fallback)
	if from.List == nil {
		return
	}
	for i, name := range u.elements {
		if value, ok := from.Uniforms[name]; ok {
			copy(u.wanted[i*u.components:][:u.components], value[:])
		}
	}
	if !u.holdsOneValue() {
		return
	}
	value, ok := from.Uniforms[u.Name]
	switch {
	case ok:
	case u.tunable:
		return
	case u.Name == "time":
		value[0] = from.Time
	case u.Name == "pointer":
		value[0], value[1] = from.PointerX, from.PointerY
	case u.Name == "resolution":
		value = [4]float32{float32(from.resolution.X), float32(from.resolution.Y), 1}
	default:
		return
	}
	copy(u.wanted, value[:])
}

func (u *uniform) send() {
	copy(u.held, u.wanted)
	if u.setFloats != nil {
		u.setFloats(u.at, int32(u.Count), &u.held[0])
		return
	}
	for i, v := range u.held {
		u.ints[i] = int32(round(v))
	}
	u.setInts(u.at, int32(u.Count), &u.ints[0])
}
