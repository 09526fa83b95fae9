package render

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
	"unsafe"
	"weak"

	"github.com/go-gl/gl/v4.1-core/gl"

	"duskbloom/render/draw"
)

// atlasTextures is an atlas on the GPU: the table of its pictures, and the pages in use.
type atlasTextures struct {
	pictures recordBuffer
	pages    []page
	homes    []uint16 // each picture's page; empty if there is only one
	glyphs   glyphStore

	hasSquare bool // it begins with draw.Square, as one from pack.Band need not

	base, shown weak.Pointer[draw.Atlas] // that the renderer was made with, and that it now holds
	basePages   int
}

type page struct {
	draw.Page
	texture uint32 // 0 until it is drawn
	idle    int    // frames since then
	spare   int    // rows beneath it, for glyphs
}

// pictureRecord is a draw.Region as quad.vert reads it.
type pictureRecord struct {
	quad                draw.Rect
	x, width, y, height uint16
	spread, _           float32
}

const pictureRecordSize = int(unsafe.Sizeof(pictureRecord{}))

func recordOf(region draw.Region) pictureRecord {
	at := region.Texels
	return pictureRecord{
		quad: region.Quad, spread: region.Spread,
		x: uint16(at.Min.X), width: uint16(at.Dx()), y: uint16(at.Min.Y), height: uint16(at.Dy()),
	}
}

func (t *atlasTextures) upload(atlas *draw.Atlas) error {
	if atlas == nil || len(atlas.Pictures) == 0 {
		return errors.New("the atlas is empty")
	}
	t.pages = make([]page, max(len(atlas.Pages), 1))
	for i, p := range atlas.Pages {
		t.pages[i].Page = p
	}
	if atlas.Image != nil {
		t.pages[0].Page = draw.Page{Size: atlas.Image.Rect.Size()}
	}
	t.base, t.shown, t.basePages = weak.Make(atlas), weak.Make(atlas), len(t.pages)
	if t.pages[0].Filter = draw.Smooth; atlas.Font != nil {
		t.pages[0].spare = glyphRows(t.pages[0].Size)
	}
	t.hasSquare = atlas.Pictures[draw.Square].Texels.Size() == image.Pt(1, 1)
	t.pictures.create()
	t.pictures.allocate(picturesUnit, 1<<16*pictureRecordSize, nil, gl.STATIC_DRAW)
	t.setRecords(draw.Pasted, pastedRecord)
	if err := t.uploadTable(atlas.Pictures); err != nil {
		return err
	}
	if atlas.Image == nil {
		return t.pages[0].load()
	}
	t.pages[0].create()
	uploadImage(atlas.Image)
	return nil
}

// follow takes up a list's atlas, if it is the renderer's own or is based on it, and reports whether that is a change.
func (t *atlasTextures) follow(atlas *draw.Atlas) (changed bool, err error) {
	if atlas == nil || atlas == t.shown.Value() || cmp.Or(atlas.Base, atlas) != t.base.Value() {
		return false, nil
	}
	for i := t.basePages; i < len(t.pages); i++ {
		gl.DeleteTextures(1, &t.pages[i].texture)
	}
	t.pages, t.shown = t.pages[:t.basePages], weak.Make(atlas)
	for i := t.basePages; i < len(atlas.Pages); i++ {
		t.pages = append(t.pages, page{Page: atlas.Pages[i]})
	}
	return true, t.uploadTable(atlas.Pictures)
}

func (t *atlasTextures) uploadTable(pictures []draw.Region) error {
	if t.homes = t.homes[:0]; len(pictures) > draw.MaxPictures {
		return fmt.Errorf("the atlas has %d pictures, and may have at most %d", len(pictures), draw.MaxPictures)
	}
	for _, p := range t.pages {
		if min(p.Size.X, p.Size.Y) < 1 {
			return errors.New("the atlas is empty, or one of its pages is")
		} else if limit := maxTextureSize(); max(p.Size.X, p.Size.Y) > limit {
			return fmt.Errorf("the atlas is %dx%d, and this graphics driver takes at most %d a side", p.Size.X, p.Size.Y, limit)
		}
	}
	records := make([]pictureRecord, len(pictures))
	for i, region := range pictures {
		if int(region.Page) >= len(t.pages) {
			return fmt.Errorf("picture %d is on page %d, which the atlas lacks", i, region.Page)
		}
		if len(t.pages) > 1 {
			t.homes = append(t.homes, region.Page)
		}
		records[i] = recordOf(region)
	}
	t.setRecords(0, records...)
	return nil
}

func (t *atlasTextures) setRecords(first draw.Picture, records ...pictureRecord) {
	gl.BindBuffer(gl.TEXTURE_BUFFER, t.pictures.buffer)
	gl.BufferSubData(gl.TEXTURE_BUFFER, int(first)*pictureRecordSize, len(records)*pictureRecordSize, unsafe.Pointer(&records[0]))
}

// uploadImage copies img to the top left of the bound texture.
func uploadImage(img *image.RGBA) {
	gl.PixelStorei(gl.UNPACK_ROW_LENGTH, int32(img.Stride/4))
	gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, int32(img.Rect.Dx()), int32(img.Rect.Dy()), gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&img.Pix[0]))
	gl.PixelStorei(gl.UNPACK_ROW_LENGTH, 0)
}

