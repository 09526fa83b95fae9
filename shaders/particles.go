package shaders

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"duskbloom/shaders/internal/look"
	"duskbloom/shaders/internal/store"
)

// particlesScope begins the names of the particle effects' values.
const particlesScope = "particles/"

// ParticlesFile holds the particle effects.
const ParticlesFile = "particles.toml"

// Particles returns the text of [ParticlesFile].
func (s *Set) Particles() string { return s.particles.Content }

// PictureName returns what a [Tunable] must call a picture that [ParticlesFile] refers to, for [Set.Image] to find it.
func PictureName(reference string) string { return path.Clean(strings.ReplaceAll(reference, `\`, "/")) }

// readParticles reads the file of effects, and the pictures of their own.
func (r *reading) readParticles() {
	var err error
	if r.particles, err = r.files.Open(ParticlesFile); err != nil {
		r.particles = r.last.particles
		r.fault(Problem{File: ParticlesFile, Message: err.Error()})
	}
	if r.particles.From == store.Builtin {
		return
	}
	for _, name := range look.ParticlePictures(r.particles.Content) {
		if !IsImage(name) {
			continue
		}
		f, err := r.files.Beside(r.particles, name)
		if err == nil {
			err = r.files.AddTexture(f)
		}
		if err == nil {
			r.particlePictures = append(r.particlePictures, f)
			continue
		}
		at := slices.IndexFunc(strings.Split(r.particles.Content, "\n"), func(line string) bool {
			return strings.HasPrefix(strings.TrimSpace(line), "picture") && strings.Contains(line, name)
		})
		r.fault(Problem{File: ParticlesFile, Line: at + 1, Message: fmt.Sprintf("cannot use %s: %v", name, err)})
	}
}
