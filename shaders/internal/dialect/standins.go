package dialect

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"math/bits"
	"sync"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"duskbloom/shaders/internal/tunable"
)

// siteTexture describes one of Shadertoy's, which are not ours to ship, well enough to make a stand-in.
type siteTexture struct {
	width, height int // with all its faces or slices
	paint         painter
	grey          bool // the site gives it in the red channel alone
}

// painter returns a texel of a picture of some width, counted from the top left.
type painter func(x, y, width int) color.RGBA

// siteTextures are known by how their files' names begin.
var siteTextures = map[string]siteTexture{
	"52d2a8f5": {1024, 1024, mottled(0x8A8070), false}, "bd646477": {512, 512, mottled(0x70706A), false},
	"8979352a": {1024, 1024, mottled(0x808080), false}, "fb918796": {1024, 1024, mottled(0x6E7864), false},
	"8de3a392": {512, 512, mottled(0x828C96), false}, "cd4c518b": {1024, 1024, mottled(0x8C6446), false},
	"92d7758c": {1024, 1024, mottled(0x967850), false}, "79520a3d": {1024, 1024, mottled(0x825A3C), false},
	"3871e838": {1024, 1024, mottled(0x6E6450), false}, "10eb4fe0": {512, 512, mottled(0x78736E), false},
	"95b90082": {512, 512, mottled(0x6E5546), false}, "e6e5631c": {512, 512, mottled(0x1E2332), false},
	"1f7dca9c": {1024, 1024, mottled(0x8C5A32), false}, "cbcbb5a6": {256, 32, mottled(0xC896B4), false},
	"ad56fba9": {512, 512, mottled(0x808080), true}, "85a6d686": {8, 8, bayer, true},
	"0c7bf5fe": {256, 256, static, true}, "0a405623": {64, 64, static, true},
	"f735bee5": {256, 256, shiftedStatic, false}, "3083c722": {64, 64, shiftedStatic, false},
	"cb49c003": {1024, 1024, evenStatic, false}, "08b42b43": {1024, 1024, letters, false},
	"27012b4e": {32, 32 * 32, static, true}, "aea6b99d": {32, 32 * 32, static, false},
	"585f9546": {512, 6 * 512, outdoors, false}, "793a1056": {64, 6 * 64, outdoors, false},
	"488bd403": {256, 6 * 256, outdoors, false}, "550a8cce": {64, 6 * 64, outdoors, false},
	"94284d43": {256, 6 * 256, outdoors, false}, "0681c014": {64, 6 * 64, outdoors, false},
}

// likeliest stands for a texture that is not in that list, by its sampler's type.
var likeliest = map[string]string{"": "8979352a", "samplerCube": "550a8cce", "sampler3D": "aea6b99d"}

func siteTextureOf(file, shape string) siteTexture {
	if known, ok := siteTextures[file[:min(len(file), 8)]]; ok {
		return known
	}
	return siteTextures[likeliest[shape]]
}

var (
	noise      = sync.OnceValue(siteTexture{256, 256, static, false}.draw)
	blackTexel = siteTexture{1, 1, func(int, int, int) color.RGBA { return color.RGBA{A: 255} }, false}.draw()

	// unknownTextures are for a channel of which only the sampler's type is known.
	unknownTextures = map[string]func() *image.RGBA{
		"": noise, "samplerCube": sync.OnceValue(siteTextureOf("", "samplerCube").draw), "sampler3D": sync.OnceValue(siteTextureOf("", "sampler3D").draw),
	}
)

func (t siteTexture) draw() *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, t.width, t.height))
	for y := range t.height {
		for x := range t.width {
			picture.SetRGBA(x, y, t.paint(x, y, t.width))
		}
	}
	return t.asOnTheSite(picture)
}

func (t siteTexture) asOnTheSite(picture *image.RGBA) *image.RGBA {
	for i := 0; t.grey && i < len(picture.Pix); i += 4 {
		copy(picture.Pix[i+1:], []byte{0, 0, 255})
	}
	return picture
}

// once returns a texture that is made when it is first read.
func once(create func(Host) *image.RGBA) func(Host) *image.RGBA {
	var made sync.Once
	var picture *image.RGBA
	return func(set Host) *image.RGBA {
		made.Do(func() { picture = create(set) })
		return picture
	}
}

func (t siteTexture) standIn() func(Host) *image.RGBA {
	return once(func(Host) *image.RGBA { return t.draw() })
}

// copied returns the texture from the user's files, which are one or else a cube map's faces.
func (t siteTexture) copied(names []string) func(Host) *image.RGBA {
	return once(func(set Host) *image.RGBA {
		file := func(i int) *image.RGBA { return cmp.Or(set.Image(&tunable.Tunable{Image: names[i]}, nil), blackTexel) }
		if len(names) == 1 && !t.grey {
			return file(0)
		}
		size := file(0).Rect.Size()
		all := image.NewRGBA(image.Rect(0, 0, size.X, len(names)*size.Y))
		for i := range names {
			draw.Copy(all, image.Pt(0, i*size.Y), file(i), image.Rectangle{Max: size}, draw.Src, nil)
		}
		return t.asOnTheSite(all)
	})
}

