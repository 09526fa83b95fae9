package render

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/gl/v4.1-core/gl"

	"duskbloom/shaders"
)

// compiler builds programs, compiling each source once.
type compiler struct {
	compiled map[source]uint32 // 0 for one that failed
	problems []shaders.Problem
}

func (c *compiler) link(sources []source) (program uint32, ok bool) {
	var parts []uint32
	var files []string
	for _, s := range sources {
		parts, files = append(parts, c.compile(s)), append(files, s.file)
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
		c.report(shaders.Problem{
			File: files[0], Message: "does not link with " + strings.Join(files[1:], " and ") + ": " + log,
		})
		gl.DeleteProgram(program)
		return 0, false
	}
	return program, true
}

// report adds the problems that are new: one file may be compiled in several forms.
func (c *compiler) report(problems ...shaders.Problem) {
	for _, problem := range problems {
		if !slices.Contains(c.problems, problem) {
			c.problems = append(c.problems, problem)
		}
	}
}

func (c *compiler) compile(s source) uint32 {
	if shader, done := c.compiled[s]; done {
		return shader
	}
	shader := gl.CreateShader(s.stage)
	text, free := gl.Strs(s.text + "\x00")
	gl.ShaderSource(shader, 1, text, nil)
	free()
	gl.CompileShader(shader)
	var compiled int32
	if gl.GetShaderiv(shader, gl.COMPILE_STATUS, &compiled); compiled == gl.FALSE {
		c.report(parseLog(s.file, infoLog(shader, gl.GetShaderInfoLog))...)
		gl.DeleteShader(shader)
		shader = 0
	}
	if c.compiled == nil {
		c.compiled = map[source]uint32{}
	}
	c.compiled[s] = shader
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
