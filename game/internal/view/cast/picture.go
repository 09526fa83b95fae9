package cast

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
)

// These draw what has no rig: a single picture, moved as a whole.

// The hit radii of the meteor and of the boss that a picture fits at scale 1.
const meteorRadius, bossRadius = 36, 72

// picturePlant comes up green between two leaves, takes its own colours as it ripens, and drops berries at its foot.
func picturePlant(p pen, l *look.Look, s plantPose) {
	unripe := draw.Hex(0x3CA888).Fade(0.5 * (1 - curve.Unit(s.bloom)) * s.size(1, 0.5))
	size := s.size(0.36, 0.84) + 0.1*s.bloom + 0.03*(s.earned(1)+s.earned(2)) + 0.06*s.charge
	top := -s.size(25, 75)
	p.at(0, top).haze(s.size(44, 84), nightfall.Fade(0.45*(1-s.droop))) // which parts it from the land, whatever its colours
	p.at(0, top).glow(84, l.Accent.Color, (0.3+0.2*s.charge)*s.fresh())
	p.leaves(rosette{leaf: art.SunberryLeafFar, pairs: 1, size: 1.1 * curve.Ease(0.2, 0.8, s.growth), lowest: 1}, s)

	p.suckers(s)
	recoil := 0.22*wobble(2, s.act) + 0.07*s.eager
	body := p.at(0, 2).turn(0.6*s.sway(0) + s.sag(0.42) + 0.2*s.aim).squash(0.025*curve.Sin(s.t*2.3)*(1-s.droop) + 0.2*s.droop + recoil).scale(size)
	body.tinted(unripe).tinted(nightfall.Fade(0.25*s.sleep + 0.15*(1-s.ready))).put(l.Picture)
	body.at(0, -90).sparkle(44, s)

	p.leaves(rosette{leaf: art.SunberryLeaf, pairs: 1, size: 0.8, lowest: 1.3}, s)
	for i, at := range [...]mgl32.Vec2{{-30, -12}, {31, -10}, {-11, -7}, {13, -6}} {
		n := float32(i)
		berry := p.to(at).scale(0.8 * s.fresh() * s.earned(max(n-1, 0))).turn(0.15 * curve.Sin(s.t*2+n*2))
		if l.OwnFruit {
			berry.put(l.Fruit)
		} else {
			berry.lit(l.Accent.Color).put(art.StandInBerry)
		}
	}
}

// flyer draws a meteor, a boss or a creature.
func (p pen) flyer(l *look.Look, s flyerPose) {
	p = p.tinted(l.Tint.Color)
	switch rig := flyerRigs[l.Rig]; {
	case rig != nil:
		rig(p.scale(l.RigScale), s)
	case l.Form == look.Boss:
		pictureBoss(p, l, s)
	case l.Form == look.Creature:
		pictureCreature(p, l, s)
	default:
		p.haze(46, nightfall.Fade(0.8))
		p.turn(s.tumble(0.9)).put(l.Picture)
	}
}

// pictureBoss spins in, shrinks and darkens while it is shut, and breathes and glows harder with each phase.
func pictureBoss(p pen, l *look.Look, s flyerPose) {
	arrived := s.entered(0, 0.6)
	p.glow(150, l.Accent.Color, 0.15+0.35*s.open()+0.2*s.rage())
	p = p.turn(0.06*curve.Sin(s.t*1.4) + s.vel[0]/900 + 0.2*wobble(3, s.jolt) - 2*(1-arrived) + 0.03*s.wear*s.wear*curve.Sin(s.t*31))
	breath := curve.Lerp(0.025*curve.Sin(s.t*2.6), 0.05*curve.Sin(s.t*7), s.rage())
	p = p.scale(curve.Lerp(0.4, 1, curve.Overshoot(arrived)) * (1 - 0.1*s.shield)).squash(breath + 0.1*s.hurt())
	p.tinted(nightfall.Fade(0.35 * s.shield)).put(l.Picture)
}

// pictureCreature faces its way, bobs, pecks as it feeds, and carries its load beneath it.
func pictureCreature(p pen, l *look.Look, s flyerPose) {
	beat := curve.Lerp(curve.Sin(s.t*6), curve.Sin(s.t*16), curve.Unit(s.alarm+s.feed))
	p = p.at(0, 3*curve.Sin(s.t*3)).turn(s.vel[0]/900 + 0.3*wobble(3, s.jolt))
	p.at(0, 40).turn(0.25 * curve.Sin(s.t*5)).scale(s.load).put(s.cargo)
	p.mirror(s.facing).turn(0.2 * s.feed * beat).squash(0.05 * beat).put(l.Picture)
}

// pictureGardener waddles, and leans, hops and ducks as any gardener's hips do. Its tools float where its hands would be.
func pictureGardener(ground pen, g gardenerPose, s stance) {
	waddle := 0.1*g.speed*curve.Sin(tau*g.stride) + 0.5*s.nod
	ground.at(0, -64).glow(80, boosterMint, 0.4*g.boost)
	body := ground.at(0, -s.hop).squash(s.squash).turn(0.7*s.lean + waddle).mirror(sign(g.facing) * max(mgl32.Abs(g.facing), 0.3))
	body.tinted(nightfall.Fade(0.35 * g.gloom)).put(g.look.Picture)
	s.tools(s.hips(ground), g)
}
