package scenery

import (
	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// clouds run from far to near. Each shows once the look's cloud cover has reached its own.
var clouds = [...]struct {
	body, lit          draw.Picture
	x, y, scale, cover float32
}{
	{art.CloudStreak, art.CloudStreakLit, 1010, 376, 0.7, 0},
	{art.CloudTower, art.CloudTowerLit, 640, 384, 1, 0.4},
	{art.CloudBank, art.CloudBankLit, 1190, 352, 0.9, 0.5},
	{art.CloudStreak, art.CloudStreakLit, 220, 352, 0.9, 0.1},
	{art.CloudTower, art.CloudTowerLit, 20, 340, 1.1, 0.7},
	{art.CloudPuff, art.CloudPuffLit, 790, 306, 0.9, 0.2},
	{art.CloudTower, art.CloudTowerLit, 1000, 292, 1.1, 0.8},
	{art.CloudBank, art.CloudBankLit, 500, 262, 1, 0.3},
	{art.CloudPuff, art.CloudPuffLit, 60, 226, 1.1, 0.45},
	{art.CloudStreak, art.CloudStreakLit, 1180, 218, 1.1, 0.6},
	{art.CloudBank, art.CloudBankLit, 760, 190, 1.25, 0.75},
	{art.CloudTower, art.CloudTowerLit, 250, 186, 1.2, 0.9},
}

// drawClouds draws the heaped clouds. Low ones are far away, so they drift slowly
// and catch the most of the sunset.
func (s *Scenery) drawClouds(b *draw.Batch) {
	const margin = 300 // a cloud is out of sight before it wraps
	span := s.seen.W + 2*margin
	for i, c := range clouds {
		solid := curve.Ease(c.cover, c.cover+0.04, s.light.cloudCover)
		if solid == 0 {
			continue
		}
		low := curve.Ease(120, 400, c.y)
		start := c.x + margin + 220*(chance(s.now.Day, i)-0.5)
		_, along := cycle((start + s.now.Clock*(1.6-low)) / (sim.Width + 2*margin))
		at := mgl32.Vec2{s.seen.X + along*span - margin, c.y}
		near := curve.Ease(420, 0, at.Sub(s.light.sun).Len())

		sprite := draw.Sprite{Picture: c.body, X: at.X(), Y: at.Y(), ScaleX: c.scale, ScaleY: c.scale}
		if chance(i, s.now.Day) < 0.4 {
			sprite.ScaleX = -c.scale
		}
		sprite.Color = s.light.cloud.Mix(s.light.underglow, 0.45*low*low*(1-0.6*s.light.dusk)).Fade(solid * (0.7 + 0.15*low))
		b.Add(sprite)
		sprite.Picture = c.lit
		sprite.Color = s.light.underglow.Mix(s.light.sunlit, 0.3*low+0.6*near).Fade(solid * (0.3 + 0.65*low) * (1 - 0.2*s.light.dusk))
		b.Add(sprite)
	}
}
