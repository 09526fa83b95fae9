package render

import (
	"slices"

	"duskbloom/shaders"
)

// noProgram is what is left when a driver refuses the plainest program of a kind. Its step is then
// done without shaders, or left out.
const noProgram = -1

// fallbacks says what each program is for, and which is used if a driver refuses it.
var fallbacks = [programCount]struct {
	feature string
	plainer int
}{
	spriteProgram:       {"sprites", bareSpriteProgram},
	overlayProgram:      {"sprites", bareSpriteProgram},
	bareSpriteProgram:   {"sprites", noProgram},
	particleProgram:     {"particles", bareParticleProgram},
	bareParticleProgram: {"particles", noProgram},
	skyProgram:          {"sky", gradientProgram},
	gradientProgram:     {"sky", noProgram},
	copyProgram:         {"copying", noProgram},
	bloomProgram:        {"bloom", noProgram},
	blurProgram:         {"bloom", noProgram},
	rimProgram:          {"lighting", litProgram},
	litProgram:          {"lighting", spriteProgram},
	blockerProgram:      {"lighting", noProgram},
	shadowLampProgram:   {"lighting", lampProgram},
	lampProgram:         {"lighting", noProgram},
	pixelTileProgram:    {"lighting", cornerTileProgram},
	cornerTileProgram:   {"lighting", noProgram},

	triangleProgram:        {"triangles", noProgram},
	triangleBlockerProgram: {"lighting", noProgram},
	turnedCopyProgram:      {"copying", noProgram},
	solidProgram:           {"sprites", spriteProgram},
}

// Refusal is a program that the driver would not build, so that something is drawn more plainly.
type Refusal struct {
	Feature string          // such as "lighting", or the name of a list's shader
	Cause   shaders.Problem // in the driver's words
}

// Refusals returns those that are new since the last call. A feature has one at most. It is cheap
// enough for every frame.
func (r *Renderer) Refusals() []Refusal {
	fresh := r.refusals[r.refusalsTold:]
	r.refusalsTold = len(r.refusals)
	return slices.Clip(fresh)
}

func (r *Renderer) refuse(feature string, cause shaders.Problem) {
	if !slices.ContainsFunc(r.refusals, func(old Refusal) bool { return old.Feature == feature }) {
		r.refusals = append(r.refusals, Refusal{feature, cause})
	}
}

// program returns one of the renderer's own programs, or the next plainer one that the driver takes, or nil.
func (r *Renderer) program(which int) *program {
	for ; which != noProgram; which = fallbacks[which].plainer {
		p := &r.programs.own[which]
		if p.linkOnce(r.programs.tunablesOf(which)); p.name != 0 {
			return p
		}
		r.refuse(fallbacks[which].feature, p.problems[0])
	}
	return nil
}

// linked reports whether the program of a list's shader can be used.
func (r *Renderer) linked(p *program, tunables []shaders.Tunable) bool {
	for _, problem := range p.linkOnce(tunables) {
		r.faults = append(r.faults, problem)
		r.refuse(p.sources[0].file, problem)
	}
	return p.name != 0
}
