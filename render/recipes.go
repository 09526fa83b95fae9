package render

import (
	"embed"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/go-gl/gl/v4.1-core/gl"

	"duskbloom/render/draw"
	"duskbloom/shaders"
)

// plumbing is the GLSL that nobody tunes.
//
//go:embed glsl
var plumbing embed.FS

// source is one file of a program.
type source struct {
	file, text string
	stage      uint32
}

func newSource(file, text string) source {
	if strings.HasSuffix(file, ".vert") {
		return source{file, text, gl.VERTEX_SHADER}
	}
	return source{file, text, gl.FRAGMENT_SHADER}
}

func plumbed(file string) source {
	text, _ := plumbing.ReadFile("glsl/" + file) // a wrong name fails every test that draws
	return newSource(file, string(text))
}

var versionLine = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*version.*\n`)

// define returns s with a macro ahead of its code, and its lines numbered as before.
func (s source) define(macro string) source {
	end := 0
	if at := versionLine.FindStringIndex(s.text); at != nil {
		end = at[1]
	}
	head := s.text[:end]
	s.text = fmt.Sprintf("%s#define %s\n#line %d\n%s", head, macro, strings.Count(head, "\n")+1, s.text[end:])
	return s
}

const (
	spriteProgram = iota
	overlayProgram
	particleProgram
	skyProgram
	copyProgram
	bloomProgram
	blurProgram
	litProgram
	rimProgram
	blockerProgram
	lampProgram
	shadowLampProgram
	cornerTileProgram
	pixelTileProgram
	bareSpriteProgram
	bareParticleProgram
	gradientProgram
	triangleProgram
	triangleBlockerProgram
	turnedCopyProgram
	solidProgram
	programCount
)

// recipes returns the files of each program, its own first.
func recipes(set *shaders.Set) [programCount][]source {
	file := func(name string) source { return newSource(name, set.Source(name)) }
	screen := func(first string) []source { return []source{file(first), file("screen.vert")} }
	quads := func(set *shaders.Set, first string) (sources []source) {
		for _, name := range []string{first, "quad.vert", "tint.vert", "tint.frag"} {
			sources = append(sources, newSource(name, set.Source(name)))
		}
		return append(sources, plumbed("unlit.vert"), plumbed("unlit.frag"))
	}
	bare := func(first string) []source {
		return append(quads(shaders.Builtin(), first)[:2], plumbed("unlit.vert"), plumbed("bare.vert"), plumbed("bare.frag"))
	}
	sprite, extras := quads(set, "sprite.vert"), plumbed("extras.vert")
	return [...][]source{
		spriteProgram:     sprite,
		overlayProgram:    quads(shaders.Builtin(), "sprite.vert"),
		particleProgram:   quads(set, "particles.vert"),
		skyProgram:        screen("sky.frag"),
		copyProgram:       screen("copy.frag"),
		bloomProgram:      screen("bloom.frag"),
		blurProgram:       screen("bloom.blur.frag"),
		litProgram:        shaded(sprite, plumbed("lit.frag"), extras),
		rimProgram:        shaded(sprite, file("light.rim.frag"), extras),
		blockerProgram:    shaded(sprite, plumbed("unlit.frag"), extras.define("BLOCKERS")),
		lampProgram:       {file("light.frag"), plumbed("lamp.vert")},
		shadowLampProgram: {file("light.frag").define("SHADOWS"), plumbed("lamp.vert")},
		cornerTileProgram: {plumbed("tiles.frag"), plumbed("tiles.vert")},
		pixelTileProgram:  {plumbed("tiles.frag").define("EACH_PIXEL"), plumbed("tiles.vert")},

		bareSpriteProgram:   bare("sprite.vert"),
		bareParticleProgram: bare("particles.vert"),
		gradientProgram:     {plumbed("gradient.frag"), newSource("screen.vert", shaders.Builtin().Source("screen.vert"))},

		triangleProgram:        {plumbed("triangle.vert"), plumbed("triangle.frag"), plumbed("inlight.frag")},
		triangleBlockerProgram: {plumbed("triangle.vert").define("BLOCKERS"), plumbed("triangle.frag"), plumbed("inlight.frag")},
		turnedCopyProgram:      {plumbed("turned.vert"), newSource("copy.frag", shaders.Builtin().Source("copy.frag"))},
		solidProgram:           append(quads(shaders.Builtin(), "sprite.vert")[:3], plumbed("unlit.vert"), plumbed("solid.frag")),
	}
}

// shaded returns the sprite program's files with two others in place of unlit.frag and unlit.vert.
func shaded(sprite []source, fragment, emit source) []source {
	return slices.Concat([]source{fragment}, sprite[:len(sprite)-2], []source{emit})
}

// asksForLight matches inLight's prototype. A shader that lacks it may use the name as it likes.
var asksForLight = regexp.MustCompile(`\bvec4\s+inLight\s*\([^)]*\)\s*;`)

func batchRecipe(shader *draw.Shader, sprite []source) []source {
	sources := shaded(sprite, source{shader.Name, shader.Fragment, gl.FRAGMENT_SHADER}, plumbed("extras.vert"))
	if shader.Vertex != "" {
		sources[1] = source{shader.Name, shader.Vertex, gl.VERTEX_SHADER}
	}
	if asksForLight.MatchString(shader.Fragment) {
		sources = append(sources, plumbed("inlight.frag"))
	}
	return append(sources, plumbed("picture.frag"))
}

func effectRecipe(shader *draw.Shader) []source {
	vertex := plumbed("effect.vert")
	if shader.Vertex != "" {
		vertex = source{shader.Name + "'s vertex stage", shader.Vertex, gl.VERTEX_SHADER}
	}
	return []source{{shader.Name, shader.Fragment, gl.FRAGMENT_SHADER}, vertex}
}
