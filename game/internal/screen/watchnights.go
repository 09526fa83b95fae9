package screen

import (
	"duskbloom/game/internal/replay"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// nights shows a replay's nights as the player saw them.
type nights struct {
	shop *shop // nil by day
}

func (n *nights) forget() { *n = nights{} }

func (n *nights) follow(reel *replay.Reel) {
	switch w := reel.World; {
	case w.Phase != sim.PhaseShop:
		n.forget()
	case n.shop == nil:
		n.shop = newShop(w)
	}
}

func (n *nights) shade() float32 {
	if n.shop != nil {
		return n.shop.shade()
	}
	return 0
}

func (n *nights) draw(d *Director, b *draw.Batch) {
	if n.shop != nil && d.Round().World.Phase == sim.PhaseShop {
		n.shop.draw(d, b)
	}
}
