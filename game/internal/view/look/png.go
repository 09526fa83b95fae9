package look

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"path"
	"slices"
	"strings"

	resample "golang.org/x/image/draw"

	"duskbloom/game/internal/pack"
	"duskbloom/render/draw"
	atlaspack "duskbloom/render/draw/pack"
)

// The limits of a pack's pictures.
const (
	maxSide     = 2048
	maxPictures = 256
	maxPixels   = 64 << 20 // of them all
)

const pictureFile, fruitFile = "picture.png", "fruit.png"

// extras are the PNGs that one form of thing may have beside its picture.
var extras = map[string]struct {
	form  Form
	box   box
	place func(*Look) *draw.Picture
}{
	"emblem.png":  {Day, emblemBox, func(l *Look) *draw.Picture { return &l.Emblem }},
	"glad.png":    {Character, faceBox, func(l *Look) *draw.Picture { return &l.Face.Glad }},
	"worried.png": {Character, faceBox, func(l *Look) *draw.Picture { return &l.Face.Worried }},
	"sad.png":     {Character, faceBox, func(l *Look) *draw.Picture { return &l.Face.Sad }},
}

// pictureFiles lists the PNGs that a form of thing may have: its picture, its fruit, and then its extras.
func pictureFiles(form Form) []string {
	files := []string{pictureFile, fruitFile}
	for name, extra := range extras {
		if extra.form == form {
			files = append(files, name)
		}
	}
	slices.Sort(files[2:])
	return files
}

// checkPictures refuses a pack whose PNGs would be too much to decode, by their headers alone.
func checkPictures(p *pack.Pack) (faults pack.Faults) {
	count, pixels := 0, 0
	for _, thing := range p.Things {
		for _, name := range pictureFiles(formOf[thing.Category]) {
			size, err := png.DecodeConfig(bytes.NewReader(thing.File(name)))
			if err != nil || max(size.Width, size.Height) > maxSide {
				continue // it is missing, or is refused by itself
			}
			if count, pixels = count+1, pixels+size.Width*size.Height; count > maxPictures || pixels > maxPixels {
				return pack.Faults{p.Fault(thing.Path(name), 0, "a pack may hold %d pictures, of %d million pixels in all, and this one is past that", maxPictures, maxPixels>>20)}
			}
		}
	}
	return nil
}

// strayPicture faults an image that was surely meant to be a thing's picture, but would be passed over in silence.
func strayPicture(thing pack.Thing) pack.Faults {
	for _, file := range thing.Pack.Files() {
		name, inside := strings.CutPrefix(file, thing.Path("")+"/")
		if inside && !slices.Contains(pictureFiles(formOf[thing.Category]), name) && slices.Contains([]string{".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp"}, path.Ext(name)) {
			names := slices.DeleteFunc(pictureFiles(formOf[thing.Category]), func(name string) bool { return name == fruitFile })
			return pack.Faults{thing.Pack.Fault(file, 0, "it is not used: a thing's picture must be a PNG called %s", strings.Join(names, " or "))}
		}
	}
	return nil
}

// A source is a PNG and the box that it is fitted to.
type source struct {
	sum [sha256.Size]byte
	box box
}

// A fitted is a PNG made ready for the atlas: a page that holds it and a coarser copy.
type fitted struct {
	page   *draw.Atlas
	accent draw.Color
}

// addPictures puts a thing's PNGs in the atlas. It sets picture, fruit and accent only if there are files for them.
func (r *reader) addPictures(thing pack.Thing, l *Look, picture, fruit *draw.Picture, accent *draw.Color) (faults pack.Faults) {
	add := func(name string, to box, into *draw.Picture) *fitted {
		f, err := r.fit(thing.File(name), to)
		if err == nil {
			*into, err = r.addPage(f.page)
		}
		if err != nil {
			faults = append(faults, thing.Pack.Fault(thing.Path(name), 0, "%v", err))
		}
		return f
	}
	usual := defaults[l.Form].box
	if thing.Category == pack.Callers {
		usual = faceBox // it is shown larger than a card's emblem
	}
	pictured := thing.File(pictureFile) != nil
	if thing.Pack != pack.Base() && (!pictured || l.Form == Character) { // whose other images are likely to be misnamed moods
		faults = strayPicture(thing)
	}
	if pictured {
		if f := add(pictureFile, usual, picture); faults == nil {
			if *accent = f.accent; l.Form == Plant && thing.File(fruitFile) == nil {
				add(pictureFile, fruitBox, fruit) // it is its own fruit
			}
		}
	}
	if thing.File(fruitFile) != nil {
		add(fruitFile, fruitBox, fruit)
	}
	for _, name := range pictureFiles(l.Form) {
		if extra, ok := extras[name]; ok && thing.File(name) != nil {
			add(name, extra.box, extra.place(l))
		}
	}
	return faults
}

