package particles

import (
	"fmt"
	"slices"
	"strings"

	"duskbloom/shaders"
)

// knob is some numbers of a spray or a flash, under their key in the file.
type knob struct {
	key, help string
	min, max  float32
	numbers   []*float32
}

func one(v *float32) []*float32     { return []*float32{v} }
func two(v *[2]float32) []*float32  { return []*float32{&v[0], &v[1]} }
func four(v *[4]float32) []*float32 { return []*float32{&v[0], &v[1], &v[2], &v[3]} }

const mostGrowth = 8

func (s *Spray) knobs() []knob {
	return []knob{
		{"count", "How many particles", 0, 400, one(&s.Count)},
		{"speed", "The least and the most, in units a second", 0, 2000, two(&s.Speed)},
		{"life", "The least and the most, in seconds", 0.01, 10, two(&s.Life)},
		{"size", "The least and the most", 0, 10, two(&s.Size)},
		{"fan", "The angle that they leave within; 0 is all round", 0, 6.3, one(&s.Fan)},
		{"scatter", "How far from the spot they may start", 0, 640, two(&s.Scatter)},
		{"splay", "How far to either side carried ones may land", 0, 640, one(&s.Splay)},
		{"over", "The seconds over which they are born", 0, 5, one(&s.Over)},
		{"gravity", "Downward", -2000, 2000, one(&s.Gravity)},
		{"drag", "How soon they slow", 0, 20, one(&s.Drag)},
		{"spin", "The most, in radians a second", 0, 40, one(&s.Spin)},
		{"sway", "How far they flutter", 0, 100, one(&s.Sway)},
	}
}

func (f *Flash) knobs() []knob {
	return []knob{
		{"size", "At first and at last", 0, 20, two(&f.Size)},
		{"life", "Seconds", 0.01, 10, one(&f.Life)},
		{"delay", "Seconds", 0, 5, one(&f.Delay)},
		{"flat", "How far it is squashed to lie on the ground", 0, 1, one(&f.Flat)},
	}
}

func (e *Effect) control(part, key string, kind shaders.Kind) shaders.Tunable {
	return shaders.Tunable{Name: Scope + e.Name + "/" + part + "/" + key, Group: e.Name, Section: part, File: shaders.ParticlesFile, Line: e.line, Kind: kind}
}

// eachKnob visits an effect's numbers, each with the control that suits it.
func (e *Effect) eachKnob(visit func(shaders.Tunable, []*float32)) {
	part := ""
	add := func(kind shaders.Kind, k knob) {
		t := e.control(part, k.key, kind)
		t.Help, t.Size, t.Min, t.Max, t.Integer = k.help, len(k.numbers), k.min, k.max, k.key == "count" || strings.HasSuffix(k.key, "-steps")
		for i, number := range k.numbers {
			t.Default[i] = *number
		}
		visit(t, k.numbers)
	}
	colour := func(key string, c *Colour) {
		if !c.Site {
			add(shaders.Color, knob{key, "", 0, 1, four(&c.RGBA)})
		}
	}
	steps := func(key string, now int) int {
		count := float32(now)
		add(shaders.Range, knob{key + "-steps", "How many even steps it has", 1, MostStops, one(&count)})
		return int(count)
	}
	for i := range e.Sprays {
		s := &e.Sprays[i]
		part = fmt.Sprint("spray", i+1)
		for _, k := range s.knobs() {
			add(shaders.Range, k)
		}
		growth, colours := s.Growth[:MostStops], s.Colours[:MostStops]
		for stop := range MostStops {
			add(shaders.Range, knob{fmt.Sprint("growth", stop+1), "Its size at this step of its life", 0, mostGrowth, one(&growth[stop])})
			colour(fmt.Sprint("colour", stop+1), &colours[stop])
		}
		if n := steps("growth", len(s.Growth)); n != len(s.Growth) {
			s.Growth = growth[:n]
		}
		if n := steps("colour", len(s.Colours)); n != len(s.Colours) {
			s.Colours = colours[:n]
		}
	}
	for i := range e.Flashes {
		part = fmt.Sprint("flash", i+1)
		for _, k := range e.Flashes[i].knobs() {
			add(shaders.Range, k)
		}
		colour("colour", &e.Flashes[i].Colour)
	}
}

// Scope begins the name that a look knows a particle effect's number by.
const Scope = "particles/"

// Tunables returns a control for each of the effect's numbers and colours.
func (e *Effect) Tunables() (list []shaders.Tunable) {
	e.eachKnob(func(t shaders.Tunable, _ []*float32) { list = append(list, t) })
	return list
}

// Owner returns the effect that a look's value belongs to, or nil.
func (b *Book) Owner(value string) *Effect {
	rest, ok := strings.CutPrefix(value, Scope)
	name, _, _ := strings.Cut(rest, "/")
	if i := b.find(name); ok && i >= 0 {
		return b.Effects[i]
	}
	return nil
}

// Tuned returns the book with a look's values in place of its own. They must be within their ranges.
func (b *Book) Tuned(values shaders.Values) *Book {
	var touched []*Effect
	for name := range values {
		if e := b.Owner(name); e != nil && !slices.Contains(touched, e) {
			touched = append(touched, e)
		}
	}
	if touched == nil {
		return b
	}
	tuned := &Book{Effects: slices.Clone(b.Effects)}
	for _, e := range touched {
		own := e.clone()
		own.eachKnob(func(t shaders.Tunable, numbers []*float32) {
			if value, ok := values[t.Name]; ok {
				for i, number := range numbers {
					*number = value[i]
				}
			}
		})
		tuned.Effects[b.find(e.Name)] = own
	}
	tuned.index()
	return tuned
}

func (e *Effect) clone() *Effect {
	c := *e
	c.Sprays, c.Flashes = slices.Clone(e.Sprays), slices.Clone(e.Flashes)
	for i, s := range c.Sprays {
		c.Sprays[i].Growth, c.Sprays[i].Colours = slices.Clone(s.Growth[:MostStops])[:len(s.Growth)], slices.Clone(s.Colours[:MostStops])[:len(s.Colours)]
	}
	return &c
}

// withRoom puts beyond the ends of the spray's curves the stops that a look may add. They repeat the last, unless that is the site's colour.
func (s Spray) withRoom() Spray {
	if len(s.Growth) == 0 || len(s.Colours) == 0 { // which is a fault
		return s
	}
	last := s.Colours[len(s.Colours)-1]
	if last.Site {
		last = white
	}
	s.Growth = append(s.Growth, slices.Repeat(s.Growth[len(s.Growth)-1:], MostStops)...)[:len(s.Growth)]
	s.Colours = append(s.Colours, slices.Repeat([]Colour{last}, MostStops)...)[:len(s.Colours)]
	return s
}
