package render

import (
	"slices"
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"

	"duskbloom/render/draw"
)

// timers measures the passes on the GPU. Results are collected several frames
// later, and only when they are ready, so the CPU never waits. While the GPU is
// further behind than that, frames go unmeasured.
type timers struct {
	frames [framesTimed]timedFrame
	slot   int
	timing bool // whether this frame is being measured
	pass   draw.Pass
	calls  int // the frame's draw calls when the last lap began
	latest [draw.Passes]time.Duration
	answer uint64 // a local variable would escape to the heap
}

const framesTimed = 4

// timedFrame is a frame's laps, with a query for each. The queries outlast them.
type timedFrame struct {
	laps    []lap
	queries []uint32
}

// lap is a pass, or one effect's part in it, since queries cannot nest.
type lap struct {
	pass draw.Pass
	own  *time.Duration // the effect's, or nil
	drew bool
	took time.Duration
}

func (t *timers) startFrame(wanted bool) {
	if t.timing = wanted && t.collect(); !wanted {
		for i := range t.frames {
			t.frames[i].laps = t.frames[i].laps[:0]
		}
		t.latest = [draw.Passes]time.Duration{}
	}
}

// collect takes the oldest frame's results, if they have all come.
func (t *timers) collect() bool {
	f := &t.frames[t.slot]
	for i := range f.laps {
		if !f.laps[i].drew {
			continue
		}
		if gl.GetQueryObjectui64v(f.queries[i], gl.QUERY_RESULT_AVAILABLE, &t.answer); t.answer == gl.FALSE {
			return false
		}
		gl.GetQueryObjectui64v(f.queries[i], gl.QUERY_RESULT, &t.answer)
		f.laps[i].took = time.Duration(t.answer)
	}
	t.latest = [draw.Passes]time.Duration{}
	for _, l := range f.laps {
		if t.latest[l.pass] += l.took; l.own != nil {
			*l.own = 0
		}
	}
	for _, l := range f.laps {
		if l.own != nil {
			*l.own += l.took
		}
	}
	f.laps = f.laps[:0]
	return true
}

// endFrame returns the newest results.
func (t *timers) endFrame() [draw.Passes]time.Duration {
	if t.timing {
		t.timing, t.slot = false, (t.slot+1)%framesTimed
	}
	return t.latest
}

// pass runs a pass of the frame, timing it if need be.
func (r *Renderer) pass(pass draw.Pass, run func()) {
	if r.timers.pass = pass; !r.timers.timing {
		run()
		return
	}
	r.beginLap(nil)
	run()
	r.endLap()
}

// timeApart counts what follows in the pass towards own as well, unless that is nil.
func (r *Renderer) timeApart(own *time.Duration) {
	t := &r.timers
	if laps := t.frames[t.slot].laps; t.timing && laps[len(laps)-1].own != own {
		r.endLap()
		r.beginLap(own)
	}
}

func (r *Renderer) beginLap(own *time.Duration) {
	t, f := &r.timers, &r.timers.frames[r.timers.slot]
	if len(f.laps) == len(f.queries) {
		t.grow()
	}
	gl.BeginQuery(gl.TIME_ELAPSED, f.queries[len(f.laps)])
	f.laps, t.calls = append(f.laps, lap{pass: t.pass, own: own}), r.stats.DrawCalls
	r.cutScene()
}

// grow makes room for another lap in all the frames, so that only the first to need it allocates.
func (t *timers) grow() {
	for i := range t.frames {
		f := &t.frames[i]
		f.queries = append(f.queries, 0)
		f.laps = slices.Grow(f.laps, len(f.queries)-len(f.laps))
		gl.GenQueries(1, &f.queries[len(f.queries)-1])
	}
}

func (r *Renderer) endLap() {
	laps := r.timers.frames[r.timers.slot].laps
	gl.EndQuery(gl.TIME_ELAPSED)
	laps[len(laps)-1].drew = r.stats.DrawCalls > r.timers.calls
	r.cutScene()
}

func (t *timers) delete() {
	for _, f := range t.frames {
		for i := range f.queries {
			gl.DeleteQueries(1, &f.queries[i])
		}
	}
}