// addPage adds a page to the library's atlas, and returns its first picture.
func (r *reader) addPage(page *draw.Atlas) (draw.Picture, error) {
	if r.atlas == r.shared {
		r.atlas = &draw.Atlas{Base: r.shared, Font: r.shared.Font, Pictures: slices.Clone(r.shared.Pictures), Pages: slices.Clone(r.shared.Pages)}
		if r.shared.Base != nil {
			r.atlas.Base = r.shared.Base
		}
	}
	first := len(r.atlas.Pictures)
	if first+len(page.Pictures) > draw.MaxPictures {
		return 0, errors.New("the packs in use have too many pictures between them")
	}
	for _, region := range page.Pictures {
		region.Page = uint16(len(r.atlas.Pages))
		r.atlas.Pictures = append(r.atlas.Pictures, region)
	}
	r.atlas.Pages = append(r.atlas.Pages, draw.Page{Size: page.Image.Rect.Size(), Open: func() io.Reader { return bytes.NewReader(page.Image.Pix) }})
	return draw.Picture(first), nil
}

func (r *reader) fit(file []byte, to box) (f *fitted, err error) {
	key := source{sha256.Sum256(file), to}
	if f = r.last.fitted[key]; f == nil {
		img, err := decodePNG(file)
		if err != nil {
			return nil, err
		}
		fine := resized(img, to)
		coarse := resized(fine.Image.(*image.RGBA), box{to.w, to.h, 0.3 * to.density, to.rooted})
		page, err := atlaspack.Band(fine.Image.Bounds().Dx()+coarse.Image.Bounds().Dx()+4, []atlaspack.Source{fine, coarse})
		if err != nil {
			return nil, err
		}
		f = &fitted{page, accentOf(coarse.Image.(*image.RGBA))}
	}
	r.fitted[key] = f
	return f, nil
}

// decodePNG returns a PNG's picture without its clear margins.
func decodePNG(file []byte) (*image.RGBA, error) {
	size, err := png.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return nil, errors.New("it is not a PNG; save it as one from a drawing program, since renaming it is not enough")
	}
	if max(size.Width, size.Height) > maxSide {
		return nil, fmt.Errorf("it is %d by %d pixels, and may be at most %d a side", size.Width, size.Height, maxSide)
	}
	decoded, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("it is damaged or cut short (%w)", err)
	}
	img := image.NewRGBA(decoded.Bounds())
	resample.Draw(img, img.Rect, decoded, image.Point{}, resample.Src)
	if img = visible(img); img.Rect.Empty() {
		return nil, errors.New("it is wholly transparent")
	}
	return img, nil
}

// visible returns the part of a picture that can be seen.
func visible(img *image.RGBA) *image.RGBA {
	const faint = 8 // as an eraser leaves
	var seen image.Rectangle
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			if img.Pix[img.PixOffset(x, y)+3] > faint {
				seen = seen.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return img.SubImage(seen).(*image.RGBA)
}

// resized returns a picture as large as fits a box, in a clear ring that smooths its edge when it is turned.
func resized(img *image.RGBA, to box) atlaspack.Source {
	w, h := float32(img.Rect.Dx()), float32(img.Rect.Dy())
	zoom := to.density * min(to.w/w, to.h/h)
	size := image.Pt(max(int(w*zoom), 1), max(int(h*zoom), 1))
	var filter resample.Scaler = resample.BiLinear
	if zoom >= 3 {
		filter = resample.NearestNeighbor // pixel art stays sharp
	}
	out := image.NewRGBA(image.Rectangle{Max: size}.Inset(-1))
	filter.Scale(out, out.Rect.Inset(1), img, img.Rect, resample.Src, nil)
	s := atlaspack.Source{Image: out, PivotX: 1 + float32(size.X)/2, PivotY: 1 + float32(size.Y)/2, Density: to.density}
	if to.rooted {
		s.PivotY = 1 + float32(size.Y)
	}
	return s
}

// accentOf returns a picture's chief colour, made bright enough to be a light. Vivid texels count most.
// The mean of them all would be grey.
func accentOf(img *image.RGBA) draw.Color {
	var hues [8][4]int // sums of red, green, blue and weight, by which channels lead
	for texel := range slices.Chunk(img.Pix, 4) {
		high, low := int(slices.Max(texel[:3])), int(slices.Min(texel[:3]))
		hue, weight := 0, high-low+int(texel[3])/32
		for i, channel := range texel[:3] {
			if 2*int(channel) > high+low {
				hue |= 1 << i
			}
		}
		for i, channel := range [...]uint8{texel[0], texel[1], texel[2], 1} {
			hues[hue][i] += weight * int(channel)
		}
	}
	chief := slices.MaxFunc(hues[:], func(a, b [4]int) int { return a[3] - b[3] })
	top := slices.Max(chief[:3]) + 1
	channel := func(i int) uint8 { return uint8(255 * (chief[i] + 1) / top) }
	return draw.Color{R: channel(0), G: channel(1), B: channel(2), A: 255}.Mix(draw.White, 0.15)
}
