package view

import (
	"duskbloom/audio"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// flair is what sets a kind's effects and sounds apart. Its body is drawn by package cast.
type flair struct {
	colour draw.Color // of a meteor's trail
	core   draw.Color // the hottest part of a trail
	debris draw.Color
	coma   bool   // it has no flames of its own, so its trail wraps it
	wake   Effect // shed by a meteor in flight
	burst  Effect // set off by a plant's harvest

	arrive, ripen, pick, wilt, pop, fright, bite, charge audio.Sound
	music                                                audio.Piece // a boss's
}

var flairs = [sim.KindCount]flair{
	sim.KindRock:      {colour: danger, core: gold, debris: stone, wake: effectEmbers, arrive: audio.RockFall},
	sim.KindSplitter:  {colour: draw.Hex(0xff8a3c), core: cream, debris: draw.Hex(0x9a5a50), wake: effectEmbers, arrive: audio.RockFall},
	sim.KindIceComet:  {colour: water, core: draw.White, debris: draw.Hex(0xbfeaff), coma: true, wake: effectSnow, pop: audio.IceShatter},
	sim.KindSeedPod:   {colour: lime, core: draw.Hex(0xf2ffb8), debris: leaf, coma: true, wake: effectChaff, pop: audio.SeedPodBurst},
	sim.KindSeeker:    {colour: draw.Hex(0xff3c6e), core: draw.Hex(0xffd0c0), debris: stone, wake: effectEmbers, fright: audio.SeekerDodge},
	sim.KindLodestone: {colour: draw.Hex(0x9a7cff), core: aqua, debris: draw.Hex(0x7078a8), coma: true, wake: effectEmbers, arrive: audio.RockFall},
	sim.KindMotherComet: {
		colour: draw.Hex(0x8c7cff), core: foam, debris: draw.Hex(0xe4dce8), wake: effectEmbers, arrive: audio.MotherArrive, pop: audio.MotherDeath, music: audio.FinaleMusic,
	},
	sim.KindGeode: {
		colour: draw.Hex(0xf060d0), core: pink, debris: draw.Hex(0xa8b4c0), wake: effectSnow, arrive: audio.GeodeArrive, pop: audio.BossBreak, music: audio.GeodeMusic,
	},
	sim.KindReaver: {
		colour: draw.Hex(0x2fd8a0), core: foam, debris: draw.Hex(0xd9a440), wake: effectEmbers, arrive: audio.ReaverArrive, pop: audio.BossBreak, music: audio.ReaverMusic,
	},
	sim.KindBriar: {
		colour: draw.Hex(0x8fb050), core: acid, debris: draw.Hex(0x3e5a34), wake: effectChaff, arrive: audio.BriarArrive, pop: audio.BossBreak, music: audio.BriarMusic,
	},
	sim.KindSuneater: {
		colour: draw.Hex(0x14807c), core: mint, debris: draw.Hex(0x24306a), wake: effectEmbers, arrive: audio.SuneaterArrive, pop: audio.BossBreak, music: audio.SuneaterMusic,
	},
	sim.KindLeviathan: {
		colour: draw.Hex(0x4c8ce8), core: foam, debris: draw.Hex(0xc8e4f0), wake: effectSnow, arrive: audio.LeviathanArrive, pop: audio.BossBreak, music: audio.LeviathanMusic,
	},

	sim.KindSunberry:     {ripen: audio.SunberryRipe},
	sim.KindLanternvine:  {charge: audio.LanternvineLight},
	sim.KindThundergourd: {charge: audio.ThundergourdCharge, pick: audio.ThundergourdStrike, burst: effectThunder},
	sim.KindMoonmelon:    {charge: audio.MoonmelonSwell, pick: audio.MoonmelonPick},
	sim.KindQuickcress:   {pick: audio.QuickcressPick},
	sim.KindBooster:      {pick: audio.BoosterCharge},
	sim.KindWeed:         {arrive: audio.WeedSprout},
	sim.KindHerbivore:    {wilt: audio.HerbivoreStarve, bite: audio.HerbivoreBite},

	sim.KindUFO:      {debris: ash, arrive: audio.UFOArrive},
	sim.KindMoth:     {fright: audio.MothFlee},
	sim.KindBurrower: {arrive: audio.BurrowerDig, fright: audio.BurrowerFlee, bite: audio.BurrowerBite},
}
