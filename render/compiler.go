package render

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/gl/v4.1-core/gl"

	"duskbloom/shaders"
)

// compiler builds programs from one set, compiling each file once.
type compiler struct {
	set      *shaders.Set
	compiled map[string]uint32 // 0 for a file that failed
	problems []shaders.Problem
}

func (c *compiler) link(files []string) (program uint32, ok bool) {
	var parts []uint32
	for _, file := range files {
		parts = append(parts, c.compile(file))
	}
	if slices.Contains(parts, 0) {
		return 0, false
	}
	program = gl.CreateProgram()
	for _, part := range parts {
		gl.AttachShader(program, part)
	}
	gl.LinkProgram(program)
	for _, part := range parts {
		gl.DetachShader(program, part)
	}
	var linked int32
	if gl.GetProgramiv(program, gl.LINK_STATUS, &linked); linked == gl.FALSE {
		log := strings.Join(strings.Fields(infoLog(program, gl.GetProgramInfoLog)), " ")
		c.problems = append(c.problems, shaders.Problem{
			File: files[0], Message: "does not link with " + strings.Join(files[1:], " and ") + ": " + log,
		})
		gl.DeleteProgram(program)
		return 0, false
	}
	return program, true
}

func (c *compiler) compile(file string) uint32 {
	if shader, done := c.compiled[file]; done {
		return shader
	}
	stage := uint32(gl.FRAGMENT_SHADER)
	if strings.HasSuffix(file, ".vert") {
		stage = gl.VERTEX_SHADER
	}
	shader := gl.CreateShader(stage)
	source, free := gl.Strs(c.set.Source(file) + "\x00")
	gl.ShaderSource(shader, 1, source, nil)
	free()
	gl.CompileShader(shader)
	var compiled int32
	if gl.GetShaderiv(shader, gl.COMPILE_STATUS, &compiled); compiled == gl.FALSE {
		c.problems = append(c.problems, parseLog(file, infoLog(shader, gl.GetShaderInfoLog))...)
		gl.DeleteShader(shader)
		shader = 0
	}
	c.compiled[file] = shader
	return shader
}

// release frees the compiled files, which linked programs no longer need.
func (c *compiler) release() {
	for _, shader := range c.compiled {
		gl.DeleteShader(shader)
	}
}

func infoLog(object uint32, get func(object uint32, room int32, length *int32, log *uint8)) string {
	log := make([]byte, 8192)
	var length int32
	get(object, int32(len(log)), &length, &log[0])
	return string(log[:length])
}

// logFormats match an error in a driver's log, capturing its line and its message.
var logFormats = []*regexp.Regexp{
	regexp.MustCompile(`^\d+:(\d+)\(\d+\): (?:preprocessor )?error: (.*)`), // Mesa
	regexp.MustCompile(`^\d*\((\d+)\) ?: (?:fatal )?error \w+: (.*)`),      // NVIDIA
	regexp.MustCompile(`^ERROR: \d+:(\d+): (.*)`),                          // Apple, AMD, Intel
}

// parseLog returns the errors in a failed compile's log, or the whole log if its form is unknown.
func parseLog(file, log string) (problems []shaders.Problem) {
	for entry := range strings.Lines(log) {
		for _, format := range logFormats {
			if match := format.FindStringSubmatch(strings.TrimSpace(entry)); match != nil {
				line, _ := strconv.Atoi(match[1])
				problems = append(problems, shaders.Problem{File: file, Line: line, Message: match[2]})
			}
		}
	}
	if problems == nil {
		return []shaders.Problem{{File: file, Message: "does not compile: " + strings.Join(strings.Fields(log), " ")}}
	}
	return slices.Compact(problems)
}
