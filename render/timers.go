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
	pending [framesTimed]bool
	slot    int
	timing  bool // whether this frame is being measured
	latest  [draw.Passes]time.Duration
	answer  uint64 // a local variable would escape to the heap
}

const framesTimed = 4

func (t *timers) startFrame(wanted bool) {
	t.timing = false
	if !wanted {
		t.pending, t.latest = [framesTimed]bool{}, [draw.Passes]time.Duration{}
		return
	}
	if t.queries[0][0] == 0 {
		gl.GenQueries(framesTimed*int32(draw.Passes), &t.queries[0][0])
	}
	t.timing = !t.pending[t.slot] || t.collect()
}

// collect takes the oldest frame's results, if they have all come.
func (t *timers) collect() bool {
	for _, query := range t.queries[t.slot] {
		if gl.GetQueryObjectui64v(query, gl.QUERY_RESULT_AVAILABLE, &t.answer); t.answer == gl.FALSE {
			return false
		}
	}
	for pass, query := range t.queries[t.slot] {
		gl.GetQueryObjectui64v(query, gl.QUERY_RESULT, &t.answer)
		t.latest[pass] = time.Duration(t.answer)
	}
	return true
}

// begin ends the pass before, and starts timing this one. Every frame begins each pass, in order.
func (t *timers) begin(pass draw.Pass) {
	if !t.timing {
		return
	}
	if pass > 0 {
		gl.EndQuery(gl.TIME_ELAPSED)
	}
	gl.BeginQuery(gl.TIME_ELAPSED, t.queries[t.slot][pass])
}

// endFrame returns the newest results.
func (t *timers) endFrame() [draw.Passes]time.Duration {
	if t.timing {
		gl.EndQuery(gl.TIME_ELAPSED)
		t.pending[t.slot] = true
		t.slot = (t.slot + 1) % framesTimed
	}
	return t.latest
}

func (t *timers) delete() { gl.DeleteQueries(framesTimed*int32(draw.Passes), &t.queries[0][0]) }
