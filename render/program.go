package render

import (
	"slices"
	"strings"
	"sync"

	"github.com/go-gl/gl/v4.1-core/gl"

	"duskbloom/render/draw"
	"duskbloom/shaders"
)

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
	uvScaleInput
	axisInput
	fadeInput
	toLightMapInput
	ambientInput
	shearInput
	tilesInput
	cameraTurnInput
	layerIsLitInput
	inputCount
)

var inputNames = [inputCount]string{
	firstInput: "first", viewInput: "view", texelSizeInput: "texelSize", pixelsPerUnitInput: "pixelsPerUnit",
	fieldInput: "field", dayInput: "day", hourInput: "hour", clockInput: "clock",
	uvShiftInput: "uvShift", uvScaleInput: "uvScale", axisInput: "axis", fadeInput: "fade",
	toLightMapInput: "toLightMap", ambientInput: "ambient", shearInput: "shear", tilesInput: "tiles",
	cameraTurnInput: "cameraTurn", layerIsLitInput: "layerIsLit",
}

// program is a program's sources and, once it is linked, the places of its uniforms.
type program struct {
	sources  []source
	name     uint32            // 0 until it is linked
	problems []shaders.Problem // why it could not be
	at       [inputCount]int32
	uniforms []uniform

	leavesGaps bool // as an effect, it may not write every pixel
}

// link builds p from sources. If they are at fault, it stays as it was.
func (p *program) link(build *compiler, sources []source, tunables []shaders.Tunable) {
	name, ok := build.link(sources)
	if !ok {
		return
	}
	p.delete()
	*p = program{name: name, sources: sources, uniforms: activeUniforms(name)}
	p.leavesGaps = strings.Contains(sources[0].text, "discard") || sources[1].file != "effect.vert"
	for i, input := range inputNames {
		p.at[i] = uniformLocation(name, input)
	}
	p.setDefaults(tunables)
}

// linkOnce links p from its own sources, unless that has been tried. It returns any new problems.
func (p *program) linkOnce(tunables []shaders.Tunable) []shaders.Problem {
	if p.name != 0 || p.problems != nil {
		return nil
	}
	var build compiler
	defer build.release()
	p.link(&build, p.sources, tunables)
	p.problems = build.problems
	return p.problems
}

func (p *program) delete() {
	gl.DeleteProgram(p.name)
	p.name, p.problems = 0, nil
}

// programs is the renderer's own programs, and those made from lists' shaders.
type programs struct {
	own              [programCount]program
	tunables         []shaders.Tunable
	effects, batches cache[*draw.Shader, *program]
}

var builtinRecipes = sync.OnceValue(func() [programCount][]source { return recipes(shaders.Builtin()) })

// load switches to a set. Built-in sources wait until they are used;
// edited ones are linked at once, to find their problems.
func (all *programs) load(set *shaders.Set) []shaders.Problem {
	var build compiler
	defer build.release()
	all.tunables = set.Tunables()
	sprite := all.own[spriteProgram].sources
	for i, sources := range recipes(set) {
		p, builtin := &all.own[i], builtinRecipes()[i]
		switch {
		case slices.Equal(sources, p.sources):
		case slices.Equal(sources, builtin):
			p.delete()
			p.sources = builtin
		default:
			known := len(build.problems)
			p.link(&build, sources, nil)
			if p.linkOnce(nil); p.name == 0 { // the driver refuses it without the edit too
				build.problems = build.problems[:known]
			}
		}
		p.setDefaults(all.tunablesOf(i))
	}
	if !slices.Equal(sprite, all.own[spriteProgram].sources) {
		all.batches.delete()
	}
	return build.problems
}

// edited reports whether any file of a program differs from the built-in one.
func (all *programs) edited(which int) bool {
	return !slices.Equal(all.own[which].sources, builtinRecipes()[which])
}

func (all *programs) tunablesOf(program int) []shaders.Tunable {
	if program == overlayProgram {
		return shaders.Builtin().Tunables()
	}
	return all.tunables
}

func (all *programs) endFrame() {
	all.effects.endFrame()
	all.batches.endFrame()
}

func (all *programs) delete() {
	gl.UseProgram(0)
	for i := range all.own {
		all.own[i].delete()
	}
	all.effects.delete()
	all.batches.delete()
}

// effectProgram returns a shader's program, which may not have been linked yet.
func (all *programs) effectProgram(shader *draw.Shader) *program {
	return all.effects.get(shader, func() *program { return &program{sources: effectRecipe(shader)} })
}

// batchProgram is effectProgram for a batch's shader.
func (all *programs) batchProgram(shader *draw.Shader) *program {
	return all.batches.get(shader, func() *program {
		return &program{sources: batchRecipe(shader, all.own[spriteProgram].sources)}
	})
}

// prepare compiles an effect's shader now, rather than when it is first drawn.
// It returns the uniforms that the driver kept, or else what is wrong.
func (r *Renderer) prepare(shader *draw.Shader) ([]draw.Uniform, []shaders.Problem) {
	p := r.programs.effectProgram(shader)
	p.linkOnce(nil)
	return p.describe(nil), p.problems
}

// Uniforms lists the uniforms that the driver kept in the present set's shaders.
func (r *Renderer) Uniforms() (all []draw.Uniform) {
	for i := range bareSpriteProgram { // and so not the stand-ins, nor those with nothing to tune
		if p := &r.programs.own[i]; i != overlayProgram {
			p.linkOnce(r.programs.tunables)
			all = p.describe(all)
		}
	}
	return all
}

// describe adds to list those of p's uniforms that it lacks.
func (p *program) describe(list []draw.Uniform) []draw.Uniform {
	for _, u := range p.uniforms {
		if !slices.Contains(list, u.Uniform) {
			list = append(list, u.Uniform)
		}
	}
	return list
}
