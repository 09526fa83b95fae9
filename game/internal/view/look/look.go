// Package look says how each thing of the packs in use is drawn. It reads the look.toml and the PNGs in a
// thing's folder, finds its baked pictures by name, and has a stand-in for whatever has no art.
// The drawing itself is in cast, cards and scenery. docs/art.md describes the files.
package look

import (
	"encoding/hex"
	"fmt"
	"strings"

	"duskbloom/assets"
	"duskbloom/render/draw"
)

// Look is a look.toml, with what it leaves out filled in. Each sort of thing uses only some of it.
// A number's bounds are in its tags; see [checkNumbers].
type Look struct {
	Like   string // a built-in thing, whose look this one starts from
	Rig    string // the function of package cast that draws it; with none, Picture is drawn
	Accent Colour // stands for it in effects and lights
	Tint   Colour // mixed into it, by its alpha

	Scale float32   `min:"0.2" max:"5"` // of its figure in the field
	Frame draw.Rect // holds its figure in a portrait, measured from its root or centre

	Squat bool   // a plant that sits on its soil, and does not rise out of it
	Burst string // the particle effect of a plant's harvest

	Scion   Scion
	Trail   Trail
	Body    Body
	Weather Weather
	Tableau Tableau
	Face    Face

	Landscape Landscape // of a town

	Picture, Fruit draw.Picture `toml:"-"`
	Emblem         draw.Picture `toml:"-"` // of a kind of day, whose Picture drifts on the air
	OwnFruit       bool         `toml:"-"` // Fruit is a picture of a fruit, and not of the whole plant
	RigScale       float32      `toml:"-"` // fits a flyer's rig to a form that it was not made for
	Form           Form         `toml:"-"`
}

// Scion is what a plant lends to a stock that it is grafted on. Its pictures are the parts of those names in its sheet.
type Scion struct {
	Hangs bool // its sprig hangs from a stem, and does not stand on one
	Face  Eye  // where its sprig has a face; with no size it has none

	Sprig     draw.Picture `toml:"-"` // what it bears, about 44 units across
	SprigSize float32      `toml:"-"`
	Leaf      draw.Picture `toml:"-"`
	Gift      draw.Picture `toml:"-"` // the icon of its gift, about 32 units across
}

// Trail is the fire behind a meteor, and what is left when something is shot.
type Trail struct {
	Colour, Core, Debris Colour
	Coma                 bool   // it has no flames of its own, so its trail wraps it
	Wake                 string // the particle effect that it sheds
}

// Body is the parts and measures of a gardener. A part that is left out is not drawn.
type Body struct {
	Link, Thread Part    // of a limb, and of one that runs thin
	Thickness    float32 `min:"0" max:"40"` // of a limb

	Head, Muzzle, Hat Part // the muzzle slides across the head with the face
	Torso, Badge      Part
	Collar, Rump      Part
	Streamer, Tip     Part // these trail behind; the tip ends the tail
	Hand, Boot, Bulb  Part // a bulb ends a feeler
	Ears              [2]Part
	Hip, Neck         float32    // heights: from the ground, and from the hips
	Crown, Mouth      float32    // both from the neck
	Shoulder, Ear     [2]float32 // the right ones, from the hips and from the neck
	Eyes              []Eye
	Feelers           []Feeler
	Eyestalks         bool    // its feelers end in eyes
	Legs              int     `max:"4"` // pairs
	Tendrils          int     `max:"8"` // hang in place of legs
	Straddle, Knee    float32 // how far out the first pair's feet are, and the bend of the legs
	Tail              float32 // its length
	Hover, Blaze      float32 // how far it bobs in the air; how much its hat and tail flicker
	Spark             Colour
}

// Eye is a place on the head, and a size.
type Eye struct{ X, Y, Size float32 }

// Face is the portrait of a character or a gardener, in a square of 96 units about its centre.
// Its features are shared by all, and drawn over the head by package faces.
type Face struct {
	Eyes   []Eye
	Mouth  Eye
	Ear    [2]float32 // where the right one joins the head
	Skin   Colour     // of its eyelids
	Brows  Colour
	Sleepy bool // its lids are low whatever its mood

	Bust, Ears, Head, Front draw.Picture `toml:"-"` // from back to front; Ears is the right one
	Glad, Worried, Sad      draw.Picture `toml:"-"` // whole portraits, from a pack's PNGs
}

// Feeler rises from a place on the head.
type Feeler struct{ X, Y, Lean, Length, Curl float32 }

// Weather is what a kind of day does to the scenery.
type Weather struct {
	Tone     Colour  // mixed into the haze and the clouds, and veils the low sky
	Clouds   float32 `min:"-1" max:"1"` // added to the day's cover
	Wind     float32 `min:"-1" max:"1"` // how far the nearest leaves are bent, in radians
	Mist     float32 `min:"0" max:"1"`  // lies over the land and the city
	Shade    Colour  // laid over the sky and its suns
	Litter   Part    // strewn on the ground
	Dressing Part    // set up in each district that is whole and lived in
	Drifts   []Drift `toml:"drift"`
}

// Drift is small things on the air. They are faint, and behind the cast.
type Drift struct {
	Picture    Part
	Count      int     `max:"200"`
	Top        float32 `min:"0" max:"600"` // they keep below this row; 0 is the whole sky
	VX, VY     float32 // of the nearest, in units a second
	Sway, Spin float32 // with no spin, they point along their way
	Size       float32 `min:"0" max:"8"`
	Colour     Colour
}

// Tableau pictures a card as figures, from back to front, before a sky.
type Tableau struct {
	Sky     [2]Colour // high and low
	Figures []Figure
}

// Figure is a built-in thing, whose size is in units, or else a picture, whose size is a scale.
type Figure struct {
	Thing             string
	Picture           Part
	X, Y, Size, Angle float32
	Mirror, Float     bool
}

// Colour is written "#RRGGBB", or "#RRGGBBAA" with its opacity.
type Colour struct{ draw.Color }

// UnmarshalText reads a colour.
func (c *Colour) UnmarshalText(text []byte) error {
	digits, marked := strings.CutPrefix(strings.TrimSpace(string(text)), "#")
	v, err := hex.DecodeString(digits)
	if !marked || err != nil || len(v) != 3 && len(v) != 4 {
		return fmt.Errorf("%q is not a colour such as \"#FFCB45\"", text)
	}
	v = append(v, 255)
	c.Color = draw.Color{R: v[0], G: v[1], B: v[2], A: 255}.Fade(float32(v[3]) / 255)
	return nil
}

// Part is a built-in picture, written as its sheet's name and its own: "sunberry/leaf". Zero is none, written "".
type Part draw.Picture

// Picture returns the part as a picture of the atlas.
func (p Part) Picture() draw.Picture { return draw.Picture(p) }

// UnmarshalText reads a part's name.
func (p *Part) UnmarshalText(text []byte) error {
	picture, found := assets.Find(string(text))
	if !found && len(text) > 0 {
		return fmt.Errorf("the game has no picture called %q; a name is like \"sunberry/leaf\"", text)
	}
	*p = Part(picture)
	return nil
}
