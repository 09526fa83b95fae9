package cast

import (
	"cmp"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// A look is how a kind is drawn. It has one of plant, flyer and fixture, to suit the kind's family.
type look struct {
	accent draw.Color
	frame  draw.Rect // holds the figure on show, measured from the pen

	plant func(pen, plantPose)
	fruit draw.Picture
	squat bool // it sits on its soil, and does not rise out of it

	flyer func(pen, flyerPose)

	fixture func(p pen, t float32)
}

var (
	gardenerFrame = draw.Rect{X: -76, Y: -160, W: 160, H: 170}
	plantFrame    = draw.Rect{X: -88, Y: -175, W: 176, H: 185}
	meteorFrame   = draw.Rect{X: -52, Y: -56, W: 104, H: 104}
)

var looks = [sim.KindCount]look{
	sim.KindGardener: {accent: draw.Hex(0x92E27F), frame: gardenerFrame, fixture: pip.onShow},
	sim.KindCity:     {accent: draw.Hex(0xFFD98A), frame: draw.Rect{X: -84, Y: -154, W: 168, H: 168}, fixture: cityOnShow},

	sim.KindRock:        {accent: danger, frame: meteorFrame, flyer: rock},
	sim.KindSplitter:    {accent: draw.Hex(0xFF7A6B), frame: draw.Rect{X: -46, Y: -46, W: 92, H: 92}, flyer: splitter},
	sim.KindIceComet:    {accent: draw.Hex(0x62C8FF), frame: meteorFrame, flyer: iceComet},
	sim.KindSeedPod:     {accent: draw.Hex(0xA5E87A), frame: meteorFrame, flyer: seedPod},
	sim.KindSeeker:      {accent: draw.Hex(0xFF8A4A), frame: meteorFrame, flyer: seeker},
	sim.KindLodestone:   {accent: draw.Hex(0xB9B6F0), frame: draw.Rect{X: -60, Y: -60, W: 120, H: 120}, flyer: lodestone},
	sim.KindMotherComet: {accent: draw.Hex(0xD8C8FF), frame: draw.Rect{X: -120, Y: -138, W: 240, H: 240}, flyer: motherComet},

	sim.KindSunberry:     {accent: sunberryGold, frame: plantFrame, plant: sunberry, fruit: art.SunberryFruit},
	sim.KindSpitter:      {accent: draw.Hex(0xC6E85A), frame: plantFrame, plant: spitter, fruit: art.SpitterFruit},
	sim.KindParasol:      {accent: draw.Hex(0xFF8FC0), frame: plantFrame, plant: parasol, fruit: art.ParasolFruit},
	sim.KindDriftbell:    {accent: driftbellBlue, frame: plantFrame, plant: driftbell, fruit: art.DriftbellFruit},
	sim.KindHeartroot:    {accent: heartrootRose, frame: plantFrame, plant: heartroot, fruit: art.HeartrootFruit},
	sim.KindBooster:      {accent: boosterMint, frame: plantFrame, plant: booster, fruit: art.BoosterFruit},
	sim.KindWeed:         {accent: weedViolet, frame: plantFrame, plant: weed, fruit: art.WeedFruit},
	sim.KindHerbivore:    {accent: draw.Hex(0xE263D8), frame: plantFrame, plant: herbivore, fruit: art.HerbivoreFruit},
	sim.KindLanternvine:  {accent: lanternAmber, frame: plantFrame, plant: lanternvine, fruit: art.LanternvineFruit},
	sim.KindThundergourd: {accent: stormBlue, frame: plantFrame, plant: thundergourd, fruit: art.ThundergourdFruit, squat: true},
	sim.KindMoonmelon:    {accent: moonlight, frame: plantFrame, plant: moonmelon, fruit: art.MoonmelonFruit, squat: true},
	sim.KindQuickcress:   {accent: cressGreen, frame: plantFrame, plant: quickcress, fruit: art.QuickcressFruit, squat: true},
	sim.KindDewcap:       {accent: dewBlue, frame: plantFrame, plant: dewcap, fruit: art.DewcapFruit, squat: true},
	sim.KindStarcatcher:  {accent: catcherGold, frame: plantFrame, plant: starcatcher, fruit: art.StarcatcherFruit},

	sim.KindGeode:     {accent: amethyst, frame: draw.Rect{X: -125, Y: -130, W: 250, H: 250}, flyer: geode},
	sim.KindReaver:    {accent: reaverBrass, frame: draw.Rect{X: -120, Y: -120, W: 240, H: 240}, flyer: reaver},
	sim.KindBriar:     {accent: briarLime, frame: draw.Rect{X: -125, Y: -125, W: 250, H: 250}, flyer: briar},
	sim.KindSuneater:  {accent: voidGreen, frame: draw.Rect{X: -135, Y: -135, W: 270, H: 270}, flyer: suneater},
	sim.KindLeviathan: {accent: leviathanBlue, frame: draw.Rect{X: -225, Y: -165, W: 320, H: 320}, flyer: leviathan},

	sim.KindUFO:      {accent: draw.Hex(0x8FF0E8), frame: draw.Rect{X: -58, Y: -66, W: 116, H: 116}, flyer: ufo},
	sim.KindMoth:     {accent: starlight, frame: draw.Rect{X: -42, Y: -40, W: 84, H: 84}, flyer: moth},
	sim.KindBurrower: {accent: draw.Hex(0xE2B2A8), frame: draw.Rect{X: -68, Y: -80, W: 132, H: 124}, flyer: burrower},
}

// Accent returns the colour that stands for a kind.
func Accent(k sim.Kind) draw.Color { return looks[k].accent }

// Fruit returns what a plant of this kind yields, about 36 units across. Any other kind gives the sunberry's.
func Fruit(k sim.Kind) draw.Picture { return cmp.Or(looks[k].fruit, art.SunberryFruit) }

// PlantTop returns the y of the top of p, roughly.
func PlantTop(p *sim.Plant) float32 { return sim.RootY - curve.Lerp(55, sim.PlantHeight-5, p.Growth()) }

// Portrait draws a kind, alive, in a square of the given size centred on x, y.
func Portrait(b *draw.Batch, k sim.Kind, x, y, size, clock float32) {
	if k == sim.NoKind {
		return
	}
	l, mark, t := &looks[k], b.Mark(), clock+0.37*float32(k)
	p := newPen(b, x, y).glancing(t, size).framing(l.frame, size)
	switch {
	case l.plant != nil:
		p.plant(l, showOff(t))
	case l.flyer != nil:
		l.flyer(p, cruise(t))
	default:
		l.fixture(p, t)
	}
	art.Miniatures(b.Since(mark))
}

// GardenerPortrait draws the gardener of that name as [Portrait] draws a kind.
func GardenerPortrait(b *draw.Batch, name string, x, y, size, clock float32) {
	mark := b.Mark()
	cmp.Or(physiques[name], &pip).onShow(newPen(b, x, y).glancing(clock, size).framing(gardenerFrame, size), clock)
	art.Miniatures(b.Since(mark))
}

// framing fits a frame into a square of the given size about the pen.
func (p pen) framing(frame draw.Rect, size float32) pen {
	x, y := frame.Centre()
	return p.scale(size/max(frame.W, frame.H)).at(-x, -y)
}
