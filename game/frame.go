package game

import (
	"time"

	"duskbloom/audio"
	"duskbloom/game/internal/workbench"
	"duskbloom/render/draw"
	"duskbloom/shaders"
)

// The size of the field, in the units of the draw list and of input.Point.
const (
	Width  = 1280
	Height = 720
)

// Frame is all that the game asks of the machine. It is valid until the next Update.
type Frame struct {
	// List is the picture, or nil when the last one still stands. The caller
	// should then draw nothing, and may wait up to IdleWait for input.
	List   *draw.List
	Cues   []audio.Cue
	Mix    audio.Mix
	Window Window

	// Shaders, unless nil, is to be compiled before List is drawn, and what is
	// wrong with it given back in [Report.Problems].
	Shaders *shaders.Set
	// Screenshot, unless empty, is the path of a PNG to make of List. Its folder exists.
	Screenshot string

	// Copy, unless empty, is to be put on the clipboard.
	Copy string
	// Paste asks for the clipboard's text to be handed to [Game.Paste].
	Paste bool
	// Clip, if it has a path, says that the picture of List is the next frame of a clip, but for its Overlay.
	Clip Clip
	// Probe, unless nil, is a target of List's whose first two pixels are wanted in [Report.Probed].
	Probe *draw.Target
}

// Clip is one frame of a GIF or a video.
type Clip = workbench.Clip

// Saving is how far the writing of a clip has got.
type Saving = workbench.Saving

// IdleWait is how long a caller may sleep after a Frame without a List.
const IdleWait = 40 * time.Millisecond

// Window is how the game wants its window.
type Window struct {
	Width, Height int // at start, before the display's scaling; 0 leaves it to the caller
	Fullscreen    bool
	VSync         bool
	KeepPointer   bool // inside the window
	Cursor        Cursor
	Quit          bool
}

// Cursor is a picture for the system's pointer.
type Cursor uint8

// The cursors.
const (
	CursorPointer   Cursor = iota // on menus and widgets
	CursorCrosshair               // on the sky
	CursorLocked                  // on a meteor
	CursorMiss                    // while a miss has blast and stardust turned off
	CursorTend                    // on a bed
)

// Report is what the machine tells the game about the frame that it just showed.
type Report struct {
	// Work is all the time that the frame took, the swap included and the frame
	// cap's sleep left out.
	Work  time.Duration
	Stats draw.Stats
	// Submit and Swap are the parts of Work spent in the renderer and in the buffer swap.
	Submit, Swap time.Duration
	// Problems is why [Frame.Shaders] did not compile.
	Problems []shaders.Problem
	// Compiled is what the driver kept of them, if that is known.
	Compiled shaders.Compiled
	Probed   [2][4]float32
	Saving   Saving
}
