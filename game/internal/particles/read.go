package particles

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"duskbloom/render/draw"
	"duskbloom/shaders"
)

const (
	version   = 1
	mostParts = 8 // sprays, or flashes, in an effect
)

// MostStops is the most that a curve may have.
const MostStops = 8

// table is a TOML table. Its keys are deleted as they are read, so those left are unknown.
type table = map[string]any

// reader reads one file, and gathers what is wrong with it.
type reader struct {
	lines    []string
	palette  map[string]Colour
	header   int // the line that opens the table being read
	problems []shaders.Problem
}

// Read returns b with a file's effects laid over it, each in place of the one of its name.
// If the file has any problem, the book is nil.
func (b *Book) Read(text string) (*Book, []shaders.Problem) {
	var file table
	meta, err := toml.Decode(text, &file)
	if err != nil {
		var syntax toml.ParseError
		errors.As(err, &syntax)
		return nil, []shaders.Problem{{File: shaders.ParticlesFile, Line: syntax.Position.Line, Message: syntax.Message}}
	}
	r := &reader{lines: strings.Split(text, "\n"), palette: map[string]Colour{"site": {Site: true}, "clear": {}}}
	if given, ok := take(file, "version"); ok && given != int64(version) {
		r.fault("version", "is %v, and this program reads %d", given, version)
		return nil, r.problems
	}
	maps.Copy(r.palette, b.palette)
	if colours, ok := file["palette"].(table); ok {
		delete(file, "palette")
		r.turnTo("[palette]", 0)
		for _, name := range slices.Sorted(maps.Keys(colours)) {
			r.palette[name] = r.colour(name, colours[name])
		}
	}

	next := &Book{Effects: slices.Clone(b.Effects), palette: r.palette}
	for _, key := range meta.Keys() {
		if raw, unread := take(file, key[0]); unread {
			if e, i := r.effect(key[0], raw), next.find(key[0]); i >= 0 {
				next.Effects[i] = e
			} else {
				next.Effects = append(next.Effects, e)
			}
		}
	}
	for _, e := range next.Effects {
		for key, cue := range map[string]string{"with": e.with, "instead_of": e.insteadOf} {
			if r.header = e.line; cue != "" && (next.find(cue) < 0 || cue == e.Name) {
				r.fault(key, "is %q, but no other effect has that name", cue)
			}
		}
	}
	if r.problems != nil {
		return nil, r.problems
	}
	next.index()
	return next, nil
}

func (r *reader) effect(name string, raw any) *Effect {
	r.turnTo("["+name+"]", 0)
	e := &Effect{Name: name, line: r.header}
	t, ok := raw.(table)
	if !ok || strings.Contains(name, "/") {
		r.fault(name, "is not an effect, which begins as [[nova.spray]] does")
		return e
	}
	e.with, e.insteadOf = typed[string](r, t, "with", "an effect's name"), typed[string](r, t, "instead_of", "an effect's name")
	sprays, flashes := r.parts(t, name, "spray"), r.parts(t, name, "flash")
	r.refuseRest(t)
	for i, t := range sprays {
		r.turnTo("[["+name+".spray]]", i)
		if e.line == 0 {
			e.line = r.header
		}
		e.Sprays = append(e.Sprays, r.spray(t))
	}
	for i, t := range flashes {
		r.turnTo("[["+name+".flash]]", i)
		e.Flashes = append(e.Flashes, r.flash(t))
	}
	return e
}

func (r *reader) parts(t table, effect, key string) []table {
	parts := typed[[]table](r, t, key, fmt.Sprintf("two pairs of brackets, as in [[%s.%s]]", effect, key))
	if len(parts) > mostParts {
		r.fault(effect, "has more than %d of %s", mostParts, key)
	}
	return parts
}

func (r *reader) spray(t table) Spray {
	s := Spray{Count: 12, Life: [2]float32{0.5, 1}, Size: [2]float32{1, 1}, Growth: []float32{1, 0.125}}
	s.Picture, s.file = r.picture(t)
	s.Colours = []Colour{usualColour(s.file)}
	r.numbers(t, s.knobs())
	s.Aim, s.Carried, s.Glow = r.flag(t, "aim"), r.flag(t, "carried"), r.flag(t, "glow")
	if stops := r.curve(t, "growth"); stops != nil {
		s.Growth = nil
		for _, stop := range stops {
			s.Growth = append(s.Growth, r.number("growth", stop, 0, mostGrowth))
		}
	}
	if stops := r.curve(t, "colours"); stops != nil {
		s.Colours = nil
		for _, stop := range stops {
			s.Colours = append(s.Colours, r.colour("colours", stop))
		}
	}
	r.refuseRest(t)
	return s.withRoom()
}

