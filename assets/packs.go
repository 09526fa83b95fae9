package assets

import (
	"embed"
	"io/fs"
)

//go:embed packs/base/*.toml packs/base/*/*/*.toml
var packs embed.FS

// Base returns the files of the built-in pack, without the SVG sources of its art.
func Base() fs.FS {
	base, _ := fs.Sub(packs, "packs/base") // the path is sound
	return base
}
