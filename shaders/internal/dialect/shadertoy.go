package dialect

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"duskbloom/render/draw"
	"duskbloom/shaders/internal/glsl"
	"duskbloom/shaders/internal/store"
	"duskbloom/shaders/internal/tunable"
)

const cubeSide, cubeFaces = 1024, 6

// oneFace is the resolution of a pass that draws all of a cube map's faces, one above another.
var oneFace = draw.Input{Name: "iResolution", Value: []float32{1, 1.0 / cubeFaces, 1}, Fractions: true}

// tab is one of a Shadertoy's that draws, whether it was pasted or exported.
type tab struct {
	glsl.Part
	draws    source      // the buffer that it draws into, or fromPicture
	channels [4]*channel // nil for one of which nothing is known
	refusals [4]error    // for those that the game cannot give
}

// toyUniforms are declared for a tab unless it declares them itself.
var toyUniforms = [...]struct{ kind, name string }{
	{"vec3", "iResolution"}, {"float", "iTime"}, {"float", "iGlobalTime"}, {"float", "iTimeDelta"}, {"float", "iFrameRate"},
	{"int", "iFrame"}, {"vec4", "iDate"}, {"vec4", "iMouse"},
}

// Like the site's, this comes before a tab's own code, whose macros therefore leave it alone.
const toyMain = `#define HW_PERFORMANCE 0
uniform float iSampleRate = 44100.0;
float iChannelTime[4];
vec3 iChannelResolution[4];
out vec4 duskbloom_fragment;
void st_assert(bool holds, int colour) {}
void st_assert(bool holds) {}
%s
void main() {
    %s
    duskbloom_fragment = vec4(%s);
}`

// toyCalls has the declaration of a tab's function, its call and its result. The site shows a colour whatever its alpha.
func toyCalls(draws source) (declaration, call, result string) {
	const declared, called = "void mainImage(out vec4 c, in vec2 p);", "vec4 c; mainImage(c, gl_FragCoord.xy);"
	switch draws {
	case fromPicture:
		return declared, called, "c.rgb, 1.0"
	case fromCube:
		return "void mainCubemap(out vec4 c, in vec2 p, in vec3 from, in vec3 along);", `
    vec2 p = mod(gl_FragCoord.xy, iResolution.x), f = 2.0 * p / iResolution.x - 1.0;
    vec3 rays[6] = vec3[6](vec3(1, -f.y, -f.x), vec3(-1, -f.y, f.x), vec3(f.x, 1, f.y), vec3(f.x, -1, -f.y), vec3(f.x, -f.y, 1), vec3(-f.x, -f.y, -1));
    vec4 c; mainCubemap(c, p, vec3(0), normalize(rays[int(gl_FragCoord.y / iResolution.x)]));`, "c"
	}
	return declared, called, "c"
}

func isShadertoy(s *glsl.Shader) bool {
	code := s.LiveCode()
	return mainImage.MatchString(code) && !ownMain.MatchString(code)
}

var tabFile = regexp.MustCompile(`^(.+)\.(?:common|[a-d])(\.\w+)$`)

// ImageTab returns the name of the file whose Common or Buffer tab a file would be, or "".
func ImageTab(name string) string {
	if match := tabFile.FindStringSubmatch(name); match != nil {
		return match[1] + match[2]
	}
	return ""
}

// tabBeside names the file of one of a pasted toy's other tabs.
func (e *Effect) tabBeside(tab string) string { return e.Name() + "." + tab + path.Ext(e.File) }

// translatePasted makes a toy of a pasted Image tab, and of the tabs that lie beside it.
func translatePasted(files *store.Store, e *Effect, before *glsl.Shader) []store.Problem {
	image := e.Fragment.Files[e.File]
	var common []glsl.Part
	var tabs []tab
	for i, name := range [...]string{"a", "b", "c", "d", "common"} {
		switch f, err := files.Optional(image, e.tabBeside(name)); {
		case errors.Is(err, store.ErrMissing):
		case err != nil:
			return []store.Problem{{File: e.File, Message: fmt.Sprintf("cannot use %s: %v", e.tabBeside(name), err)}}
		case name == "common":
			common = []glsl.Part{{File: f}}
		default:
			tabs = append(tabs, tab{Part: glsl.Part{File: f}, draws: fromBufferA + source(i)})
		}
	}
	return translateToy(files, e, before, common, append(tabs, tab{Part: glsl.Part{File: image}, draws: fromPicture}))
}

