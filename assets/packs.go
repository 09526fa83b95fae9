package assets

import (
	"embed"
	"io/fs"
)

//go:embed packs/base
var packs embed.FS

// Base returns the files of the built-in pack.
func Base() fs.FS {
	base, _ := fs.Sub(packs, "packs/base") // the path is sound
	return base
}
