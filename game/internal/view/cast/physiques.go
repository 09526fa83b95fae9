package cast

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/render/draw"
)

// A physique is one gardener's body. All share the same moves; a part that is left out is not drawn.
type physique struct {
	limb      strand
	thickness float32 // of a limb

	head, muzzle, hat       draw.Picture // the muzzle slides across the head with the face
	body, badge, collar     draw.Picture
	rump, streamer, tailTip draw.Picture // these trail behind
	hand, boot, bulb        draw.Picture // a bulb ends a feeler
	ears                    [2]draw.Picture

	hip, neck, crown, mouth float32    // heights: from the ground, from the hips, and both from the neck
	shoulder, ear           mgl32.Vec2 // the right ones, from the hips and from the neck
	eyes                    []spot
	feelers                 []feeler
	stalkEyed               bool // its feelers end in eyes

	legs, tendrils int     // pairs of legs; what hangs in their place
	straddle, knee float32 // how far out the first pair's feet are, and the bend of the legs
	tail           float32 // its length
	hover, blaze   float32 // how far it bobs in the air; how much its hat and tail flicker
	spark          draw.Color
}

// A spot is a place on the head, and a size.
type spot struct{ x, y, size float32 }

// A feeler rises from a place on the head.
type feeler struct{ x, y, lean, length, curl float32 }

// physiques are the gardeners' bodies, by name.
var physiques = map[string]*physique{"pip": &pip, "bramble": &bramble, "wisp": &wisp, "ember": &ember, "skitter": &skitter}

var (
	pip = physique{
		limb: strand{art.GardenerLink, art.GardenerThread}, thickness: 6.8,
		head: art.GardenerHead, muzzle: art.GardenerCheeks, hat: art.GardenerHat, ears: [2]draw.Picture{art.GardenerEarLeft, art.GardenerEarRight},
		body: art.GardenerBody, badge: art.GardenerPocket, collar: art.GardenerScarf, streamer: art.GardenerScarfEnd, tailTip: art.GardenerTail,
		hand: art.GardenerHand, boot: art.GardenerBoot, bulb: art.GardenerBulb,
		hip: 25, neck: 34, crown: 48, mouth: 10, shoulder: mgl32.Vec2{10, -27}, ear: mgl32.Vec2{29, -23},
		eyes:    []spot{{-12.5, -23, 1.05}, {12.5, -23, 1.05}, {0, -36, 0.58}},
		feelers: []feeler{{-19, -43, -0.32, 27, -0.25}, {19, -43, 0.32, 27, 0.25}},
		legs:    1, straddle: 8.5, tail: 24, spark: draw.Hex(0xFFD566),
	}
	bramble = physique{
		limb: strand{art.BrambleLink, art.BrambleThread}, thickness: 11,
		head: art.BrambleHead, muzzle: art.BrambleBeard, hat: art.BrambleHat, body: art.BrambleBody,
		hand: art.BrambleHand, boot: art.BrambleFoot, bulb: art.BrambleAntler,
		hip: 22, neck: 35, crown: 46, mouth: 5, shoulder: mgl32.Vec2{29, -27},
		eyes:    []spot{{0, -24, 1.45}, {-21, -21, 0.5}, {21, -21, 0.5}},
		feelers: []feeler{{-25, -39, -0.6, 17, 0.5}, {25, -39, 0.6, 17, -0.5}},
		legs:    1, straddle: 16,
	}
	wisp = physique{
		limb: strand{art.WispLink, art.WispThread}, thickness: 5.2,
		head: art.WispHead, muzzle: art.GardenerCheeks, hat: art.WispHalo, body: art.WispBody, streamer: art.WispVeil,
		hand: art.WispHand, bulb: art.WispBulb,
		hip: 35, neck: 28, crown: 50, mouth: 10, shoulder: mgl32.Vec2{8, -22},
		eyes:     []spot{{-13, -24, 1.15}, {13, -24, 1.15}},
		feelers:  []feeler{{0, -58, -0.1, 22, 2.2}},
		tendrils: 5, hover: 4, spark: draw.Hex(0x8FF0E8),
	}
	ember = physique{
		limb: strand{art.EmberLink, art.EmberThread}, thickness: 6.4,
		head: art.EmberHead, hat: art.EmberFlame, ears: [2]draw.Picture{art.EmberEarLeft, art.EmberEarRight},
		body: art.EmberBody, badge: art.EmberBadge, tailTip: art.EmberFan, hand: art.EmberHand, boot: art.EmberFoot,
		hip: 26, neck: 33, crown: 43, mouth: 8, shoulder: mgl32.Vec2{9, -26}, ear: mgl32.Vec2{29, -23},
		eyes: []spot{{-14, -21, 0.92}, {14, -21, 0.92}, {-6.5, -34, 0.52}, {6.5, -34, 0.52}},
		legs: 1, straddle: 9.5, tail: 52, blaze: 1, spark: draw.Hex(0xFFA848),
	}
	skitter = physique{
		limb: strand{art.SkitterLink, art.SkitterThread}, thickness: 5,
		head: art.SkitterHead, muzzle: art.SkitterJaws, hat: art.SkitterCap,
		body: art.SkitterBody, rump: art.SkitterAbdomen, streamer: art.SkitterWing,
		hand: art.SkitterClaw, boot: art.SkitterShoe, bulb: art.SkitterSocket,
		hip: 28, neck: 31, crown: 31, mouth: 12, shoulder: mgl32.Vec2{8, -25},
		feelers:   []feeler{{-16, -27, -0.35, 21, 0.3}, {16, -27, 0.35, 27, -0.3}},
		stalkEyed: true, legs: 3, straddle: 13, knee: 0.8,
	}
)
