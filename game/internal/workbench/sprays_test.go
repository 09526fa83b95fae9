package workbench

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"duskbloom/game/internal/particles"
)

func (b *bench) spray(effect string) particles.Spray {
	return findEffect(b.world.View.Effects, effect).Sprays[0]
}

// wantPicture checks that an effect's first spray has a picture of the user's, by its shape.
func (b *bench) wantPicture(effect string, tallness float32) {
	b.Helper()
	all := b.Atlas(atlas())
	b.frame()
	number := b.spray(effect).Picture
	if quad := b.Atlas(atlas()).Quad(number); int(number) < len(atlas().Pictures) || quad.H < pictureUnits || quad.H < 0.9*tallness*quad.W {
		b.Errorf("it has picture %d of %d, which is %v", number, len(all.Pictures), quad)
	}
}

func TestAParticleTakesADroppedPictureWhichGoesWithTheLook(t *testing.T) {
	dir, data := t.TempDir(), t.TempDir()
	write(t, dir, "gem.png", picture(2))
	b := newBench(t, Config{DataDir: data})
	own := b.spray("pop").Picture
	b.click("Particles", "pop")
	b.drop(filepath.Join(dir, "gem.png"))
	b.wantPicture("pop", 2)
	b.saveAs("gems")
	if b.click("Undo"); b.spray("pop").Picture != own {
		t.Error("Undo left the picture")
	}
	if err := os.RemoveAll(dir); err != nil {
		t.Fatal(err)
	}
	newBench(t, Config{Look: filepath.Join(looksDir(data), "gems.toml")}).wantPicture("pop", 2)
}

func TestTheParticlesFileNamesAPictureBesideIt(t *testing.T) {
	dir, data := t.TempDir(), t.TempDir()
	write(t, dir, "particles.toml", "version = 1\n[nova]\n[[nova.spray]]\npicture = \"gem.png\"\n")
	b := newBench(t, Config{ShaderDir: dir, DataDir: data})
	b.wantProblem("particles.toml:4", "gem.png")
	write(t, dir, "gem.png", picture(3))
	b.until("the picture", func() bool { return b.Problems() == nil })
	b.wantPicture("nova", 3)
	b.saveAs("gems")
	newBench(t, Config{Look: filepath.Join(looksDir(data), "gems.toml")}).wantPicture("nova", 3)
}

func TestACurveIsDraggedAndAGradientGainsAStep(t *testing.T) {
	b := newBench(t, Config{})
	was := b.spray("pop")
	b.click("Particles", "pop")
	r := b.widget("spray1 growth").Rect
	b.drag(within(r, 0.99, 0.9), within(r, 0.99, 0.5))
	if now := b.spray("pop").Growth; now[len(now)-1] != 1 || !slices.Equal(now[:len(now)-1], was.Growth[:len(now)-1]) {
		t.Errorf("its end was dragged halfway to 2, and %v became %v", was.Growth, now)
	}
	b.enter("spray1 colour-steps", "5")
	b.drag(within(b.widget("spray1 colours").Rect, 0.99, 0.5))
	b.enter("spray1 colour5", "00FF00")
	if now := b.spray("pop").Colours; len(now) != 5 || now[0] != was.Colours[0] || [3]float32(now[4].RGBA[:]) != [3]float32{0, 1, 0} {
		t.Errorf("%v became %v", was.Colours, now)
	}
}
