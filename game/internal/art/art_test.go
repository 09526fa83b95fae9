package art_test

import (
	"testing"

	"duskbloom/assets"
	"duskbloom/game/internal/art"
	"duskbloom/render/draw"
)

func TestAConstantIsThePictureOfItsName(t *testing.T) {
	for name, want := range map[string]draw.Picture{"life/petal": art.LifePetal, "bit/star": art.BitStar, "weed/knot": art.WeedKnot, "tile/wild": art.TileWild} {
		if got, _ := assets.Find(name); got != want {
			t.Errorf("%s is picture %d and its constant is %d: run make art", name, got, want)
		}
	}
}

func TestOnlySmallCastSpritesBecomeMiniatures(t *testing.T) {
	b := &draw.Batch{Atlas: assets.PagedAtlas()}
	b.Place(art.GardenerHead, 0, 0, 1, draw.White)
	b.Place(art.IconStar, 0, 0, 0.2, draw.White)
	b.Place(art.GardenerHead, 0, 0, 0.2, draw.White)
	art.Miniatures(b.Sprites)
	art.Miniatures(b.Sprites)
	if b.Sprites[0].Picture != art.GardenerHead || b.Sprites[1].Picture != art.IconStar {
		t.Errorf("a large sprite or an icon was swapped: %v", b.Sprites[:2])
	}
	fine, coarse := b.Atlas.Pictures[art.GardenerHead], b.Atlas.Pictures[b.Sprites[2].Picture]
	if wider := coarse.Quad.W - fine.Quad.W; wider < -1 || wider > 5 || 2*coarse.Texels.Dx() > fine.Texels.Dx() {
		t.Errorf("%v is no miniature of %v", coarse, fine)
	}
}

func TestTheLogoGrowsALetterAtATime(t *testing.T) {
	b := &draw.Batch{Atlas: assets.PagedAtlas()}
	upright := func(age float32) (n int) {
		b.Reset()
		art.Logo(b, 640, 360, 1, age)
		for _, s := range b.Sprites {
			if s.Color.A > 200 && s.ScaleY > 0.97 && s.ScaleY < 1.03 {
				n++
			}
		}
		return n
	}
	const parts = len("DUSKBLOOM") + 2 // with the sprout and the comet
	if first, midway, last := upright(0), upright(art.LogoSeconds/2), upright(art.LogoSeconds); first != 0 || midway == 0 || midway >= parts || last != parts {
		t.Errorf("parts at full size: %d, then %d, then %d of %d", first, midway, last, parts)
	}
}
