package sim

// Hash sums up all state that can bear on what happens next. It allocates nothing.
func (w *World) Hash() uint64 { return scramble(uint64(w.edition.hash(w))) }

type hasher uint64

func (h *hasher) addWords(words ...uint64) {
	for _, word := range words {
		*h = ((*h<<5 | *h>>59) + hasher(word) + 1) * 0x9e3779b97f4a7c15
	}
}

func (h *hasher) add(values ...int) {
	for _, v := range values {
		h.addWords(uint64(v))
	}
}

// addSparse adds a list in which a zero counts for nothing.
func (h *hasher) addSparse(values ...int) {
	for i, v := range values {
		if v != 0 {
			h.add(i, v)
		}
	}
	h.add(-1)
}

func (h *hasher) addBody(b *Body, more ...int) {
	h.add(int(b.Pos.X), int(b.Pos.Y), int(b.Prev.X), int(b.Prev.Y), int(b.Vel.X), int(b.Vel.Y))
	h.add(more...)
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
