package audio

import "sync/atomic"

// A queue carries cues from one goroutine to one other without a lock.
type queue struct {
	cues        [128]Cue
	put, gotten atomic.Uint32
}

// push drops the cue if the queue is full, as it soon is when no device is listening.
func (q *queue) push(c Cue) {
	if at := q.put.Load(); at-q.gotten.Load() < uint32(len(q.cues)) {
		q.cues[at%uint32(len(q.cues))] = c
		q.put.Store(at + 1)
	}
}

func (q *queue) pop() (c Cue, ok bool) {
	if q.empty() {
		return Cue{}, false
	}
	at := q.gotten.Load()
	c = q.cues[at%uint32(len(q.cues))]
	q.gotten.Store(at + 1)
	return c, true
}

func (q *queue) empty() bool { return q.gotten.Load() == q.put.Load() }
