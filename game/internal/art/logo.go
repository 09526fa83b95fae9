package art

import (
	"math"

	"duskbloom/game/internal/curve"
	"duskbloom/render/draw"
)

// LogoSeconds is how long the logo takes to grow.
const LogoSeconds = 1.9

// logoLetters holds where each letter's foot stands, from the middle of the baseline.
var logoLetters = [...]struct {
	picture draw.Picture
	x, y    float32
}{
	{LogoD, -395, 14}, {LogoU, -291, 0}, {LogoS, -206, 0}, {LogoK, -118, 0},
	{LogoB, -25, 0}, {LogoL, 57, 0}, {LogoO1, 141, 0}, {LogoO2, 248, -50}, {LogoM, 378, 14},
}

// Logo draws the game's name centred on x, y. At scale 1 it is 910 wide, and reaches
// 125 above y and 85 below. A comet crosses it and the letters spring up in its
// wake, over the first [LogoSeconds] of age; from then on they breathe.
func Logo(b *draw.Batch, x, y, scale, age float32) {
	const baseline = 48
	mark := b.Mark()
	b.Add(draw.Sprite{
		Picture: LogoSprout, X: 40, Y: -98 + bob(age, 5), Color: draw.White,
		ScaleX: spring(age - 1.2), ScaleY: spring(age - 1.2), Angle: 0.08 * curve.Sin(age*1.7),
	})
	for i, letter := range logoLetters {
		since := age - 0.25 - 0.085*float32(i)
		if since <= 0 {
			continue
		}
		grown := spring(since)
		s := draw.Sprite{
			Picture: letter.picture, X: letter.x, Y: letter.y + bob(age, i), Color: draw.White.Fade(since * 12),
			ScaleX: 1 + (1-grown)*0.45, ScaleY: grown,
		}
		if letter.picture == LogoO2 { // the blossom unfurls where the others spring
			s.ScaleX, s.Angle = grown, (grown-1)*2+0.06*curve.Sin(age*0.9)
		}
		b.Add(s)
	}
	flown := 1 - float32(math.Exp(float64(-3.2*age)))
	b.Add(draw.Sprite{
		Picture: LogoComet, X: -520 + 460*flown, Y: -146 + 50*(1-flown)*(1-flown), Angle: -0.3 * (1 - flown),
		ScaleX: 0.5 + flown/2, ScaleY: 0.5 + flown/2, Color: draw.White.Fade(flown * 2 * (0.46 + 0.04*curve.Sin(age*3))),
	})
	b.Since(mark).Move(0, baseline).Scale(0, 0, scale, scale).Move(x, y)
}

// spring rises from 0, overshoots, and has settled at 1 in under a second.
func spring(seconds float32) float32 {
	t := float64(max(seconds, 0))
	return float32(1 - math.Exp(-7*t)*math.Cos(13*t))
}

func bob(age float32, letter int) float32 { return 2 * curve.Sin(age*1.4-0.6*float32(letter)) }
