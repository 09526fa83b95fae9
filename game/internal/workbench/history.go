package workbench

import (
	"duskbloom/game/internal/round"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view"
)

const (
	historyTicks = 15 * int(sim.Second)
	runUp        = 2 * int(sim.Second) // the ticks that a fresh view watches, so that its trails and sparks are as they were
)

// history is the last seconds of the day being played, kept while the panel is open. The round
// itself is left alone until it plays on from the past.
type history struct {
	round   *round.Round
	moments []*moment // a ring
	count   int       // of all that were kept since it was cleared

	back  int // how many ticks ago the one on show is; 0 is the round as it stands
	world sim.World
	view  *view.View
}

type moment struct {
	world sim.World
	clock float32
}

// follow keeps the ticks of a round from now on, or of none.
func (h *history) follow(r *round.Round) {
	if h.round == r {
		return
	}
	if h.round != nil {
		h.round.Witness = nil
	}
	if h.round, h.count, h.back = r, 0, 0; r == nil {
		h.moments, h.view = nil, nil
	} else {
		r.Witness = h
	}
}

// Ticked keeps a tick. One that does not follow the last, within one day's play, starts the history afresh.
func (h *history) Ticked(r *round.Round) {
	w := r.World
	if h.back = 0; w.Phase != sim.PhasePlaying {
		h.count = 0
		return
	}
	if h.count > 0 && (h.ago(0).world.Tick != w.Tick-1 || h.ago(0).world.Day != w.Day) {
		h.count = 0
	}
	at := h.count % historyTicks
	if at == len(h.moments) {
		h.moments = append(h.moments, new(moment))
	}
	w.CopyTo(&h.moments[at].world)
	h.moments[at].clock = r.View.Clock()
	h.count++
}

func (h *history) ago(ticks int) *moment { return h.moments[(h.count-1-ticks)%historyTicks] }

// oldest is how many ticks ago the history begins.
func (h *history) oldest() int { return max(min(h.count, len(h.moments))-1, 0) }

// seek shows the round as it was some ticks ago.
func (h *history) seek(back int) {
	back = min(max(back, 0), h.oldest())
	from := h.back - 1
	if back == 0 || back == h.back {
		h.back = back
		return
	}
	if back > from || from-back > runUp {
		from = min(back+runUp, h.oldest())
		h.view = h.round.View.Blank(h.round.World.Options.Seed, h.ago(from).clock)
	}
	for ago := from; ago >= back; ago-- {
		w := &h.ago(ago).world
		h.view.Reseed(uint64(w.Tick))
		h.view.Observe(w)
		h.view.Advance(1 / float32(sim.Second))
		h.view.Cues()
	}
	h.back = back
	h.ago(back).world.CopyTo(&h.world)
}

// swap exchanges the round's world and view for those of the past, if that is on show. Twice undoes it.
func (h *history) swap() {
	if h.back > 0 {
		*h.round.World, h.world = h.world, *h.round.World
		*h.round.View, *h.view = *h.view, *h.round.View
	}
}

// resume makes the past that is on show the present, and forgets what came after it. A
// recording cannot be changed, so it goes on from where it had got to.
func (h *history) resume() {
	if h.back > 0 && !h.round.Playback() {
		rules := h.round.World.Rules
		h.swap()
		h.round.World.Tampered = true
		if h.round.World.Rules != rules {
			h.round.World.SetRules(rules)
		}
		if h.forget(h.back); h.round.Recorder != nil {
			h.round.Recorder.Rewound()
		}
	}
	h.back = 0
}

// forget drops the newest ticks, and turns the ring so that the oldest comes first.
func (h *history) forget(ticks int) {
	kept := h.oldest() + 1
	ordered := make([]*moment, 0, len(h.moments))
	for ago := kept - 1; ago >= 0; ago-- {
		ordered = append(ordered, h.ago(ago))
	}
	h.moments, h.count = ordered, kept-ticks
}