func scramble(x, y int) uint32 {
	h := uint32(x)*0x9E3779B1 ^ uint32(y)*0x85EBCA77 + 0x27D4EB2F
	h = (h ^ h>>15) * 0x2C1B3C6D
	h = (h ^ h>>12) * 0x297A2D39
	return h ^ h>>15
}

func static(x, y, _ int) color.RGBA {
	h := scramble(x, y)
	return color.RGBA{uint8(h), uint8(h >> 8), uint8(h >> 16), uint8(h >> 24)}
}

// shiftedStatic has in green and alpha its red and blue again, 37 across and 17 down. Many toys make 3D noise from that.
func shiftedStatic(x, y, width int) color.RGBA {
	here, back := static(x, y, width), static((x-37)&(width-1), (y-17)&(width-1), width)
	return color.RGBA{here.R, back.R, here.B, back.B}
}

// evenStatic has no clumps, as blue noise has none.
func evenStatic(x, y, _ int) color.RGBA {
	level := func(x, y int) uint8 { return uint8(int(256 * (0.7548776662*float64(x) + 0.5698402910*float64(y)))) }
	return color.RGBA{level(x, y), level(y, x+7), level(2048-x, y), level(2048-y, x+7)}
}

func bayer(x, y, _ int) color.RGBA {
	var woven uint8
	for bit := range 3 {
		woven |= uint8((x^y)>>bit&1)<<(2*bit) | uint8(y>>bit&1)<<(2*bit+1)
	}
	return color.RGBA{R: bits.Reverse8(woven)}
}

// mottled is cloudy about a colour, and tiles.
func mottled(rgb uint32) painter {
	return func(x, y, width int) color.RGBA {
		light, weight := float32(1), float32(0.8)
		for cell := width / 4; cell >= 4; cell, weight = cell/4, weight*0.7 {
			corner := func(dx, dy int) float32 {
				return float32(scramble((x/cell+dx)%(width/cell)+cell*1024, (y/cell+dy)%(width/cell))&255)/255 - 0.5
			}
			u, v := float32(x%cell)/float32(cell), float32(y%cell)/float32(cell)
			light += weight * ((corner(0, 0)*(1-u)+corner(1, 0)*u)*(1-v) + (corner(0, 1)*(1-u)+corner(1, 1)*u)*v)
		}
		level := func(shift int) uint8 { return uint8(min(max(float32(rgb>>shift&255)*light, 0), 255)) }
		return color.RGBA{level(16), level(8), level(0), 255}
	}
}

// outdoors is a cube map of a pale horizon, with blue above and earth below.
func outdoors(x, y, width int) color.RGBA {
	u, v := 2*(float64(x)+0.5)/float64(width)-1, 2*(float64(y%width)+0.5)/float64(width)-1
	up := [cubeFaces]float64{-v, -v, 1, -1, -v, -v}[y/width] / math.Sqrt(1+u*u+v*v)
	far, blend := [3]float64{80, 130, 210}, math.Sqrt(math.Abs(up))
	if up < 0 {
		far, blend = [3]float64{60, 52, 40}, min(-8*up, 1)
	}
	level := func(i int) uint8 { return uint8(220 + (far[i]-220)*blend) }
	return color.RGBA{level(0), level(1), level(2), 255}
}

const glyphCell = 16

// glyphs is ASCII in the order of its codes, sixteen to a row.
var glyphs = sync.OnceValue(func() *image.Alpha {
	sheet := image.NewAlpha(image.Rect(0, 0, 16*glyphCell, 16*glyphCell))
	for code := '!'; code <= '~'; code++ {
		pen := font.Drawer{Dst: sheet, Src: image.Opaque, Face: basicfont.Face7x13, Dot: fixed.P(int(code%16)*glyphCell+5, int(code/16)*glyphCell+12)}
		pen.DrawString(string(code))
	}
	return sheet
})

// letters has the glyphs in red, and in alpha the distance to them, which is a half at their edges.
func letters(x, y, width int) color.RGBA {
	const reach, stroke = 2, 0.62 // in the sheet's pixels
	sheet, scale := glyphs(), float64(16*glyphCell)/float64(width)
	u, v, nearest := (float64(x)+0.5)*scale, (float64(y)+0.5)*scale, float64(reach*reach)
	for j := int(v) - reach; j <= int(v)+reach; j++ {
		for i := int(u) - reach; i <= int(u)+reach; i++ {
			if du, dv := float64(i)+0.5-u, float64(j)+0.5-v; sheet.AlphaAt(i, j).A != 0 {
				nearest = min(nearest, du*du+dv*dv)
			}
		}
	}
	outside := math.Sqrt(nearest) - stroke
	return color.RGBA{uint8(255 * min(max(0.5-outside/scale, 0), 1)), 128, 128, uint8(255 * (0.5 + outside/glyphCell))}
}
