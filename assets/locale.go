package assets

import (
	"embed"
	"io/fs"
)

// Template is the translators' gettext template: every message that a player can read. `make text` writes it.
//
//go:embed locale/duskbloom.pot
var Template []byte

//go:embed locale fonts/*.otf
var localeFiles embed.FS

// Locale returns each language's catalogue, as locale/de.po, and the fonts that some need, as fonts/ja.otf.
// None takes memory until it is read.
func Locale() fs.FS { return localeFiles }
