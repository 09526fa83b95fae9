// Package particles reads the particle effects from their data file, and makes a control of each
// number in them. Package view plays them.
package particles

import (
	"slices"
	"sync"

	"duskbloom/game/internal/art"
	"duskbloom/render/draw"
	"duskbloom/shaders"
)

// Book is every effect. It never changes.
type Book struct {
	Effects []*Effect // in the order of their file

	palette map[string]Colour
	plays   map[string][]*Effect
}

// Effect is what one event throws into the air.
type Effect struct {
	Name    string
	Sprays  []Spray
	Flashes []Flash

	with, insteadOf string // another effect's name
	line            int
}

// Spray is a handful of particles. The head of particles.toml explains its fields.
type Spray struct {
	Picture                    draw.Picture
	Count                      float32
	Speed, Life, Size, Scatter [2]float32
	Fan, Splay, Over           float32
	Gravity, Drag, Spin, Sway  float32
	Aim, Carried, Glow         bool
	Growth                     []float32
	Colours                    []Colour

	file string // of its picture, if that is not the game's
}

// Flash is a picture that swells and fades.
type Flash struct {
	Picture           draw.Picture
	Size              [2]float32
	Flat, Life, Delay float32
	Colour            Colour
	Glare             bool

	file string
}

// Colour is red, green, blue and alpha, not premultiplied, or else the colour of the effect's site.
type Colour struct {
	RGBA [4]float32
	Site bool
}

// At returns the colour to draw with at a site of the given colour.
func (c Colour) At(site draw.Color) draw.Color {
	if c.Site {
		return site
	}
	level := func(v float32) uint8 { return uint8(v*c.RGBA[3]*255 + 0.5) }
	return draw.Color{R: level(c.RGBA[0]), G: level(c.RGBA[1]), B: level(c.RGBA[2]), A: level(1)}
}

var pictures = map[string]draw.Picture{
	"mote": art.BitMote, "star": art.BitStar, "spark": art.BitSpark, "shard": art.BitShard, "splinter": art.BitSplinter,
	"drop": art.BitDrop, "leaf": art.BitLeaf, "puff": art.BitPuff, "flame": art.BitFlame, "hook": art.BitHook,
	"heart": art.BitHeart, "clod": art.BitClod, "flake": art.BitFlake, "chevron": art.BitChevron,
	"glow": art.LightGlow, "flare": art.LightFlare, "ring": art.LightRing, "rays": art.LightRays, "column": art.LightColumn, "lightning": art.LightLightning,
	"hoop": art.LightHoop, "ripple": art.LightRipple, "coma": art.LightComa, "cross": art.MarkCross,
}

var builtin = sync.OnceValue(func() *Book {
	// A test holds that the built-in file has no problems.
	book, _ := new(Book).Read(shaders.Builtin().Particles())
	return book
})

// Builtin returns the effects that the game ships with.
func Builtin() *Book { return builtin() }

// Playing returns the effects that play when the game calls for the named one.
func (b *Book) Playing(name string) []*Effect { return b.plays[name] }

func (b *Book) find(name string) int {
	return slices.IndexFunc(b.Effects, func(e *Effect) bool { return e.Name == name })
}

func (b *Book) index() {
	b.plays = map[string][]*Effect{}
	for _, e := range b.Effects {
		if !slices.ContainsFunc(b.Effects, func(other *Effect) bool { return other.insteadOf == e.Name }) {
			b.plays[e.Name] = append(b.plays[e.Name], e)
		}
		for _, cue := range [...]string{e.with, e.insteadOf} {
			if cue != "" {
				b.plays[cue] = append(b.plays[cue], e)
			}
		}
	}
}
