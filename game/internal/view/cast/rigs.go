package cast

import (
	"cmp"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
)

// The rigs, by the names that a look.toml gives. Each is a function from a pose to sprites, in a file of its own.
var (
	plantRigs = map[string]func(pen, plantPose){
		"sunberry": sunberry, "spitter": spitter, "parasol": parasol, "driftbell": driftbell, "heartroot": heartroot,
		"booster": booster, "weed": weed, "herbivore": herbivore, "lanternvine": lanternvine, "thundergourd": thundergourd,
		"moonmelon": moonmelon, "quickcress": quickcress, "dewcap": dewcap, "starcatcher": starcatcher, "echofern": echofern,
	}
	flyerRigs = map[string]func(pen, flyerPose){
		"rock": rock, "splitter": splitter, "ice-comet": iceComet, "seed-pod": seedPod, "seeker": seeker, "lodestone": lodestone,
		"mother-comet": motherComet, "geode": geode, "reaver": reaver, "briar": briar, "suneater": suneater, "leviathan": leviathan,
		"ufo": ufo, "moth": moth, "burrower": burrower, "ironstone": ironstone, "needle": needle, "oyster": oyster,
	}
)

// The rigs of the two fixtures.
const gardenerRig, cityRig = "gardener", "city"

// Accent returns the colour that stands for a kind.
func Accent(k *sim.Kind) draw.Color { return look.OfKind(k).Accent.Color }

// Fruit returns what a plant of this kind yields, about 36 units across. Any other kind gives the sunberry's.
func Fruit(k *sim.Kind) draw.Picture { return cmp.Or(look.OfKind(k).Fruit, art.SunberryFruit) }

// PlantTop returns the y of the top of p, roughly.
func PlantTop(p *sim.Plant) float32 { return sim.RootY - curve.Lerp(55, sim.PlantHeight-5, p.Growth()) }

// Portrait draws a kind, alive, in a square of the given size centred on x, y.
func Portrait(b *draw.Batch, k *sim.Kind, x, y, size, clock float32) {
	if k != nil {
		Figure(b, look.OfKind(k), x, y, size, clock+look.Phase(k.String()))
	}
}

// Pair is [Portrait] for a stock that bears a scion. With no scion, it is the stock's own portrait.
func Pair(b *draw.Batch, stock, scion *sim.Kind, x, y, size, clock float32) {
	mark, l := b.Mark(), look.OfKind(stock)
	s := showOff(clock + look.Phase(stock.String()))
	s.graft.scion = scionLook(scion)
	newPen(b, x, y).glancing(s.t, size).framing(l.Frame, size).plant(l, s)
	art.Miniatures(b.Since(mark))
}

// Gift returns the icon of a plant's gift, about 32 units across.
func Gift(k *sim.Kind) draw.Picture { return cmp.Or(look.OfKind(k).Scion.Gift, art.SunberryGift) }

// GardenerPortrait draws the gardener of that name as [Portrait] draws a kind.
func GardenerPortrait(b *draw.Batch, name string, x, y, size, clock float32) {
	Figure(b, look.Of(name, look.Gardener), x, y, size, clock)
}

// Figure is [Portrait] for a look.
func Figure(b *draw.Batch, l *look.Look, x, y, size, t float32) {
	mark := b.Mark()
	p := newPen(b, x, y).glancing(t, size).framing(l.Frame, size)
	switch {
	case l.Form == look.Plant:
		p.plant(l, showOff(t))
	case l.Form.Flies():
		p.flyer(l, cruise(t))
	case l.Rig == cityRig:
		cityOnShow(p, t)
	case l.Rig == gardenerRig || l.Form == look.Gardener:
		gardenerOnShow(p, l, t)
	default:
		p.tinted(l.Tint.Color).squash(0.02 * curve.Sin(t*2.4)).put(l.Picture)
	}
	art.Miniatures(b.Since(mark))
}

// framing fits a frame into a square of the given size about the pen.
func (p pen) framing(frame draw.Rect, size float32) pen {
	x, y := frame.Centre()
	return p.scale(size/max(frame.W, frame.H)).at(-x, -y)
}
