package draw

import "slices"

// Run is for renderers. It says how a batch's sprites are drawn from number From
// up to the next run. Those before the first run are drawn plainly.
type Run struct {
	From int

	Clipped bool
	Clip    Rect

	Shader *Shader
	Inputs []Input

	Cast   bool
	Shadow Shadow

	// Triangles says that each three sprites are the corners of one.
	Triangles bool
	// Target, if any, is what the sprites show.
	Target *Target

	// Retained, if any, is drawn ahead of the run's own sprites, moved by X and Y.
	Retained *Retained
	X, Y     float32
}

// nextRun starts a run that has the clip and the shader of the last.
func (b *Batch) nextRun() *Run {
	next := Run{From: b.Mark()}
	if n := len(b.Runs); n > 0 {
		last := &b.Runs[n-1]
		next.Clipped, next.Clip, next.Shader, next.Inputs = last.Clipped, last.Clip, last.Shader, last.Inputs
	}
	b.Runs = append(b.Runs, next)
	return &b.Runs[len(b.Runs)-1]
}

// Clip confines the sprites that are added from now on to r.
func (b *Batch) Clip(r Rect) {
	run := b.nextRun()
	run.Clipped, run.Clip = true, r
}

// Unclip ends [Batch.Clip].
func (b *Batch) Unclip() { b.nextRun().Clipped = false }

// Shade colours the sprites that are added from now on with a shader, or as usual
// if it is nil. The shader may declare
//
//	in vec2 uv;               // across the picture, from its bottom left
//	vec4 sprite();            // the pixel as it would have been drawn with no light, premultiplied
//	vec4 picture(vec2 uv);    // any texel of the picture
//	vec4 inLight(vec4 color); // a colour in the light that falls on this pixel
func (b *Batch) Shade(shader *Shader, inputs ...Input) {
	b.inputs = append(b.inputs, inputs...)
	run := b.nextRun()
	run.Shader, run.Inputs = shader, b.inputs[len(b.inputs)-len(inputs):]
}

// Retained is sprites that never change. A renderer uploads them when they are
// first shown, and keeps them for as long as they go on being shown.
type Retained struct{ sprites []Sprite }

// Retain copies a group.
func Retain(g Group) *Retained { return &Retained{slices.Clone(g)} }

// Sprites is for renderers, which only read it.
func (r *Retained) Sprites() []Sprite { return r.sprites }

// Show draws retained sprites at this point in the batch, moved by x and y.
func (b *Batch) Show(r *Retained, x, y float32) {
	run := b.nextRun()
	run.Retained, run.X, run.Y = r, x, y
}
