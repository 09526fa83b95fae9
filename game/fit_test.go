package game_test

import (
	"testing"

	"duskbloom/assets"
	"duskbloom/game"
	"duskbloom/render/draw"
)

func TestTheViewFillsEveryCommonScreenAboutTheSameField(t *testing.T) {
	g, err := game.Stage(game.Config{Atlas: assets.PagedAtlas()}, game.Scene{Name: "menu"})
	if err != nil {
		t.Fatal(err)
	}
	for size, want := range map[[2]int]draw.Rect{
		{1920, 1080}: {W: 1280, H: 720},
		{1280, 800}:  {Y: -40, W: 1280, H: 800},
		{1024, 768}:  {Y: -120, W: 1280, H: 960},
		{3440, 1440}: {X: -220, W: 1720, H: 720},
		{5120, 1440}: {X: -240, W: 1760, H: 720}, // the land goes no further
	} {
		g.Fit(size[0], size[1])
		if got := g.Render().List.Visible(); got != want {
			t.Errorf("%v shows %v, want %v", size, got, want)
		}
	}
}
