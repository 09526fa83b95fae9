package pack

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	imagedraw "image/draw"
	"io"
	"io/fs"
	"math"

	"github.com/disintegration/imaging"

	"duskbloom/render/draw"
)

// Load reads PNG, JPEG and GIF files. A photograph is turned the way up that its camera noted.
func Load(paths ...string) ([]image.Image, error) {
	images := make([]image.Image, len(paths))
	for i, path := range paths {
		var err error
		if images[i], err = imaging.Open(path, imaging.AutoOrientation(true)); errors.As(err, new(*fs.PathError)) {
			return nil, err
		} else if err != nil {
			return nil, fmt.Errorf("%s: it is not a whole PNG, JPEG or GIF (%w)", path, err)
		}
	}
	return images, nil
}

// Cells cuts a sheet into images of the given size, a row at a time. What is left over at its edges is dropped.
func Cells(sheet image.Image, width, height int) (cells []image.Image) {
	all := sheet.Bounds()
	for y := all.Min.Y; height > 0 && y+height <= all.Max.Y; y += height {
		for x := all.Min.X; width > 0 && x+width <= all.Max.X; x += width {
			cell := image.NewRGBA(image.Rect(0, 0, width, height))
			imagedraw.Draw(cell, cell.Rect, sheet, image.Pt(x, y), imagedraw.Src)
			cells = append(cells, cell)
		}
	}
	return cells
}

// Files is [Images] for the files that [Load] reads.
func Files(paths ...string) (*draw.Atlas, []draw.Picture, error) {
	images, err := Load(paths...)
	if err != nil {
		return nil, nil, err
	}
	return Images(images...)
}

// Images returns a whole atlas, and the picture that each image has become. Each
// has its pivot at its centre, and a texel to a field unit.
func Images(images ...image.Image) (*draw.Atlas, []draw.Picture, error) {
	sources, widest, _ := centred(images)
	width := max(2048, widest+2*padding)
	base, err := Base(width)
	if err != nil {
		return nil, nil, err
	}
	band, err := Band(width, sources)
	if err != nil {
		return nil, nil, err
	}
	return Join(base, band), numbers(len(base.Pictures), len(images)), nil
}

// Add puts more images in an atlas as [Images] would, on a page of their own that has the given filter.
// Call it before the atlas is given to a renderer.
func Add(atlas *draw.Atlas, filter draw.Filter, images ...image.Image) ([]draw.Picture, error) {
	if len(atlas.Pictures)+len(images) > draw.MaxPictures {
		return nil, fmt.Errorf("an atlas may have at most %d pictures", draw.MaxPictures)
	}
	ring, grid := padding, 1
	if filter == draw.Mipmap { // even at the coarsest level, no texel is shared or filtered with a neighbour's
		ring, grid = 1<<draw.MipLevels/2, 1<<draw.MipLevels
	}
	sources, widest, area := centred(images)
	width := max(widest+2*ring, int(math.Sqrt(float64(area+len(images)*grid*grid))))
	page, err := band(roundUp(width, grid), sources, ring, grid)
	if err != nil {
		return nil, err
	}
	if len(atlas.Pages) == 0 {
		atlas.Pages = []draw.Page{{}} // which stands for atlas.Image
	}
	first, texels := len(atlas.Pictures), page.Image
	for _, region := range page.Pictures {
		region.Page = uint16(len(atlas.Pages))
		atlas.Pictures = append(atlas.Pictures, region)
	}
	atlas.Pages = append(atlas.Pages, draw.Page{Size: texels.Rect.Size(), Filter: filter, Open: func() io.Reader { return bytes.NewReader(texels.Pix) }})
	return numbers(first, len(images)), nil
}

func centred(images []image.Image) (sources []Source, widest, area int) {
	for _, img := range images {
		size := img.Bounds().Size()
		sources = append(sources, Source{Image: img, PivotX: float32(size.X) / 2, PivotY: float32(size.Y) / 2})
		widest, area = max(widest, size.X, 1), area+size.X*size.Y
	}
	return sources, widest, area
}

func numbers(first, count int) []draw.Picture {
	pictures := make([]draw.Picture, count)
	for i := range pictures {
		pictures[i] = draw.Picture(first + i)
	}
	return pictures
}
