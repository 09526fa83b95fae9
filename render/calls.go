package render

import (
	"image"

	"github.com/go-gl/gl/v4.1-core/gl"

	"duskbloom/render/draw"
)

// account follows a frame's draw calls for [draw.List.Calls].
type account struct {
	*draw.Calls // nil if nobody asks
	next        draw.Call
	explained   bool // next has its reason
	screen      lens
	stopped     target // a copy of what the call to stop at drew into
}

func (r *Renderer) openAccount(f *frame) {
	a := &r.account
	if a.Calls, a.screen = f.Calls, f.screen; a.Calls == nil {
		if a.stopped.framebuffer != 0 {
			a.stopped.delete()
		}
		return
	}
	a.Made, r.backdrop.valid = a.Made[:0], false // or the sky's call would be seen to draw one band
	a.stopped.resize(f.screen.area.Size(), sharp)
}

// begin names the part of the frame that the next calls draw.
func (a *account) begin(part string) { a.next, a.explained = draw.Call{Part: part}, true }

// because gives the next call its reason, unless it has one already.
func (a *account) because(why draw.Break) {
	if !a.explained {
		a.next.Why, a.explained = why, true
	}
}

// drew follows each draw call.
func (r *Renderer) drew(count int) {
	a := &r.account
	if r.stats.DrawCalls++; a.Calls == nil {
		return
	}
	a.because(draw.NewPass)
	a.next.Count, a.explained = count, false
	if a.Made = append(a.Made, a.next); len(a.Made) == a.Stop {
		a.keepPicture()
	}
}

// keepPicture copies what is being drawn into, and leaves that bound.
func (a *account) keepPicture() {
	var state [5]int32
	gl.GetIntegerv(gl.VIEWPORT, &state[0])
	gl.GetIntegerv(gl.DRAW_FRAMEBUFFER_BINDING, &state[4])
	// A target is drawn whole, so a viewport that begins outside it has the guard band.
	framebuffer, area := uint32(state[4]), image.Rect(0, 0, int(state[2]+2*state[0]), int(state[3]+2*state[1]))
	if framebuffer == a.screen.framebuffer {
		area = a.screen.area
	}
	gl.Disable(gl.SCISSOR_TEST)
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, a.stopped.framebuffer)
	blit(framebuffer, area, image.Rectangle{Max: a.stopped.size})
	gl.BindFramebuffer(gl.FRAMEBUFFER, framebuffer)
	gl.Enable(gl.SCISSOR_TEST)
}

// close shows the picture that was stopped at, if any was.
func (a *account) close() {
	if a.Calls != nil && a.Stop > 0 && a.Stop <= len(a.Made) {
		a.screen.bind()
		blit(a.stopped.framebuffer, image.Rectangle{Max: a.stopped.size}, a.screen.area)
	}
	a.Calls = nil
}
