// Command bake turns the SVG sheets under assets/art into the bands of the atlas,
// their tables, and the constants of package art. Run it from the top of the
// repository; docs/art.md describes the sheets.
package main

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"duskbloom/assets/internal/source"
	"duskbloom/render/draw/pack"
)

// atlasSize is the atlas's width, and the most that its height may be.
const atlasSize = 4096

// folders are the bands after the font's, in the atlas's order.
var folders = []string{"scenery", "interface", "cast", "cards", "effects"}

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "bake:", err)
		os.Exit(1)
	}
}

func run() error {
	if _, err := os.Stat("assets/art"); err != nil {
		return errors.New("there is no assets/art here; run this from the top of the repository")
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return err
	}
	cache = filepath.Join(cache, "duskbloom", "bake")
	if err := errors.Join(os.MkdirAll(cache, 0o755), os.MkdirAll("assets/baked", 0o755)); err != nil {
		return err
	}

	base, err := bakeLettering()
	if err != nil {
		return err
	}
	if err := errors.Join(writeBand("font", "", wholeBand(base)), writeFontNames(len(base.Pictures)), bakeSystem(cache)); err != nil {
		return err
	}
	height, previous := base.Image.Rect.Dy(), "font"
	for _, folder := range folders {
		rows, err := bakeFolder(folder, previous, cache)
		if err != nil {
			return err
		}
		height, previous = height+rows, folder
	}
	if height > atlasSize {
		return fmt.Errorf("the atlas would be %d texels high, over the limit of %d: lower the data-scale of large, soft parts, or give rare ones a data-page", height, atlasSize)
	}
	return nil
}

// bakeFolder writes one band, numbered on from the previous one, and returns its height.
func bakeFolder(folder, previous, cache string) (int, error) {
	parts, hash, err := readFolder(folder)
	if err != nil {
		return 0, err
	}
	if folder == "cast" || folder == "cards" {
		parts = append(parts, miniatures(parts)...)
	}
	sources := make([]pack.Source, len(parts))
	var jobs errgroup.Group
	jobs.SetLimit(runtime.NumCPU())
	for i, p := range parts {
		jobs.Go(func() error {
			img, err := rasterise(p, cache)
			if err != nil {
				return fmt.Errorf("%s: %s: %w", folder, p.name, err)
			}
			sources[i] = packable(img, p.scale)
			return nil
		})
	}
	if err := jobs.Wait(); err != nil {
		return 0, err
	}
	band, err := paginate(parts, sources)
	if err != nil {
		return 0, fmt.Errorf("%s: %w", folder, err)
	}
	return band.pages[0].image.Rect.Dy(), errors.Join(writeBand(folder, hash, band), writeNames(folder, previous, parts))
}

// miniatures returns a coarser, nameless twin of each part, for art.Miniatures.
func miniatures(parts []part) []part {
	twins := slices.Clone(parts)
	for i := range twins {
		twins[i].name, twins[i].scale = "_", 0.4*twins[i].scale
		if twins[i].page == "cards" {
			twins[i].page = "tokens" // play shows only these, so the fine ones can stay on disk
		}
	}
	return twins
}

func packable(img *image.RGBA, scale float64) pack.Source {
	return pack.Source{Image: img, PivotX: float32(-img.Rect.Min.X), PivotY: float32(-img.Rect.Min.Y), Density: float32(scale)}
}

// readFolder returns the parts of all a folder's sheets, and the hash of their sources.
func readFolder(folder string) (parts []part, hash string, err error) {
	dir := filepath.Join("assets", "art", folder)
	sheets, hash, err := source.Read(dir)
	if err != nil {
		return nil, "", err
	}
	var shared []block
	defs, err := os.ReadFile(filepath.Join(dir, "defs.svg"))
	if err == nil {
		_, shared, err = splitBlocks(defs)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, "", fmt.Errorf("%s/defs.svg: %w", dir, err)
	}
	for _, sheet := range sheets {
		if sheet.Name == "defs.svg" {
			continue
		}
		more, err := parseSheet(strings.TrimSuffix(sheet.Name, ".svg"), sheet.Text, shared)
		if err != nil {
			return nil, "", fmt.Errorf("%s: %w", filepath.Join(dir, sheet.Name), err)
		}
		parts = append(parts, more...)
	}
	return parts, hash, nil
}
