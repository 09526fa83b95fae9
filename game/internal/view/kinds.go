package view

import (
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// flair is what sets a kind's effects apart. Its body is drawn by package cast.
type flair struct {
	colour draw.Color // of a meteor's trail
	core   draw.Color // the hottest part of a trail
	debris draw.Color
	coma   bool   // it has no flames of its own, so its trail wraps it
	wake   Effect // shed by a meteor in flight
	burst  Effect // set off by a plant's harvest
}

var flairs = [sim.KindCount]flair{
	sim.KindRock:      {colour: danger, core: gold, debris: stone, wake: effectEmbers},
	sim.KindSplitter:  {colour: draw.Hex(0xff8a3c), core: cream, debris: draw.Hex(0x9a5a50), wake: effectEmbers},
	sim.KindIceComet:  {colour: water, core: draw.White, debris: draw.Hex(0xbfeaff), coma: true, wake: effectSnow},
	sim.KindSeedPod:   {colour: lime, core: draw.Hex(0xf2ffb8), debris: leaf, coma: true, wake: effectChaff},
	sim.KindSeeker:    {colour: draw.Hex(0xff3c6e), core: draw.Hex(0xffd0c0), debris: stone, wake: effectEmbers},
	sim.KindLodestone: {colour: draw.Hex(0x9a7cff), core: aqua, debris: draw.Hex(0x7078a8), coma: true, wake: effectEmbers},
	sim.KindMotherComet: {
		colour: draw.Hex(0x8c7cff), core: foam, debris: draw.Hex(0xe4dce8), wake: effectEmbers,
	},
	sim.KindGeode: {
		colour: draw.Hex(0xf060d0), core: pink, debris: draw.Hex(0xa8b4c0), wake: effectSnow,
	},
	sim.KindReaver: {
		colour: draw.Hex(0x2fd8a0), core: foam, debris: draw.Hex(0xd9a440), wake: effectEmbers,
	},
	sim.KindBriar: {
		colour: draw.Hex(0x8fb050), core: acid, debris: draw.Hex(0x3e5a34), wake: effectChaff,
	},
	sim.KindSuneater: {
		colour: draw.Hex(0x14807c), core: mint, debris: draw.Hex(0x24306a), wake: effectEmbers,
	},
	sim.KindLeviathan: {
		colour: draw.Hex(0x4c8ce8), core: foam, debris: draw.Hex(0xc8e4f0), wake: effectSnow,
	},

	sim.KindThundergourd: {burst: effectThunder},

	sim.KindUFO: {debris: ash},
}
