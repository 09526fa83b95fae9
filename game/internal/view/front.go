package view

import (
	"slices"

	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// DrawFront adds what nothing may cover. Call it after all else that belongs to the round, its widgets too.
func (v *View) DrawFront(list *draw.List, w *sim.World) {
	// The interface is beyond the reach of a camera or an effect, so under either a meteor stays in the world.
	if v.Raised && !v.Veiled && len(list.Effects) == 0 && list.Camera == (draw.Camera{}) {
		v.raiseMeteors(list, w)
	}
	list.Interface.Append(v.hud.letters)
	v.hud.letters = v.hud.letters[:0]
	v.drawPointer(&list.Interface, w)
}

// holdLetters takes the lettering since mark out of b, for DrawFront to add. Bare letters hide little of a meteor,
// where a meteor would hide all of a figure.
func (v *View) holdLetters(b *draw.Batch, mark int) {
	if !v.Raised || v.Veiled {
		return
	}
	drawn := b.Since(mark)
	b.Sprites = b.Sprites[:mark]
	for _, s := range drawn {
		if s.Weight >= draw.Bold {
			v.hud.letters = append(v.hud.letters, s)
		} else {
			b.Add(s)
		}
	}
}

// raiseMeteors draws their bodies again, over the particles, the HUD's bars and the widgets.
func (v *View) raiseMeteors(list *draw.List, w *sim.World) {
	b, seen := &list.Interface, list.Visible()
	if len(w.Meteors) > 0 && seen != (draw.Rect{W: sim.Width, H: sim.Height}) {
		b.Clip(draw.Rect{W: sim.Width, H: sim.Height})
		defer b.Unclip()
	}
	f, all := &frame{World: w, world: b}, b.Mark()
	for _, layer := range [...]int{commonLayer, hoverLayer} {
		for i := range w.Meteors {
			if m := &w.Meteors[i]; v.layer(m) == layer {
				mark := b.Mark()
				v.drawMeteor(f, m)
				// The light and shade behind its body are in the world already.
				body := slices.IndexFunc(b.Since(mark), func(s draw.Sprite) bool { return s.Color.A == 255 })
				b.Sprites = slices.Delete(b.Sprites, mark, mark+max(body, 0))
			}
		}
	}
	wrap(b, all)
	b.Since(all).Move(list.ShakeX, list.ShakeY)
}
