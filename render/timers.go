package render

import (
	"time"

	"github.com/go-gl/gl/v4.1-core/gl"

	"duskbloom/render/draw"
)

// timers measures the passes on the GPU. Results are collected several frames
// later, and only when they are ready, so the CPU never waits. While the GPU is
// further behind than that, frames go unmeasured.
type timers struct {
	queries [framesTimed][draw.Passes]uint32
	drew    [framesTimed][draw.Passes]bool
	slot    int
	timing  bool // whether this frame is being measured
	latest  [draw.Passes]time.Duration
	answer  uint64 // a local variable would escape to the heap
}

const framesTimed = 4

func (t *timers) startFrame(wanted bool) {
	t.timing = false
	if !wanted {
		t.drew, t.latest = [framesTimed][draw.Passes]bool{}, [draw.Passes]time.Duration{}
		return
	}
	if t.queries[0][0] == 0 {
		gl.GenQueries(framesTimed*int32(draw.Passes), &t.queries[0][0])
	}
	t.timing = t.collect()
}

// collect takes the oldest frame's results, if they have all come.
func (t *timers) collect() bool {
	var times [draw.Passes]time.Duration
	for pass, query := range t.queries[t.slot] {
		if !t.drew[t.slot][pass] {
			continue
		}
		if gl.GetQueryObjectui64v(query, gl.QUERY_RESULT_AVAILABLE, &t.answer); t.answer == gl.FALSE {
			return false
		}
		gl.GetQueryObjectui64v(query, gl.QUERY_RESULT, &t.answer)
		times[pass] = time.Duration(t.answer)
	}
	t.latest = times
	return true
}

// endFrame returns the newest results.
func (t *timers) endFrame() [draw.Passes]time.Duration {
	if t.timing {
		t.slot = (t.slot + 1) % framesTimed
	}
	return t.latest
}

// pass runs a pass of the frame, timing it if need be.
func (r *Renderer) pass(pass draw.Pass, run func()) {
	t := &r.timers
	if !t.timing {
		run()
		return
	}
	before := r.stats.DrawCalls
	gl.BeginQuery(gl.TIME_ELAPSED, t.queries[t.slot][pass])
	r.cutScene()
	run()
	gl.EndQuery(gl.TIME_ELAPSED)
	t.drew[t.slot][pass] = r.stats.DrawCalls > before
	r.cutScene()
}

func (t *timers) delete() { gl.DeleteQueries(framesTimed*int32(draw.Passes), &t.queries[0][0]) }
