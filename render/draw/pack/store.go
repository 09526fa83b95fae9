package pack

import (
	"fmt"
	"image"

	"github.com/klauspost/compress/s2"
	"golang.org/x/sync/errgroup"

	"duskbloom/render/draw"
)

// Frozen is a band as a program embeds it.
type Frozen struct {
	Texels   []byte // from Freeze
	Pictures []draw.Region
}

// Freeze compresses a band's texels. The result is a quarter larger than a PNG
// and opens about seven times faster.
func Freeze(band *draw.Atlas) []byte { return s2.EncodeBetter(nil, band.Image.Pix) }

// Thaw is [Join] for frozen bands of the given width, the base first. It
// decompresses them side by side, straight into the atlas's image.
func Thaw(width int, font draw.Font, bands ...Frozen) (*draw.Atlas, error) {
	atlas := &draw.Atlas{Font: font}
	stride, tops := 4*width, []int{0}
	for i, band := range bands {
		size, err := s2.DecodedLen(band.Texels)
		if err != nil || size%stride != 0 {
			return nil, fmt.Errorf("band %d is damaged, or is not %d texels wide", i, width)
		}
		addPictures(atlas, band.Pictures, tops[i])
		tops = append(tops, tops[i]+size/stride)
	}
	atlas.Image = image.NewRGBA(image.Rect(0, 0, width, tops[len(bands)]))
	atlas.Pictures[draw.Sheet].Texels = atlas.Image.Rect

	var jobs errgroup.Group
	for i, band := range bands {
		jobs.Go(func() error {
			if _, err := s2.Decode(atlas.Image.Pix[tops[i]*stride:tops[i+1]*stride], band.Texels); err != nil {
				return fmt.Errorf("band %d: %w", i, err)
			}
			return nil
		})
	}
	return atlas, jobs.Wait()
}