// translateToy makes a pass of each tab, with any Common one before it.
func translateToy(files *store.Store, e *Effect, before *glsl.Shader, common []glsl.Part, tabs []tab) (problems []store.Problem) {
	e.foreign, e.ownClock = true, len(tabs) > 1
	for _, t := range tabs[:len(tabs)-1] {
		e.buffers = append(e.buffers, buffer{Target: draw.Target{Float: true, Keep: true, Anchored: true}, source: t.draws})
	}
	all := e.Fragment
	names := map[string]string{}
	for _, t := range tabs {
		s, unread := glsl.Read(files, IsPredefined, append(slices.Clone(common), t.Part)...)
		if unread == nil {
			problems = append(problems, s.Annotate(files, "", before)...)
		}
		if maps.Copy(all.Files, s.Files); unread == nil {
			own := foreignNames(s)
			delete(own, "gl_FragColor")
			maps.Copy(names, own)
			s.Rename(own)
			unread = e.addTab(s, t, common != nil)
		}
		if unread != nil {
			e.passes = nil
			return append(problems, unread...)
		}
		for _, each := range s.Tunables {
			if !slices.ContainsFunc(all.Tunables, func(other tunable.Tunable) bool { return other.Name == each.Name }) {
				all.Tunables = append(all.Tunables, each)
			}
		}
		all.Plain, all.Warnings = append(all.Plain, s.Plain...), append(all.Warnings, s.Warnings...)
	}
	all.Rename(names)
	return problems
}

func (e *Effect) addTab(s *glsl.Shader, t tab, hasCommon bool) []store.Problem {
	var head, sizes strings.Builder
	declare := func(kind, name string) string {
		if at := slices.IndexFunc(s.Plain, func(u glsl.Uniform) bool { return u.Name == name }); at >= 0 {
			return s.Plain[at].Type
		}
		fmt.Fprintf(&head, "uniform %s %s;\n", kind, name)
		return kind
	}
	for _, u := range toyUniforms {
		declare(u.kind, u.name)
	}
	bare, _ := s.Wrapped("#define HW_PERFORMANCE 0", "").Zeroed(true)
	p, code := pass{into: e.bufferOf(t.draws)}, bare.LiveCode()
	measured := strings.Contains(code, "iChannelResolution")
	for i, c := range t.channels {
		uniform := fmt.Sprint("iChannel", i)
		isRead := mentions(code, uniform) > 0
		if isRead && t.refusals[i] != nil {
			return []store.Problem{{File: e.File, Message: fmt.Sprintf("%s of its %s tab %v", uniform, t.Tab, t.refusals[i])}}
		} else if !isRead && (!measured || c == nil || c.source == fromNothing) {
			continue
		}
		c = e.addToyChannel(t, i, code, func(kind string) string { return declare(kind, uniform) })
		if p.channels = append(p.channels, c); measured && c.source != fromNothing && !s.Declares(uniform) {
			fmt.Fprintf(&sizes, "iChannelResolution[%d] = vec4(textureSize(%s, 0), ivec2(1)).xyz;", i, uniform)
		}
	}
	if t.Tab == "" {
		if strings.Contains(code, "iChannelTime") && !s.Declares("iTime") { // it may have been a video
			sizes.WriteString("iChannelTime = float[4](iTime, iTime, iTime, iTime);")
		}
		p.hint = func(code, message string) string { return e.pastedHint(code, message, hasCommon) }
	}
	declaration, call, result := toyCalls(t.draws)
	p.fragment = e.ported(s, head.String()+fmt.Sprintf(toyMain, declaration, sizes.String()+call, result), "", true)
	e.addPass(p)
	return nil
}

// addToyChannel adds a tab's ith channel. Declare returns the type that it has, given the usual one.
func (e *Effect) addToyChannel(t tab, i int, code string, declare func(kind string) string) *channel {
	c := t.channels[i]
	if c != nil {
		declare(cmp.Or(c.shape, "sampler2D"))
		e.channels = append(e.channels, c)
	} else {
		c = &channel{sampling: draw.Sampling{Filter: filterFor(code)}}
		if kind := declare("sampler2D"); unknownTextures[kind] != nil {
			c.shape = kind
		}
		// With Buffer A alone, the first channel is nearly always that.
		obvious := i == 0 && c.shape == "" && len(e.buffers) == 1 && e.bufferOf(fromBufferA) == 0
		if e.addUnwired(c, i == 0 && c.shape == "" && e.buffers == nil); obvious {
			c.source, c.sampling.Repeat = fromBufferA, false
		}
	}
	c.uniform = fmt.Sprint("iChannel", i)
	if c.name = c.uniform; t.draws != fromPicture {
		label := sourceLabels[t.draws]
		c.name, c.tab = strings.ReplaceAll(strings.TrimPrefix(label, "Buffer "), " ", "")+"-"+c.uniform, label+"'s "
	}
	return c
}

var unknownName = regexp.MustCompile(`(?i)undeclared|undefined|no function|no matching`)

// pastedHint guesses at what was left behind when a tab was pasted.
func (e *Effect) pastedHint(code, message string, hasCommon bool) string {
	switch {
	case !unknownName.MatchString(message):
	case strings.Contains(code, "iChannel") && strings.Contains(message, "texture"):
		return ". If the channel is a cube map or a volume, add a line such as: uniform samplerCube iChannel0;"
	case !hasCommon:
		return ". If the toy has a Common tab, save that beside it as " + e.tabBeside("common")
	}
	return ""
}
