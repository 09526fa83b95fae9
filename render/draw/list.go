// Package draw describes a frame as plain data: sprites, text, particles and
// the sky. It needs no graphics library, so code that fills a [List] can be
// tested anywhere. Package render puts a list on the screen.
//
// Places are in field units, with the origin at the top left and y pointing
// down. Angles are in radians, clockwise. Once a list's slices have grown to
// fit a scene, filling it allocates nothing.
package draw

// List is one frame. Its layers are drawn in the order of its fields, with
// bloom between Particles and Interface.
type List struct {
	// Width and Height are the size of the field, which is scaled to fit the
	// framebuffer and centred in it.
	Width, Height float32

	Sky Sky
	// Scenery is the slow backdrop. While the sky is on, the renderer keeps a
	// picture of both and may take up to forty frames to bring it up to date, so
	// whatever moves faster than a few units a second belongs in World.
	Scenery   Batch
	World     Batch
	Particles *Particles
	Interface Batch
	// Overlay is for tools. It is left out of the Overdraw view.
	Overlay Batch

	// ShakeX and ShakeY move the layers beneath Interface.
	ShakeX, ShakeY float32

	// Uniforms holds the shaders' tunable values by name. One that is missing
	// has the default written in its shader. The renderer only reads the map.
	Uniforms map[string][4]float32
	Quality  Quality
	// Overdraw replaces the picture with a map of how often each pixel is drawn.
	Overdraw bool
	// Profile asks for [Stats.GPU].
	Profile bool
}

// NewList returns an empty list for a field of the given size.
func NewList(atlas *Atlas, width, height float32) *List {
	empty := Batch{Atlas: atlas}
	return &List{Width: width, Height: height, Scenery: empty, World: empty, Interface: empty, Overlay: empty}
}

// Reset empties the list for the next frame. It keeps the field's size, the
// settings from Uniforms down, and the batches' memory.
func (l *List) Reset() {
	l.Scenery.Reset()
	l.World.Reset()
	l.Interface.Reset()
	l.Overlay.Reset()
	l.Sky, l.Particles = Sky{}, nil
	l.ShakeX, l.ShakeY = 0, 0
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
	Auto Quality = iota // High where frames are measured to keep up, else Low
	Low                 // no bloom, and the backdrop is redrawn a band at a time
	High                // bloom and, on a GPU, the whole backdrop in every frame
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
