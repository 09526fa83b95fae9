package render

import (
	"embed"
	"fmt"
	"regexp"
	"strings"

	"github.com/go-gl/gl/v4.1-core/gl"

	"duskbloom/render/draw"
	"duskbloom/shaders"
)

// plumbing is the GLSL that nobody tunes. It wraps a set's files and asks nothing
// new of them, so a folder of shaders from any release goes on working.
//
//go:embed glsl
var plumbing embed.FS

// source is one file of a program, as the driver gets it.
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

var (
	versionLine    = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*version.*\n`)
	fragmentOutput = regexp.MustCompile(`(?:layout\s*\([^)]*\)\s*)?\bout\s+vec4\s+(\w+)\s*;`)
)

// define returns s with macros ahead of its code, and its lines numbered as before.
func (s source) define(macros ...string) source {
	end := 0
	if at := versionLine.FindStringIndex(s.text); at != nil {
		end = at[1]
	}
	head := s.text[:end]
	s.text = fmt.Sprintf("%s#define %s\n#line %d\n%s", head, strings.Join(macros, "\n#define "), strings.Count(head, "\n")+1, s.text[end:])
	return s
}

// asFunction turns a fragment shader into `vec4 sprite()`, for another to call.
func (s source) asFunction() source {
	output := "fragment"
	if match := fragmentOutput.FindStringSubmatch(s.text); match != nil {
		output = match[1]
	}
	s.text = fragmentOutput.ReplaceAllString(s.text, "vec4 $1;") + "\nvec4 sprite() { tintSprite(); return tintedSprite; }\n"
	return s.define("main tintSprite", output+" tintedSprite")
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
	programCount
)

// recipes returns what each program is linked from, its own file first.
func recipes(set *shaders.Set) [programCount][]source {
	file := func(name string) source { return newSource(name, set.Source(name)) }
	quads := func(set *shaders.Set, first string) (sources []source) {
		for _, name := range []string{first, "quad.vert", "tint.vert", "tint.frag"} {
			sources = append(sources, newSource(name, set.Source(name)))
		}
		return sources
	}
	screen := func(first string) []source {
		return []source{file(first), file("screen.vert").define("main coverViewport"), plumbed("window.vert")}
	}
	sprite := quads(set, "sprite.vert")
	return [...][]source{
		spriteProgram:     sprite,
		overlayProgram:    quads(shaders.Builtin(), "sprite.vert"),
		particleProgram:   quads(set, "particles.vert"),
		skyProgram:        screen("sky.frag"),
		copyProgram:       screen("copy.frag"),
		bloomProgram:      screen("bloom.frag"),
		blurProgram:       screen("bloom.blur.frag"),
		litProgram:        wrapped(sprite, plumbed("lit.frag")),
		rimProgram:        wrapped(sprite, file("light.rim.frag")),
		blockerProgram:    {plumbed("extras.vert").define("BLOCKERS"), sprite[0], sprite[1].define("emit emitQuad"), sprite[2], sprite[3]},
		lampProgram:       {file("light.frag"), plumbed("lamp.vert")},
		shadowLampProgram: {file("light.frag").define("SHADOWS"), plumbed("lamp.vert")},
		cornerTileProgram: {plumbed("tiles.frag"), plumbed("tiles.vert")},
		pixelTileProgram:  {plumbed("tiles.frag").define("EACH_PIXEL"), plumbed("tiles.vert")},
	}
}

// wrapped returns the sprite program's sources with another fragment shader over them.
func wrapped(sprite []source, fragment source) []source {
	return []source{fragment, sprite[0], sprite[1].define("emit emitQuad"), sprite[2], sprite[3].asFunction(), plumbed("extras.vert")}
}

func batchRecipe(shader *draw.Shader, sprite []source) []source {
	sources := append(wrapped(sprite, source{shader.Name, shader.Fragment, gl.FRAGMENT_SHADER}), plumbed("picture.frag"))
	if shader.Vertex != "" {
		sources[1] = source{shader.Name, shader.Vertex, gl.VERTEX_SHADER}
	}
	return sources
}

func effectRecipe(shader *draw.Shader) []source {
	vertex := plumbed("effect.vert")
	if shader.Vertex != "" {
		vertex = source{shader.Name + "'s vertex stage", shader.Vertex, gl.VERTEX_SHADER}
	}
	return []source{{shader.Name, shader.Fragment, gl.FRAGMENT_SHADER}, vertex}
}
