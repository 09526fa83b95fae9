package main

import (
	"fmt"
	"image"
	"slices"

	"duskbloom/render/draw"
	"duskbloom/render/draw/pack"
)

// A band is a folder's pictures, packed.
type band struct {
	pages    []page        // its strip of the atlas's first page, then pages of its own
	pictures []draw.Region // whose Page counts among those
	font     draw.Font
}

type page struct {
	name  string
	image *image.RGBA
}

func wholeBand(atlas *draw.Atlas) band {
	return band{pages: []page{{image: atlas.Image}}, pictures: atlas.Pictures, font: atlas.Font}
}

// paginate packs each part's source on the part's page.
func paginate(parts []part, sources []pack.Source) (band, error) {
	names := []string{""}
	for _, p := range parts {
		if !slices.Contains(names, p.page) {
			names = append(names, p.page)
		}
	}
	b := band{pictures: make([]draw.Region, len(parts))}
	for n, name := range names {
		var members []int
		var images []pack.Source
		for i, p := range parts {
			if p.page == name {
				members, images = append(members, i), append(images, sources[i])
			}
		}
		arrange := pack.Snug
		if n == 0 {
			arrange = pack.Band
		}
		packed, err := arrange(atlasSize, images)
		if err != nil {
			return b, err
		}
		if rows := packed.Image.Rect.Dy(); rows > atlasSize {
			return b, fmt.Errorf("the page %q would be %d texels high, over the limit of %d", name, rows, atlasSize)
		}
		for j, i := range members {
			b.pictures[i] = packed.Pictures[j]
			b.pictures[i].Page = uint16(n)
		}
		b.pages = append(b.pages, page{name, packed.Image})
	}
	return b, nil
}