// stripSize is about the most bytes of a page that are sent at once.
const stripSize = 256 << 10

// strips cuts areas of a page into runs of rows, and gathers those into groups of about stripSize.
func strips(areas ...image.Rectangle) (groups [][]image.Rectangle) {
	room := 0
	for _, area := range areas {
		rows := max(stripSize/(4*area.Dx()), 1)
		for y := area.Min.Y; y < area.Max.Y; y += rows {
			strip := image.Rect(area.Min.X, y, area.Max.X, min(y+rows, area.Max.Y))
			if room -= bytesIn(strip); room < 0 {
				groups, room = append(groups, nil), stripSize-bytesIn(strip)
			}
			groups[len(groups)-1] = append(groups[len(groups)-1], strip)
		}
	}
	return groups
}

func bytesIn(areas ...image.Rectangle) (n int) {
	for _, area := range areas {
		n += 4 * area.Dx() * area.Dy()
	}
	return n
}

// send copies texels, one area's after another's, to the bound texture.
func send(texels []byte, areas []image.Rectangle) {
	for _, area := range areas {
		gl.TexSubImage2D(gl.TEXTURE_2D, 0, int32(area.Min.X), int32(area.Min.Y), int32(area.Dx()), int32(area.Dy()), gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&texels[0]))
		texels = texels[bytesIn(area):]
	}
}

// create makes the page's texture, which may hold anything, and leaves it bound.
func (p *page) create() {
	createTexture(&p.texture, atlasUnit, format{nearest: p.Filter == draw.Nearest})
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, int32(p.Size.X), int32(p.Size.Y+p.spare), 0, gl.RGBA, gl.UNSIGNED_BYTE, nil)
}

// load sends the page a few rows at a time, so that only the driver ever holds it
// whole. The next rows are unpacked on another core meanwhile.
func (p *page) load() (err error) {
	const ahead = 2
	groups, blank := strips(image.Rectangle{Max: p.Size}), [][]image.Rectangle(nil)
	if p.Patches != nil {
		groups, blank = strips(p.Patches...), groups
	}
	unpacked := make(chan []byte, ahead)
	go func() {
		defer close(unpacked)
		var ring [ahead + 2][]byte // those that wait, one being sent and one being filled
		texels := p.Open()
		for n, group := range groups {
			buffer, size := &ring[n%len(ring)], bytesIn(group...)
			*buffer = slices.Grow((*buffer)[:0], max(size, min(stripSize, 4*p.Size.X*p.Size.Y)))[:size]
			if _, cause := io.ReadFull(texels, *buffer); cause != nil {
				err = fmt.Errorf("cannot read a page of the atlas: %w", cause)
				return
			}
			unpacked <- *buffer
		}
	}()
	p.create()
	if blank != nil {
		zeros := make([]byte, bytesIn(blank[0]...))
		for _, group := range blank {
			send(zeros, group)
		}
	}
	for texels := range unpacked {
		send(texels, groups[0])
		groups = groups[1:]
	}
	if p.Filter == draw.Mipmap {
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAX_LEVEL, draw.MipLevels)
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR)
		gl.GenerateMipmap(gl.TEXTURE_2D)
	}
	return err
}

func (t *atlasTextures) pageOf(picture draw.Picture) uint16 {
	if int(picture) < len(t.homes) {
		return t.homes[picture]
	}
	if glyph := int(picture - draw.FirstGlyph); glyph < len(t.glyphs.homes) {
		return t.glyphs.homes[glyph]
	}
	return 0
}

func (t *atlasTextures) page(number uint16) *page {
	if number >= firstGlyphPage {
		return &t.glyphs.pages[number-firstGlyphPage]
	}
	return &t.pages[number]
}

// run returns the first sprite's page, and how many sprites in a row are on it.
func (t *atlasTextures) run(sprites []draw.Sprite) (page uint16, count int) {
	if len(t.homes) == 0 && len(t.glyphs.pages) == 0 {
		return 0, len(sprites)
	}
	page = t.pageOf(sprites[0].Picture)
	for count < len(sprites) && t.pageOf(sprites[count].Picture) == page {
		count++
	}
	return page, count
}

// usePage makes a page the one that p, the program in use, draws from.
func (r *Renderer) usePage(p *program, number uint16) {
	r.account.because(draw.NewPage)
	page := r.atlas.page(number)
	if page.idle = 0; page.texture == 0 {
		r.stats.Uploaded += 4 * page.Size.X * page.Size.Y
		if err := page.load(); err != nil {
			r.faults = append(r.faults, err)
		}
	}
	bindTexture(atlasUnit, page.texture)
	gl.Uniform2f(p.at[texelSizeInput], 1/float32(page.Size.X), 1/float32(page.Size.Y+page.spare))
}

// endFrame frees the pages that have fallen out of use, but never the first.
func (t *atlasTextures) endFrame() {
	for i := 1; i < len(t.pages); i++ {
		p := &t.pages[i]
		if p.idle++; p.idle > idleFrames && p.texture != 0 {
			gl.DeleteTextures(1, &p.texture)
			p.texture = 0
		}
	}
}

func (t *atlasTextures) delete() {
	for i := range t.pages {
		gl.DeleteTextures(1, &t.pages[i].texture)
	}
	t.glyphs.delete()
	t.pictures.delete()
}
