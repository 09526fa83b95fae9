package language

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/text"
	"duskbloom/render/draw/font"
)

// Check finds the faults in a pack's catalogues and fonts.
func Check(p *pack.Pack) (faults pack.Faults) {
	for _, name := range p.Files() {
		if _, named := tagOf(name); !named && path.Ext(name) == ".po" {
			faults = append(faults, p.Fault(name, 0, "a catalogue is named by its language's tag, as in %s/de.po or %[1]s/pt_BR.po", Folder))
		}
	}
	for _, f := range filesIn([]*pack.Pack{p}, ".po") {
		faults = append(faults, f.addTo(text.New(f.tag))...)
	}
	for _, f := range filesIn([]*pack.Pack{p}, fontEndings...) {
		if err := f.unreadable(); err != nil {
			faults = append(faults, p.Fault(f.path, 0, "%v", err))
		}
	}
	return faults
}

func (f file) unreadable() error {
	trial := font.New(font.Bytes(path.Base(f.path), f.pack.File(f.path)))
	trial.Has('a')
	return trial.Err()
}

// CheckLetters finds the translations in a pack that no font could show, with some others on beside it. It reads the fonts.
func CheckLetters(p *pack.Pack, others ...*pack.Pack) (faults pack.Faults) {
	for _, f := range filesIn([]*pack.Pack{p}, ".po") {
		faces := font.New(Language{Tag: f.tag}.Faces(append([]*pack.Pack{p}, others...)...)...)
		entries, _ := text.Entries(f.text()) // Check names those faults
		for _, e := range entries {
			if lacking := Lacking(faces, e.Forms...); lacking != "" && e.English[0] != "" {
				faults = append(faults, p.Fault(f.path, e.Line, "no font has %q: add one as %s/%s.ttf", lacking, Folder, f.tag))
			}
		}
	}
	return faults
}

// Lacking returns the letters of some texts that a font does not have. Spaces and marks that are not drawn need none.
func Lacking(f *font.Font, texts ...string) string {
	var lacking []rune
	for _, r := range strings.Join(texts, "") {
		if !unicode.IsSpace(r) && !unicode.Is(unicode.Cf, r) && !f.Has(r) && !slices.Contains(lacking, r) {
			lacking = append(lacking, r)
		}
	}
	return string(lacking)
}
