// Command bake turns the SVG sheets under assets into the files of assets/baked, and writes
// the constants of package art. Run it from the top of the repository; docs/art.md describes the sheets.
package main

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"duskbloom/assets/internal/baked"
	"duskbloom/render/draw"
	"duskbloom/render/draw/pack"
)

const bakedDir = "assets/baked"

func main() {
	cache, err := os.UserCacheDir()
	if err == nil {
		err = run(filepath.Join(cache, "duskbloom", "bake"))
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "bake:", err)
		os.Exit(1)
	}
}

func run(cache string) error {
	if _, err := os.Stat("assets/art"); err != nil {
		return errors.New("there is no assets/art here; run this from the top of the repository")
	}
	if err := errors.Join(os.MkdirAll(cache, 0o755), bakeShapes(), bakeSystem(cache), bakeSheets(cache)); err != nil {
		return err
	}
	catalogue, err := baked.Index(os.DirFS(bakedDir))
	if err != nil {
		return err
	}
	return writeGo(namesFile, names(catalogue))
}

// bakeSheets bakes each sheet that has changed, and removes what is left of those that have gone.
func bakeSheets(cache string) error {
	sheets, err := readSheets(".")
	if err != nil {
		return err
	}
	kept := []string{shapesSheet}
	for _, s := range sheets {
		kept = append(kept, s.bakedName())
		if !s.isBaked(".") {
			if err := s.bake(cache); err != nil {
				return fmt.Errorf("%s: %w", s.file, err)
			}
		}
	}
	files, err := filepath.Glob(filepath.Join(bakedDir, "*", "*"))
	for _, file := range files {
		if !slices.Contains(kept, path.Join(filepath.Base(filepath.Dir(file)), stem(file))) {
			err = errors.Join(err, os.Remove(file))
		}
	}
	return err
}

func (s sheet) bake(cache string) error {
	sources := make([]pack.Source, len(s.parts))
	var jobs errgroup.Group
	jobs.SetLimit(runtime.NumCPU())
	for i, p := range s.parts {
		jobs.Go(func() error {
			img, err := rasterise(p, cache)
			if err != nil {
				return fmt.Errorf("part %q: %w", p.name, err)
			}
			sources[i] = pack.Source{Image: img, PivotX: float32(-img.Rect.Min.X), PivotY: float32(-img.Rect.Min.Y), Density: float32(p.scale)}
			return nil
		})
	}
	if err := jobs.Wait(); err != nil {
		return err
	}
	band, err := pack.Band(baked.PageSize, sources)
	if err != nil {
		return err
	}
	return writeSheet(s.bakedName(), hash(s.parts), s.parts, band)
}

// cutOut returns the texels of one picture of a band, with the ring that repeats its edge.
func cutOut(band *draw.Atlas, picture int) (size image.Point, texels []byte) {
	area := band.Pictures[picture].Texels.Inset(-1)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		texels = append(texels, band.Image.Pix[band.Image.PixOffset(area.Min.X, y):][:4*area.Dx()]...)
	}
	return area.Size(), texels
}
