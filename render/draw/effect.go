package draw

import (
	"image"
	"time"
)

// Shader is a program of one's own, in GLSL 4.10. A renderer knows it by its
// address: it is compiled when first used, must not change after that, and is
// forgotten when it has not been used for a while.
//
// A uniform has the value of the first of these that names it: an [Input], the
// list's Uniforms, its initialiser. These need no Input:
//
//	uniform float time;      // List.Time
//	uniform vec2 pointer;    // List.PointerX and PointerY
//	uniform vec2 resolution; // of what is being drawn into, in pixels
type Shader struct {
	Name     string // for errors
	Fragment string
	// Vertex may be empty. An effect's draws a strip of four vertices with no
	// attributes, and a batch's stands in for sprite.vert.
	Vertex string
}

// Input gives a uniform its value. A sampler2D that is given neither an image
// nor a target reads the picture as the effects before have left it. A samplerCube
// or a sampler3D takes a picture with its square faces or slices one above another,
// and any other uniform takes the picture's size.
type Input struct {
	Name string
	// Value holds the components, whatever the type: floats, ints, bools, their
	// vectors, square matrices by columns, and arrays of any of them.
	Value []float32
	// Fractions says that Value is pairs of x and y, in fractions of what is being drawn into. The shader gets pixels, and a vec3's z as it is.
	Fractions bool
	// Image is known by its address, like a shader. It repeats, and 0,0 is its bottom left.
	Image    *image.RGBA
	Target   *Target
	Sampling Sampling
}

// Sampling is how a sampler reads. Unless Override is set, that is left to the image or the target.
type Sampling struct {
	Override bool
	Filter   Filter
	Repeat   bool // rather than repeating its edge
	// TopDown puts an image's 0,0 at its top left, as a cube map's faces and a volume's slices usually have it.
	TopDown bool
}

// Target is a picture that effects and [List.Into] write, and that shaders and [Batch.Paste] read.
// It is known by its address and starts clear. A pass may read the target that it writes, and gets what was there before.
type Target struct {
	// Width and Height are in pixels. One that is 0 is the picture's, times Scale.
	Width, Height int
	Scale         float32 // 0 means 1
	// Fit, unless nil, gives the size from the picture's, in place of those three.
	Fit   func(width, height int) (int, int)
	Float bool // 32 bits a channel, and no limit to the values
	Keep  bool // it lasts from frame to frame; otherwise each starts clear
	// Anchored says that when a kept target's size changes, its texels stay where they are. Otherwise it is stretched.
	Anchored bool
	Nearest  bool // it is read with no filter
	Repeat   bool // rather than repeating its edge
}

// Effect is one pass of a shader over a whole picture. The shader may declare
// `in vec2 uv`, which is 0,0 at the bottom left. One that does not compile is skipped,
// and a pixel that it discards or does not cover stays as it was.
type Effect struct {
	Shader *Shader
	Inputs []Input
	// Into is where the result goes. If it is nil, the result becomes the picture.
	Into *Target
	// Took, unless nil, is told the pass's time a few frames later, if the list has Profile set. Passes that share one are added up.
	Took *time.Duration
	// Fault, unless nil, is told why the shader does not compile, in place of the renderer's errors.
	Fault *string
}

// Uniform is one that the driver kept when it compiled a program.
type Uniform struct {
	Name  string
	Type  string // as in GLSL; empty for one that an Input cannot set
	Count int    // above 1 for an array
}