func (r *reader) flash(t table) Flash {
	f := Flash{Size: [2]float32{0.5, 1.5}, Life: 0.4, Glare: r.flag(t, "glare")}
	f.Picture, f.file = r.picture(t)
	f.Colour = usualColour(f.file)
	r.numbers(t, f.knobs())
	if raw, ok := take(t, "colour"); ok {
		f.Colour = r.colour("colour", raw)
	}
	r.refuseRest(t)
	return f
}

// picture returns one of the game's, or else a file and what stands in for that until it is read.
func (r *reader) picture(t table) (_ draw.Picture, file string) {
	name := typed[string](r, t, "picture", "a name")
	if shaders.IsImage(name) {
		return pictures["star"], shaders.PictureName(name)
	}
	picture, ok := pictures[name]
	if !ok {
		r.fault("picture", "must be a PNG's name, or one of %s", strings.Join(slices.Sorted(maps.Keys(pictures)), ", "))
	}
	return picture, ""
}

var white = Colour{RGBA: [4]float32{1, 1, 1, 1}}

// usualColour leaves a file's colours as they are.
func usualColour(file string) Colour {
	if file != "" {
		return white
	}
	return Colour{Site: true}
}

// numbers reads each knob that the table has. One number may stand for both of a pair.
func (r *reader) numbers(t table, knobs []knob) {
	for _, k := range knobs {
		raw, ok := take(t, k.key)
		if !ok {
			continue
		}
		given := listOf(raw)
		if len(given) != 1 && len(given) != len(k.numbers) {
			r.fault(k.key, "has %d numbers and needs %d", len(given), len(k.numbers))
			continue
		}
		for i, number := range k.numbers {
			*number = r.number(k.key, given[i%len(given)], k.min, k.max)
		}
	}
}

func (r *reader) number(key string, raw any, least, most float32) float32 {
	v, ok := raw.(float64)
	if whole, isWhole := raw.(int64); isWhole {
		v, ok = float64(whole), true
	}
	if within := least <= float32(v) && float32(v) <= most; !ok || !within {
		r.fault(key, "is %v, but must be a number from %g to %g", raw, least, most)
	}
	return float32(v)
}

func (r *reader) curve(t table, key string) []any {
	raw, ok := take(t, key)
	if !ok {
		return nil
	}
	stops := listOf(raw)
	if len(stops) < 1 || len(stops) > MostStops {
		r.fault(key, "must have from 1 to %d steps", MostStops)
	}
	return stops
}

func (r *reader) colour(key string, raw any) Colour {
	name, _ := raw.(string)
	if named, ok := r.palette[name]; ok {
		return named
	}
	rgba, err := shaders.ParseColor(name)
	if err != nil {
		r.fault(key, "has %v, which is neither in the palette nor a colour such as \"#FFD98A\"", raw)
	}
	return Colour{RGBA: rgba}
}

func (r *reader) flag(t table, key string) bool { return typed[bool](r, t, key, "true or false") }

func (r *reader) refuseRest(t table) {
	for _, key := range slices.Sorted(maps.Keys(t)) {
		r.fault(key, "is unknown here; the head of the built-in file lists the keys")
	}
}

func typed[T any](r *reader, t table, key, wanted string) T {
	raw, given := take(t, key)
	value, ok := raw.(T)
	if given && !ok {
		r.fault(key, "needs %s", wanted)
	}
	return value
}

func take(t table, key string) (raw any, ok bool) {
	raw, ok = t[key]
	delete(t, key)
	return raw, ok
}

func listOf(raw any) []any {
	if list, ok := raw.([]any); ok {
		return list
	}
	return []any{raw}
}

// turnTo finds the line of a header, after skipping some that are the same.
func (r *reader) turnTo(header string, skip int) {
	r.header = 0
	for i, line := range r.lines {
		if strings.HasPrefix(strings.TrimSpace(line), header) {
			if skip--; skip < 0 {
				r.header = i + 1
				return
			}
		}
	}
}

// fault notes a problem at a key's line in the table being read, or else at the table's header.
func (r *reader) fault(key, format string, args ...any) {
	line := r.header
	for i, text := range r.lines[r.header:] {
		if strings.HasPrefix(text, "[") {
			break
		}
		if name, _, _ := strings.Cut(text, "="); strings.TrimSpace(name) == key {
			line = r.header + i + 1
		}
	}
	p := shaders.Problem{File: shaders.ParticlesFile, Line: line, Message: key + " " + fmt.Sprintf(format, args...)}
	if !slices.Contains(r.problems, p) {
		r.problems = append(r.problems, p)
	}
}
