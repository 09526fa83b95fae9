package render

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/gl/v4.1-core/gl"

	"duskbloom/shaders"
)

// compiler builds programs of one shader object a stage, compiling each text once.
type compiler struct {
	compiled map[source]compiled
	problems []shaders.Problem
}

type compiled struct {
	shader uint32 // 0 if it failed
	log    string
}

func (c *compiler) link(sources []source) (program uint32, ok bool) {
	vertex, fragment := c.compile(join(sources, gl.VERTEX_SHADER)), c.compile(join(sources, gl.FRAGMENT_SHADER))
	if vertex.shader == 0 || fragment.shader == 0 {
		c.blame(sources, vertex.log+fragment.log)
		return 0, false
	}
	program = gl.CreateProgram()
	gl.AttachShader(program, vertex.shader)
	gl.AttachShader(program, fragment.shader)
	gl.LinkProgram(program)
	gl.DetachShader(program, vertex.shader)
	gl.DetachShader(program, fragment.shader)
	var linked int32
	if gl.GetProgramiv(program, gl.LINK_STATUS, &linked); linked == gl.FALSE {
		c.report(linkProblem(sources, infoLog(program, gl.GetProgramInfoLog)))
		gl.DeleteProgram(program)
		return 0, false
	}
	return program, true
}

// blame reports why a stage did not compile. Each file is compiled alone, so that the driver counts
// that file's own lines, and a slip at the end of one is not laid on the next.
func (c *compiler) blame(sources []source, log string) {
	found := false
	for _, s := range sources {
		if alone := c.compile(s); alone.shader == 0 {
			c.report(parseLog(s.file, alone.log)...)
			found = true
		}
	}
	if !found {
		c.report(linkProblem(sources, log))
	}
}

func linkProblem(sources []source, log string) shaders.Problem {
	var others []string
	for _, s := range sources[1:] {
		others = append(others, s.file)
	}
	return shaders.Problem{
		File:    sources[0].file,
		Message: "does not link with " + strings.Join(others, " and ") + ": " + strings.Join(strings.Fields(log), " "),
	}
}

// report adds the problems that are new: one file may be compiled in several forms.
func (c *compiler) report(problems ...shaders.Problem) {
	for _, problem := range problems {
		if !slices.Contains(c.problems, problem) {
			c.problems = append(c.problems, problem)
		}
	}
}

func (c *compiler) compile(s source) compiled {
	if result, done := c.compiled[s]; done {
		return result
	}
	result := compiled{shader: gl.CreateShader(s.stage)}
	text, free := gl.Strs(s.text + "\x00")
	gl.ShaderSource(result.shader, 1, text, nil)
	free()
	gl.CompileShader(result.shader)
	var status int32
	if gl.GetShaderiv(result.shader, gl.COMPILE_STATUS, &status); status == gl.FALSE {
		log := infoLog(result.shader, gl.GetShaderInfoLog)
		gl.DeleteShader(result.shader)
		result = compiled{log: log}
	}
	if c.compiled == nil {
		c.compiled = map[source]compiled{}
	}
	c.compiled[s] = result
	return result
}

// release frees the shader objects, which linked programs no longer need.
func (c *compiler) release() {
	for _, each := range c.compiled {
		gl.DeleteShader(each.shader)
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
				problems = append(problems, shaders.Problem{File: file, Line: line, Message: strings.TrimSuffix(match[2], "; candidates are:")})
			}
		}
	}
	if problems == nil {
		return []shaders.Problem{{File: file, Message: "does not compile: " + strings.Join(strings.Fields(log), " ")}}
	}
	return slices.Compact(problems)
}
