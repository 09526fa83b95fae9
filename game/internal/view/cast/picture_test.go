package cast

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/view/look"
	"duskbloom/render/draw"
)

// pictured returns the look of a thing whose only art is a grey square.
func pictured(t *testing.T, c pack.Category, form look.Form) *look.Look {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 32, 32))); err != nil {
		t.Fatal(err)
	}
	p, err := pack.New("trial", map[string][]byte{
		"pack.toml": []byte("format = 1\nname = \"trial\""), c.Folder + "/kite/" + c.File: {}, c.Folder + "/kite/picture.png": file.Bytes(),
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = look.Use() })
	if faults := look.Use(p); faults != nil {
		t.Fatal(faults)
	}
	return look.Of("kite", form)
}

// shown returns the first sprite of a picture that a figure draws, or the zero Sprite.
func shown(picture draw.Picture, figure func(pen)) draw.Sprite {
	b := newBatch()
	figure(newPen(b, 0, 0))
	if i := slices.IndexFunc(b.Sprites, func(s draw.Sprite) bool { return s.Picture == picture }); i >= 0 {
		return b.Sprites[i]
	}
	return draw.Sprite{}
}

func TestAPlantThatIsOnePictureGrowsSwaysFruitsAndWilts(t *testing.T) {
	l := pictured(t, pack.Plants, look.Plant)
	part := func(picture draw.Picture, s plantPose) draw.Sprite {
		return shown(picture, func(p pen) { p.plant(l, s) })
	}
	young, grown, dead, later := stages[0].pose, stages[2].pose, stages[3].pose, stages[2].pose
	later.t = 1
	sprout, ripe, wilted := part(l.Picture, young), part(l.Picture, grown), part(l.Picture, dead)
	if sprout.ScaleY == 0 || ripe.ScaleY < 2*sprout.ScaleY || part(l.Picture, later).Angle == ripe.Angle {
		t.Errorf("it grows from %+v to %+v", sprout, ripe)
	}
	if ripe.Tint.A != 0 || wilted.Tint.A < 150 || wilted.Angle < 0.3 {
		t.Errorf("it wilts from %+v to %+v", ripe, wilted)
	}
	if part(art.StandInBerry, young).ScaleY != 0 || part(art.StandInBerry, grown).ScaleY == 0 || part(art.StandInBerry, dead).ScaleY != 0 {
		t.Error("it should have fruit when it is ripe, and only then")
	}
}

func TestABossThatIsOnePictureFlashesAndShowsItsWards(t *testing.T) {
	l := pictured(t, pack.Bosses, look.Boss)
	part := func(picture draw.Picture, s flyerPose) draw.Sprite {
		return shown(picture, func(p pen) { p.boss(l, s) })
	}
	if open, hurt := part(l.Picture, flyerPose{}), part(l.Picture, flyerPose{jolt: 0.2}); open.ScaleY == 0 || open.Tint.A != 0 || hurt.Tint.R < 100 {
		t.Errorf("open, it is %+v; hurt, %+v", open, hurt)
	}
	if part(art.CommonWard, flyerPose{}).ScaleY != 0 || part(art.CommonWard, flyerPose{shield: 1}).ScaleY == 0 {
		t.Error("it should have wards when it is shut, and only then")
	}
}

func TestAGardenerThatIsOnePictureWalksAndTends(t *testing.T) {
	l := pictured(t, pack.Gardeners, look.Gardener)
	part := func(picture draw.Picture, g gardenerPose) draw.Sprite {
		g.look, g.side = l, g.facing
		return shown(picture, func(p pen) { gardener(p, g) })
	}
	still, walking := part(l.Picture, gardenerPose{facing: 1}), part(l.Picture, gardenerPose{facing: -1, speed: -1, stride: 0.25})
	if still.ScaleX <= 0 || walking.ScaleX >= 0 || walking.Y >= still.Y || mgl32.Abs(walking.Angle) < 0.05 {
		t.Errorf("it stands as %+v and walks left as %+v", still, walking)
	}
	if part(art.GardenerCan, gardenerPose{facing: 1, water: 0.4}).ScaleY == 0 || part(art.GardenerBasket, gardenerPose{facing: 1, harvest: 0.4}).ScaleY == 0 {
		t.Error("it works without its tools")
	}
}

func TestThePortraitOfAPictureOrAStandInFillsItsBoxWithoutAllocating(t *testing.T) {
	for c, form := range map[pack.Category]look.Form{
		pack.Plants: look.Plant, pack.Meteors: look.Meteor, pack.Bosses: look.Boss, pack.Creatures: look.Creature, pack.Gardeners: look.Gardener, pack.Fixtures: look.Fixture,
	} {
		for _, l := range []*look.Look{pictured(t, c, form), look.Of("gone", form)} {
			b := newBatch()
			allocations := testing.AllocsPerRun(2, func() { b.Reset(); Figure(b, l, 0, 0, 100, 1) })
			if box := extent(b); allocations != 0 || max(-box.X, -box.Y, box.X+box.W, box.Y+box.H) > 58 || max(box.W, box.H) < 50 {
				t.Errorf("%s: picture %d covers %+v in a box of 100, with %v allocations", c.Folder, l.Picture, box, allocations)
			}
		}
	}
}
