package draw

// Calls asks for an account of a frame's draw calls, but for those of the Overlay.
type Calls struct {
	// Stop, unless it is 0, counts a call from 1. What that call drew into is shown
	// as it left it, in place of the picture.
	Stop int
	// Made is filled in by the renderer.
	Made []Call
}

// Call is one draw call.
type Call struct {
	Part  string // such as "world", "bloom" or the name of an effect's shader
	Count int    // of quads or triangles; 0 for a pass over a whole picture
	Why   Break
}

// Break is why a call could not be a part of the one before.
type Break uint8

// The reasons for a call. Breaks is their number.
const (
	NewPart      Break = iota // it is the first of its part
	NewPass                   // it reads what the last one wrote, or has another program
	NewPage                   // its sprites are on another page of the atlas
	NewClip                   // see [Batch.Clip]
	NewShader                 // see [Batch.Shade]
	NewShadow                 // shadows begin or end, or lie another way
	NewTriangles              // triangles begin or end
	NewTarget                 // pasted sprites begin or end
	NewRetained               // retained sprites begin or end
	NewGlow                   // glowing sprites are spared the program that lights each pixel
	NewRun                    // something was set and taken off again, or set to what it was
	NewChunk                  // software GL is given a long run in pieces
	NewSolid                  // on software GL, a large plain rectangle is spared the texture
	Breaks
)

// BreakAfter is for renderers. It says what keeps a run apart from an earlier one.
func (r *Run) BreakAfter(last *Run) Break {
	switch {
	case r.Retained != nil || last.Retained != nil:
		return NewRetained
	case r.Cast != last.Cast || r.Shadow != last.Shadow:
		return NewShadow
	case r.Triangles != last.Triangles:
		return NewTriangles
	case r.Target != last.Target:
		return NewTarget
	case r.Clipped != last.Clipped || r.Clipped && r.Clip != last.Clip:
		return NewClip
	case r.Shader != nil || last.Shader != nil:
		return NewShader
	}
	return NewRun
}
