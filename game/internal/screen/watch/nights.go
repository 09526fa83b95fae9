package watch

import (
	"duskbloom/game/internal/night"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/screen/play"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// nights shows a replay's nights as the player saw them.
type nights struct {
	market *night.Night // by day, both are nil
	shop   screen.Screen
}

func (n *nights) forget() { *n = nights{} }

func (n *nights) follow(d *screen.Director, choosing bool) {
	r := d.Round()
	switch w := r.World; {
	case !choosing:
		n.forget()
	case w.Market.Open():
		if n.market == nil {
			n.market = night.New()
		}
		n.market.Watch(w, d.Seconds)
	case n.shop == nil:
		n.shop = play.NewShop(w)
	}
	r.View.NoGarden = n.market != nil
}

func (n *nights) shade() float32 {
	if n.shop != nil {
		return n.shop.Shade()
	}
	return 0
}

func (n *nights) draw(d *screen.Director, b *draw.Batch) {
	switch {
	case d.Round().World.Phase != sim.PhaseShop:
	case n.market != nil:
		n.market.Draw(b)
	case n.shop != nil:
		n.shop.Draw(d, b)
	}
}
