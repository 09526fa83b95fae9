package pack

import (
	"fmt"
	"image"
	"image/png"
	"os"

	"duskbloom/render/draw"
)

// Files is [Images] for PNG files.
func Files(paths ...string) (*draw.Atlas, []draw.Picture, error) {
	images := make([]image.Image, len(paths))
	for i, path := range paths {
		file, err := os.Open(path)
		if err != nil {
			return nil, nil, err
		}
		images[i], err = png.Decode(file)
		if file.Close(); err != nil {
			return nil, nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	return Images(images...)
}

// Images returns a whole atlas, and the picture that each image has become. Each
// has its pivot at its centre, and a texel to a field unit.
func Images(images ...image.Image) (*draw.Atlas, []draw.Picture, error) {
	width := 2048
	sources := make([]Source, len(images))
	for i, img := range images {
		size := img.Bounds().Size()
		sources[i] = Source{Image: img, PivotX: float32(size.X) / 2, PivotY: float32(size.Y) / 2}
		width = max(width, size.X+2*padding)
	}
	base, err := Base(width)
	if err != nil {
		return nil, nil, err
	}
	band, err := Band(width, sources)
	if err != nil {
		return nil, nil, err
	}
	pictures := make([]draw.Picture, len(images))
	for i := range pictures {
		pictures[i] = draw.Picture(len(base.Pictures) + i)
	}
	return Join(base, band), pictures, nil
}
