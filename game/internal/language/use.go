package language

import (
	"io/fs"
	"slices"
	"sync"

	"duskbloom/assets"
	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/text"
	"duskbloom/render/draw/font"
)

// Catalogue reads a language: the game's own translations, with those of some packs over them. What has faults is left out.
func (l Language) Catalogue(packs ...*pack.Pack) (c *text.Catalogue, faults pack.Faults) {
	c = text.New(l.Tag)
	c.Add(string(l.Source())) // in which tests have found no fault
	for _, f := range l.filesOf(packs, ".po") {
		faults = append(faults, f.addTo(c)...)
	}
	return c, faults
}

// typeface is the game's font for one script. Its name is written with a font of those few letters.
type typeface struct{ whole, name *font.Face }

// typefaces are set as large as Comfortaa looks, and light enough that a heavy weight does not fill their counters.
var typefaces = map[string]typeface{"ja": cut("ja", 0.95, 0.002), "ko": cut("ko", 0.97, -0.003), "zh-Hans": cut("zh-Hans", 0.95, 0.002)}

func cut(tag string, scale, thicken float32) typeface {
	face := func(name string) *font.Face {
		return &font.Face{Name: name, Scale: scale, Thicken: thicken, Read: func() ([]byte, error) { return fs.ReadFile(assets.Locale(), name) }}
	}
	return typeface{face("fonts/" + tag + ".otf"), face("fonts/" + tag + ".name.otf")}
}

// Faces returns what a language is written with. A font reads each only when the ones before it lack a letter.
func (l Language) Faces(packs ...*pack.Pack) []*font.Face {
	own, _ := l.own()
	faces := []*font.Face{font.Comfortaa, font.GoMedium, typefaces[own.Tag].whole}
	for _, f := range l.filesOf(packs, fontEndings...) {
		if f.unreadable() == nil { // or the renderer would fail on it
			faces = append(faces, f.face())
		}
	}
	for _, other := range translated {
		faces = append(faces, typefaces[other.Tag].name)
	}
	return slices.DeleteFunc(faces, func(face *font.Face) bool { return face == nil })
}

// packFaces keeps one face for a pack's font however often the pack is read again, since a font keeps all that it has drawn.
var packFaces sync.Map // by the file's bytes

func (f file) face() *font.Face {
	data := f.pack.File(f.path)
	face, _ := packFaces.LoadOrStore(string(data), font.Bytes(f.path, data))
	return face.(*font.Face)
}

// Use has all text looked up in a language and set in its faces. It returns the faults in the packs' catalogues.
func (l Language) Use(f *font.Font, packs ...*pack.Pack) pack.Faults {
	c, faults := l.Catalogue(packs...)
	text.Use(c)
	f.Use(l.Tag, l.Faces(packs...)...)
	return faults
}
