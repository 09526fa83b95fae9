package glsl

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"duskbloom/render/draw"
	"duskbloom/shaders/internal/store"
	"duskbloom/shaders/internal/tunable"
)

// Uniform is one with no annotation and no initialiser, which only the game could give a value.
type Uniform struct {
	Name, Type string
	At         store.Problem
}

// Buffer is a sampler annotated with @pass.
type Buffer struct {
	Uniform
	Target draw.Target
}

var (
	tagAnywhere  = regexp.MustCompile(`(?i)@(range|colou?r|point|toggle|enum|texture|pass)\b`)
	uniformNames = regexp.MustCompile(`\buniform\s+(?:(?:high|medium|low)p\s+)?(\w+)\s+([^;={]+);`)
)

// Annotate finds the shader's uniforms. One whose annotation is faulty stays as it was in last.
func (s *Shader) Annotate(files *store.Store, group string, last *Shader) (problems []store.Problem) {
	heading := "" // of the last @group on a line of its own
	for _, l := range s.lines {
		code := strings.TrimSpace(l.code)
		if l.in == nil || l.branch == dead || !strings.Contains(l.text, "@") && !strings.Contains(code, "uniform") {
			continue
		}
		before, comment, _ := strings.Cut(l.text, "//")
		words := strings.Fields(strings.TrimLeft(comment, "/"))
		commentedOut := code == "" && strings.TrimSpace(before) != ""
		switch {
		case len(words) == 0 || words[0][0] != '@' || commentedOut:
			s.notePlain(l, code)
		case code == "" && strings.EqualFold(words[0], "@group"):
			heading = strings.Trim(strings.Join(words[1:], " "), `"`)
		case !strings.Contains(code, "uniform") && (l.tab != "" || !tunable.IsTag(words[0])): // such as @author, or anything that an export says
		default:
			if name, err := s.addUniform(files, l, words, cmp.Or(heading, group)); err != nil {
				problems = append(problems, l.problem("%v", err))
				s.keepTunables(name, last)
			}
		}
	}
	return problems
}

func (s *Shader) addUniform(files *store.Store, l line, words []string, group string) (name string, err error) {
	a, list, err := tunable.Annotate(strings.TrimSpace(l.code), words)
	if err != nil {
		return a.Name, err
	}
	for _, stray := range a.Strays {
		s.Warnings = append(s.Warnings, l.problem("%s is not an annotation, so it is taken as help", stray))
	}
	if a.Pass != nil {
		s.Buffers = append(s.Buffers, Buffer{Uniform{a.Name, "sampler2D", l.problem("")}, *a.Pass})
	}
	for _, t := range list {
		t.File, t.Line, t.Group = l.in.Name, l.number, cmp.Or(t.Group, group)
		if i := slices.IndexFunc(s.Tunables, func(other tunable.Tunable) bool { return other.Name == t.Name }); i >= 0 && l.branch == undecided {
			continue // the driver takes one branch or the other, and the first has the control
		} else if i >= 0 {
			return "", AlreadyAnnotated(s.Tunables[i])
		}
		if t.Kind == tunable.Texture {
			if t.Image, err = s.AddTexture(files, *l.in, t.Image); err != nil {
				return a.Name, err
			}
		}
		s.Tunables = append(s.Tunables, t)
	}
	return a.Name, nil
}

// AlreadyAnnotated is the error for a second uniform of a name.
func AlreadyAnnotated(t tunable.Tunable) error {
	return fmt.Errorf("%s is already annotated at %s:%d", t.Name, t.File, t.Line)
}

// AddTexture reads an image that one of the shader's files refers to, and returns its name.
func (s *Shader) AddTexture(files *store.Store, from store.File, reference string) (string, error) {
	image, err := files.Beside(from, reference)
	if err == nil {
		err = files.AddTexture(image)
	}
	if err != nil {
		return "", fmt.Errorf("cannot use %s: %w", reference, err)
	}
	s.Files[image.Name] = image
	return image.Name, nil
}

func (s *Shader) keepTunables(name string, last *Shader) {
	if last == nil {
		return
	}
	for _, t := range last.Tunables {
		if uniform, _, _ := strings.Cut(t.Name, "["); uniform == name {
			s.Tunables = append(s.Tunables, t)
		}
	}
}

func (s *Shader) notePlain(l line, code string) {
	if !strings.Contains(code, "uniform") {
		return
	}
	if tag := tagAnywhere.FindString(l.text); tag != "" {
		s.Warnings = append(s.Warnings, l.problem("%s makes no control here: it must come straight after //", tag))
	}
	for _, match := range uniformNames.FindAllStringSubmatch(code, -1) {
		for name := range strings.SplitSeq(match[2], ",") {
			name, _, _ = strings.Cut(name, "[")
			s.Plain = append(s.Plain, Uniform{strings.TrimSpace(name), match[1], l.problem("")})
		}
	}
}

// Declares reports whether the shader has a plain uniform of a name.
func (s *Shader) Declares(name string) bool {
	return slices.ContainsFunc(s.Plain, func(u Uniform) bool { return u.Name == name })
}
