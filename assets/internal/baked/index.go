package baked

import (
	"fmt"
	"image"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/klauspost/compress/s2"

	"duskbloom/render/draw"
	"duskbloom/render/draw/pack"
)

const (
	// PageSize is the most texels to a side of a page.
	PageSize = 4096
	// Rows that are a multiple of 4 KB apart crowd into the same few lines of a processor's cache, which slows software GL.
	pageWidth = PageSize - 16
	// BlockSize is that of the S2 streams: the memory that it takes to read one.
	BlockSize = 256 << 10
)

// Catalogue is every baked picture.
type Catalogue struct {
	Atlas  *draw.Atlas // without its font
	Sheets []Sheet     // in the atlas's order
}

// Sheet is the names of a run of the atlas's pictures.
type Sheet struct {
	Group Group
	Name  string
	First draw.Picture
	Parts []string
}

// Find returns the picture of a name such as "sunberry/leaf".
func (c *Catalogue) Find(name string) (draw.Picture, bool) {
	sheet, part, _ := strings.Cut(name, "/")
	for i := range c.Sheets {
		if s := &c.Sheets[i]; s.Name == sheet && part != Unnamed {
			if n := slices.Index(s.Parts, part); n >= 0 {
				return s.First + draw.Picture(n), true
			}
		}
	}
	return 0, false
}

// A page is the pictures that are kept together.
type page struct {
	name     string
	pictures []draw.Picture
	sizes    []image.Point
	streams  []stream
}

// A stream is where a picture's texels are.
type stream struct {
	file           io.ReaderAt
	offset, length int
}

// Index numbers the pictures of all the manifests in files, and lays out their pages. It unpacks no texels.
// The files, which must allow ReadAt, stay open.
func Index(files fs.FS) (*Catalogue, error) {
	c, pages := &Catalogue{Atlas: &draw.Atlas{}}, []*page{{name: Unnamed}}
	for _, group := range Groups {
		entries, err := fs.ReadDir(files, group.Name)
		for _, entry := range entries {
			if name, ok := strings.CutSuffix(entry.Name(), ".txt"); ok && err == nil {
				pages, err = c.add(files, Sheet{Group: group, Name: name}, pages)
			}
		}
		if err != nil {
			return nil, err
		}
	}
	for _, p := range pages {
		if err := c.layOut(p); err != nil {
			return nil, err
		}
	}
	c.Atlas.Pictures[draw.Sheet].Texels = image.Rectangle{Max: c.Atlas.Pages[0].Size}
	return c, nil
}

func (c *Catalogue) add(files fs.FS, sheet Sheet, pages []*page) ([]*page, error) {
	name := path.Join(sheet.Group.Name, sheet.Name)
	manifest, err := Read(files, name)
	if err != nil {
		return nil, err
	}
	file, err := files.Open(name + ".s2")
	if err != nil {
		return nil, err
	}
	sheet.First, sheet.Parts = draw.Picture(len(c.Atlas.Pictures)), make([]string, len(manifest.Pictures))
	offset := 0
	for i, picture := range manifest.Pictures {
		n := slices.IndexFunc(pages, func(p *page) bool { return p.name == picture.Page })
		if n < 0 {
			n, pages = len(pages), append(pages, &page{name: picture.Page})
		}
		p := pages[n]
		p.pictures, p.sizes = append(p.pictures, sheet.First+draw.Picture(i)), append(p.sizes, picture.Size)
		p.streams = append(p.streams, stream{file.(io.ReaderAt), offset, picture.Bytes})
		c.Atlas.Pictures = append(c.Atlas.Pictures, draw.Region{Quad: picture.Quad, Spread: picture.Spread, Page: uint16(n)})
		sheet.Parts[i], offset = picture.Name, offset+picture.Bytes
	}
	c.Sheets = append(c.Sheets, sheet)
	return pages, nil
}

// layOut adds a page to the atlas, at whichever width wastes the least. The first is too full to waste much at any.
func (c *Catalogue) layOut(p *page) error {
	best := draw.Page{Open: p.open}
	widest := slices.MaxFunc(p.sizes, func(a, b image.Point) int { return a.X - b.X }).X
	for width := pageWidth; width >= widest && (width == pageWidth || p.name != Unnamed); width = width * 3 / 4 {
		places, height := pack.Arrange(width, p.sizes)
		if height > PageSize {
			break
		}
		if best.Patches == nil || width*height < best.Size.X*best.Size.Y {
			best.Size, best.Patches = image.Pt(width, height), places
		}
	}
	if best.Patches == nil {
		return fmt.Errorf("the page %q does not fit %d texels a side: lower the data-scale of large, soft parts, or give rare ones a data-page", p.name, PageSize)
	}
	for i, picture := range p.pictures {
		c.Atlas.Pictures[picture].Texels = best.Patches[i].Inset(1)
	}
	c.Atlas.Pages = append(c.Atlas.Pages, best)
	return nil
}

func (p *page) open() io.Reader {
	streams := make([]io.Reader, len(p.streams))
	for i, s := range p.streams {
		streams[i] = io.NewSectionReader(s.file, int64(s.offset), int64(s.length))
	}
	return s2.NewReader(io.MultiReader(streams...), s2.ReaderAllocBlock(BlockSize))
}
