// Package draw describes a frame as plain data: sprites, text, particles and
// the sky. It needs no graphics library, so code that fills a [List] can be
// tested anywhere. Package render puts a list on the screen.
//
// Places are in field units, with the origin at the top left and y pointing
// down. Angles are in radians, clockwise. Once a list's slices have grown to
// fit a scene, filling it allocates nothing.
package draw

// List is one frame. Its layers are drawn in the order of its fields, with
// bloom and then Effects between Particles and Interface.
type List struct {
	// Width and Height are the size of the field, which is scaled to fit the
	// framebuffer and centred in it.
	Width, Height float32

	// Canvases is filled by [List.Into].
	Canvases []*Canvas

	Sky Sky
	// Scenery is the slow backdrop. While the sky is on, the renderer keeps a
	// picture of both and may take up to forty frames to bring it up to date, so
	// whatever moves faster than a few units a second belongs in World.
	Scenery   Batch
	World     Batch
	Particles *Particles
	// SharpFrom, unless 0, is a [Batch.Mark] in World. What follows it, such as labels, is kept at full
	// size whatever the WorldScale, and while that is below 1 comes after Particles.
	SharpFrom int
	Interface Batch
	// Overlay is for tools. It is left out of the Overdraw view, and is drawn with
	// the built-in shaders whatever has been done to the others.
	Overlay Batch

	// ShakeX and ShakeY move the layers beneath Interface.
	ShakeX, ShakeY float32
	Camera         Camera

	// Lights fall on the sky, Scenery and World. Ambient multiplies those of World's
	// sprites that do not glow; the zero Color means White.
	Lights  []Light
	Ambient Color

	// Uniforms holds the shaders' tunable values by name. One that is missing
	// has the default written in its shader. The renderer only reads the map.
	Uniforms map[string][4]float32
	// Inputs sets any uniform of the sky's and the sprites' shaders.
	Inputs []Input
	// Time, PointerX and PointerY are for any shader that asks; see [Shader].
	Time, PointerX, PointerY float32
	// Effects are run in order over the finished world.
	Effects []Effect
	// SkyEffects, if any, draw the sky in place of its shader, whole in every frame.
	SkyEffects []Effect

	// Background fills the view while the sky is off. The bars beside it stay black.
	Background Color

	// View, if it is not empty, is fitted to the framebuffer in place of the field.
	View Rect
	// Stage, if it is not empty, is the part of the framebuffer that is drawn in, in
	// fractions from its top left. Overlay keeps the whole, and shows OverlayView.
	Stage, OverlayView Rect

	Quality Quality
	// WorldScale, from 0 to 1, draws the layers beneath Interface that much smaller and enlarges the result.
	// With 0 they are at full size, unless Auto quality finds that too slow. Under Effects they always are.
	WorldScale float32
	// Overdraw replaces the picture with a map of how often each pixel is drawn.
	Overdraw bool
	// Exact keeps the picture in floats while it has Effects, so that they see NaN and values beyond 0 to 1.
	Exact bool
	// Profile asks for [Stats.GPU].
	Profile bool
	// Calls, unless nil, gets an account of the draw calls, and can stop the picture at one.
	Calls *Calls
}

// NewList returns an empty list for a field of the given size.
func NewList(atlas *Atlas, width, height float32) *List {
	empty := Batch{Atlas: atlas}
	return &List{Width: width, Height: height, Scenery: empty, World: empty, Interface: empty, Overlay: empty}
}

// UseAtlas makes the list one of another atlas, such as one with the same [Atlas.Base].
func (l *List) UseAtlas(atlas *Atlas) {
	l.Scenery.Atlas, l.World.Atlas, l.Interface.Atlas, l.Overlay.Atlas = atlas, atlas, atlas, atlas
}

// Reset empties the list for the next frame. It keeps the field's size, the
// settings from Uniforms down, and the batches' memory.
func (l *List) Reset() {
	l.Scenery.Reset()
	l.World.Reset()
	l.Interface.Reset()
	l.Overlay.Reset()
	l.Canvases, l.Sky, l.Particles, l.SharpFrom = l.Canvases[:0], Sky{}, nil, 0
	l.ShakeX, l.ShakeY, l.Camera = 0, 0, Camera{}
	l.Lights, l.Ambient = l.Lights[:0], Color{}
}

// Sky is what the sky shader is told about the moment it shows.
type Sky struct {
	On    bool
	Day   int     // seeds the clouds and stars
	Hour  float32 // from 0, suns high, to 1, suns set
	Clock float32 // seconds; drives drift and twinkle
}

// Quality is a tier of rendering effort.
type Quality uint8

// The quality tiers.
const (
	Auto Quality = iota // High where frames are measured to keep up, else Low, and then a smaller WorldScale
	Low                 // lights at the vertices, no bloom, and the backdrop redrawn a band at a time
	High                // lights at each pixel, bloom and, on a GPU, the whole backdrop in every frame
)

func (q Quality) String() string {
	switch q {
	case Low:
		return "low"
	case High:
		return "high"
	default:
		return "auto"
	}
}
