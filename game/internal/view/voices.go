package view

import "duskbloom/audio"

// voice is the sounds that set a kind apart.
type voice struct {
	arrive, ripen, pick, wilt, pop, fright, bite, charge audio.Sound
	music                                                audio.Piece // a boss's
}

var voices = map[string]voice{
	"rock":         {arrive: audio.RockFall},
	"splitter":     {arrive: audio.RockFall},
	"ice-comet":    {pop: audio.IceShatter},
	"seed-pod":     {pop: audio.SeedPodBurst},
	"seeker":       {fright: audio.SeekerDodge},
	"lodestone":    {arrive: audio.RockFall},
	"mother-comet": {arrive: audio.MotherArrive, pop: audio.MotherDeath, music: audio.FinaleMusic},
	"geode":        {arrive: audio.GeodeArrive, pop: audio.BossBreak, music: audio.GeodeMusic},
	"reaver":       {arrive: audio.ReaverArrive, pop: audio.BossBreak, music: audio.ReaverMusic},
	"briar":        {arrive: audio.BriarArrive, pop: audio.BossBreak, music: audio.BriarMusic},
	"suneater":     {arrive: audio.SuneaterArrive, pop: audio.BossBreak, music: audio.SuneaterMusic},
	"leviathan":    {arrive: audio.LeviathanArrive, pop: audio.BossBreak, music: audio.LeviathanMusic},
	"sunberry":     {ripen: audio.SunberryRipe},
	"lanternvine":  {charge: audio.LanternvineLight},
	"thundergourd": {charge: audio.ThundergourdCharge, pick: audio.ThundergourdStrike},
	"moonmelon":    {charge: audio.MoonmelonSwell, pick: audio.MoonmelonPick},
	"quickcress":   {pick: audio.QuickcressPick},
	"booster":      {pick: audio.BoosterCharge},
	"weed":         {arrive: audio.WeedSprout},
	"herbivore":    {wilt: audio.HerbivoreStarve, bite: audio.HerbivoreBite},
	"ufo":          {arrive: audio.UFOArrive},
	"moth":         {fright: audio.MothFlee},
	"burrower":     {arrive: audio.BurrowerDig, fright: audio.BurrowerFlee, bite: audio.BurrowerBite},
}
