package view

import (
	"duskbloom/game/internal/art"
	"duskbloom/render/draw"
)

// Effect is one of the particle effects.
type Effect uint8

const (
	effectPop Effect = iota
	effectDebris
	effectChain
	effectMiss
	effectImpact
	effectSplit
	effectBounce
	effectEmbers
	effectSnow
	effectChaff
	effectRain
	effectSeed
	effectStardust
	effectSettle
	effectFeed
	effectFizzle
	effectPour
	effectSplash
	effectSoil
	effectStep
	effectGrow
	effectRipen
	effectWilt
	effectHarvest
	effectBoost
	effectSpores
	effectSow
	effectFeeding
	effectSpit
	effectMend
	effectLift
	effectFirework
	effectCinders

	// EffectCount is the number of effects.
	EffectCount
)

func (e Effect) String() string { return effects[e].name }

var effects = [EffectCount]struct {
	name    string
	sprays  []spray
	flashes []flash
}{
	effectPop: {"pop", []spray{
		{picture: art.BitSpark, count: 14, speed: spread{260, 620}, life: spread{0.22, 0.45}, size: spread{0.9, 1.7}, drag: 5, aim: true, start: cream, end: amber},
		{picture: art.BitMote, count: 10, speed: spread{40, 200}, life: spread{0.5, 1}, size: spread{0.5, 1}, drag: 3, gravity: 70},
	}, []flash{
		{picture: art.LightGlow, from: 1.2, to: 2, life: 0.3},
		{picture: art.LightFlare, from: 0.7, to: 1.05, life: 0.14, colour: draw.White, glare: true},
	}},
	effectDebris: {"debris", []spray{
		{picture: art.BitShard, count: 5, speed: spread{110, 260}, life: spread{0.6, 0.95}, size: spread{0.9, 1.35}, scatter: vec{12, 12}, gravity: 520, drag: 1.4, spin: 10},
		{picture: art.BitSplinter, count: 6, speed: spread{150, 340}, life: spread{0.5, 0.85}, size: spread{0.6, 1}, scatter: vec{10, 10}, gravity: 520, drag: 1.6, spin: 14},
	}, nil},
	effectChain: {"chain", []spray{
		{picture: art.BitStar, count: 12, speed: spread{200, 420}, life: spread{0.5, 0.9}, size: spread{0.6, 1.1}, drag: 4, spin: 4, start: cream, end: gold},
	}, []flash{
		{picture: art.LightRays, from: 0.6, to: 1.45, life: 0.3, colour: gold},
	}},
	effectMiss: {"miss", []spray{
		{picture: art.BitPuff, count: 6, speed: spread{60, 110}, life: spread{0.3, 0.45}, size: spread{0.3, 0.5}, drag: 4, spin: 2, lasting: true, start: ash.Fade(0.6)},
	}, []flash{
		{picture: art.MarkCross, from: 0.5, to: 1.1, life: 0.35, colour: ash},
	}},
	effectImpact: {"impact", []spray{
		{picture: art.BitSpark, count: 26, speed: spread{260, 720}, life: spread{0.35, 0.8}, size: spread{0.9, 1.8}, fan: 2.7, gravity: 620, drag: 2.2, aim: true, start: cream, end: danger},
		{picture: art.BitShard, count: 10, speed: spread{180, 420}, life: spread{0.7, 1.1}, size: spread{0.7, 1.3}, fan: 2.2, gravity: 850, spin: 9, start: stone, end: soot},
		{picture: art.BitFlame, count: 12, speed: spread{70, 230}, life: spread{0.35, 0.6}, size: spread{0.7, 1.1}, fan: 2.4, scatter: vec{22, 6}, drag: 3, gravity: -160, start: light(gold, 1), end: light(danger, 1)},
	}, []flash{
		{picture: art.LightGlow, from: 2, to: 3.4, life: 0.55, colour: danger},
		{picture: art.LightRing, from: 0.3, to: 1.7, flat: 0.8, life: 0.5, colour: amber},
		{picture: art.LightRays, from: 0.6, to: 1.4, life: 0.26, colour: amber},
		{picture: art.LightFlare, from: 1.1, to: 1.8, life: 0.17, colour: cream, glare: true},
	}},
	effectSplit: {"split", []spray{
		{picture: art.BitSpark, count: 12, speed: spread{140, 340}, life: spread{0.25, 0.45}, size: spread{0.7, 1.2}, drag: 4, aim: true, start: cream, end: amber},
	}, []flash{
		{picture: art.LightHoop, from: 0.6, to: 1.8, life: 0.3},
	}},
	effectBounce: {"bounce", []spray{
		{picture: art.BitSpark, count: 12, speed: spread{200, 420}, life: spread{0.25, 0.45}, size: spread{0.8, 1.3}, fan: 2.2, drag: 4, aim: true, start: cream, end: pink},
	}, []flash{
		{picture: art.LightRing, from: 0.3, to: 1, flat: 0.7, life: 0.4},
		{picture: art.LightHoop, from: 0.6, to: 2, flat: 0.7, life: 0.4, delay: 0.08, colour: cream},
	}},
	effectEmbers: {"embers", []spray{
		{picture: art.BitMote, count: 1, speed: spread{8, 36}, life: spread{0.6, 1.3}, size: spread{0.35, 0.7}, scatter: vec{18, 18}, gravity: -26, sway: 4},
	}, nil},
	effectSnow: {"snow", []spray{
		{picture: art.BitFlake, count: 1, speed: spread{5, 24}, life: spread{0.8, 1.4}, size: spread{0.4, 0.8}, scatter: vec{20, 20}, gravity: 16, spin: 2, sway: 4},
	}, nil},
	effectChaff: {"chaff", []spray{
		{picture: art.BitLeaf, count: 1, speed: spread{5, 24}, life: spread{0.7, 1.2}, size: spread{0.4, 0.7}, scatter: vec{18, 18}, gravity: 14, spin: 4, sway: 6},
	}, nil},
	effectRain: {"rain", []spray{
		{picture: art.BitDrop, count: 12, life: spread{0.22, 0.45}, size: spread{0.7, 1.1}, scatter: vec{20, 20}, splay: 36, over: 0.3, gravity: 900, aim: true, carried: true, start: water},
	}, nil},
	effectSeed: {"seed", []spray{
		{picture: art.BitDrop, count: 1, life: spread{0.35, 0.35}, size: spread{1.6, 1.6}, gravity: 900, aim: true, carried: true, start: cream},
		{picture: art.BitLeaf, count: 12, life: spread{0.35, 0.45}, size: spread{0.5, 0.9}, scatter: vec{10, 10}, over: 0.2, gravity: 900, spin: 8, carried: true, start: mint},
	}, nil},
	effectStardust: {"stardust", []spray{
		{picture: art.BitStar, count: 1, speed: spread{10, 50}, life: spread{0.4, 0.85}, size: spread{0.45, 0.95}, scatter: vec{12, 10}, gravity: 110, drag: 2, spin: 3, sway: 3, start: cream, end: gold},
	}, nil},
	effectSettle: {"settle", []spray{
		{picture: art.BitStar, count: 7, life: spread{0.1, 0.22}, size: spread{0.7, 1.3}, scatter: vec{10, 14}, spin: 3, carried: true, start: cream, end: gold},
	}, nil},
	effectFeed: {"feed", []spray{
		{picture: art.BitStar, count: 14, speed: spread{90, 240}, life: spread{0.5, 0.9}, size: spread{0.6, 1.1}, drag: 3.5, gravity: 60, spin: 4, start: cream, end: gold},
	}, []flash{
		{picture: art.LightGlow, from: 1.1, to: 2, life: 0.5, colour: gold},
		{picture: art.LightHoop, from: 2.2, to: 0.3, life: 0.4, colour: cream},
	}},
	effectFizzle: {"fizzle", []spray{
		{picture: art.BitStar, count: 8, speed: spread{70, 170}, life: spread{0.35, 0.55}, size: spread{0.4, 0.7}, fan: 2.4, gravity: 620, spin: 5, start: cream, end: loam},
		{picture: art.BitPuff, count: 5, speed: spread{20, 55}, life: spread{0.6, 0.9}, size: spread{0.4, 0.7}, fan: 1.4, scatter: vec{14, 2}, over: 0.2, spin: 1, lasting: true, start: ash.Fade(0.5)},
	}, nil},
	effectPour: {"pour", []spray{
		{picture: art.BitDrop, count: 2, life: spread{0.28, 0.42}, size: spread{0.6, 0.95}, scatter: vec{3, 3}, splay: 24, over: 0.016, gravity: 1500, aim: true, carried: true, start: foam, end: water},
	}, nil},
	effectSplash: {"splash", []spray{
		{picture: art.BitDrop, count: 16, speed: spread{190, 340}, life: spread{0.45, 0.65}, size: spread{0.7, 1.1}, fan: 1.5, scatter: vec{14, 2}, over: 0.25, gravity: 850, aim: true, start: foam, end: water},
	}, []flash{
		{picture: art.LightHoop, from: 0.4, to: 1.8, flat: 0.78, life: 0.55, colour: water},
		{picture: art.LightHoop, from: 0.3, to: 1.2, flat: 0.78, life: 0.55, delay: 0.16, colour: water},
	}},
	effectSoil: {"soil", []spray{
		{picture: art.BitClod, count: 9, speed: spread{100, 260}, life: spread{0.4, 0.6}, size: spread{0.5, 1}, fan: 1.8, scatter: vec{14, 2}, gravity: 900, spin: 8, start: loam},
	}, nil},
	effectStep: {"footstep", []spray{
		{picture: art.BitPuff, count: 2, speed: spread{15, 45}, life: spread{0.3, 0.5}, size: spread{0.3, 0.5}, fan: 2.6, scatter: vec{8, 1}, drag: 2, spin: 2, lasting: true, start: ash.Fade(0.35)},
	}, nil},
	effectGrow: {"grow", []spray{
		{picture: art.BitLeaf, count: 7, speed: spread{60, 150}, life: spread{0.5, 0.9}, size: spread{0.5, 0.85}, fan: 2.6, gravity: 130, drag: 2.5, spin: 5, sway: 4, start: mint, end: leaf},
	}, nil},
	effectRipen: {"ripen", []spray{
		{picture: art.BitStar, count: 9, speed: spread{80, 170}, life: spread{0.5, 0.9}, size: spread{0.5, 0.9}, drag: 3, spin: 3},
	}, []flash{
		{picture: art.LightRays, from: 0.4, to: 1.1, life: 0.45},
	}},
	effectWilt: {"wilt", []spray{
		{picture: art.BitLeaf, count: 8, speed: spread{10, 45}, life: spread{0.9, 1.4}, size: spread{0.6, 0.9}, scatter: vec{26, 22}, over: 0.4, gravity: 90, drag: 1.5, spin: 3, sway: 9, lasting: true, start: draw.Hex(0x9a8aa0)},
	}, nil},
	effectHarvest: {"harvest", []spray{
		{picture: art.BitLeaf, count: 14, speed: spread{120, 320}, life: spread{0.6, 1.1}, size: spread{0.7, 1.2}, scatter: vec{14, 14}, gravity: 240, drag: 3, spin: 7, sway: 5},
		{picture: art.BitStar, count: 8, speed: spread{120, 300}, life: spread{0.4, 0.7}, size: spread{0.6, 1}, drag: 4, spin: 3, start: cream},
	}, []flash{
		{picture: art.LightGlow, from: 1, to: 2.1, life: 0.35},
		{picture: art.LightRays, from: 0.5, to: 1.4, life: 0.35, colour: cream},
	}},
	effectBoost: {"boost", []spray{
		{picture: art.BitChevron, count: 14, speed: spread{220, 420}, life: spread{0.4, 0.65}, size: spread{0.7, 1.2}, fan: 0.1, scatter: vec{42, 6}, over: 0.35, drag: 1.5, aim: true},
	}, []flash{
		{picture: art.LightColumn, from: 1, to: 2.1, life: 0.6},
		{picture: art.LightRing, from: 0.2, to: 0.9, flat: 0.78, life: 0.5},
	}},
	effectSpores: {"spores", []spray{
		{picture: art.BitHook, count: 1, life: spread{1.1, 1.6}, size: spread{0.55, 0.8}, scatter: vec{20, 16}, gravity: 70, spin: 3, sway: 4, carried: true, start: violet, end: violet.Fade(0.3)},
	}, nil},
	effectSow: {"sow", []spray{
		{picture: art.BitHook, count: 9, life: spread{0.4, 0.55}, size: spread{0.8, 1.2}, scatter: vec{16, 8}, over: 0.15, gravity: 1500, spin: 9, carried: true},
	}, nil},
	effectFeeding: {"feeding", []spray{
		{picture: art.BitLeaf, count: 22, life: spread{0.45, 0.65}, size: spread{0.9, 1.4}, scatter: vec{22, 28}, over: 0.45, gravity: 800, spin: 9, carried: true, start: lime, end: mint},
		{picture: art.BitSplinter, count: 6, speed: spread{100, 220}, life: spread{0.3, 0.5}, size: spread{0.6, 1}, gravity: 400, spin: 9, start: leaf},
	}, nil},
	effectSpit: {"spit", []spray{
		{picture: art.BitDrop, count: 6, speed: spread{120, 260}, life: spread{0.2, 0.35}, size: spread{0.4, 0.8}, fan: 1.5, gravity: 400, aim: true},
	}, []flash{
		{picture: art.LightHoop, from: 0.2, to: 0.8, life: 0.25},
	}},
	effectMend: {"mend", []spray{
		{picture: art.BitHeart, count: 4, life: spread{0.55, 0.8}, size: spread{0.9, 1.2}, scatter: vec{14, 10}, over: 0.25, gravity: 420, carried: true, start: pink},
	}, nil},
	effectLift: {"lift", []spray{
		{picture: art.BitMote, count: 1, life: spread{0.5, 0.8}, size: spread{0.5, 0.9}, scatter: vec{34, 16}, sway: 4, carried: true},
	}, nil},
	effectFirework: {"firework", []spray{
		{picture: art.BitSpark, count: 44, speed: spread{290, 340}, life: spread{0.9, 1.3}, size: spread{1, 1.4}, gravity: 90, drag: 2.6, aim: true},
		{picture: art.BitStar, count: 26, speed: spread{60, 230}, life: spread{1.1, 1.9}, size: spread{0.5, 1}, gravity: 70, drag: 2.4, spin: 4, sway: 3, start: cream},
	}, []flash{
		{picture: art.LightGlow, from: 1.2, to: 2.8, life: 0.5, glare: true},
	}},
	effectCinders: {"cinders", []spray{
		{picture: art.BitMote, count: 2, speed: spread{40, 120}, life: spread{1.2, 2.8}, size: spread{0.35, 0.75}, fan: 0.9, scatter: vec{40, 8}, gravity: -14, drag: 0.4, sway: 10, start: gold, end: danger},
	}, nil},
}
