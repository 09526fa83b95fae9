package main

import (
	"os"
	"path/filepath"
	"strings"

	"duskbloom/game"
)

// look adds the flags that choose a look, a sky and effects, and what those may read. Without any of them, *to stays nil.
func (f *flags) look(to **game.Look) {
	look := new(game.Look)
	add := func(name, usage string, set func(string)) {
		f.checked(name, usage, "a name or a path", func(value string) bool {
			given := value != "" && !strings.HasPrefix(value, "--")
			// A bare word is a name. A path is made absolute at once, as all are.
			if path, err := filepath.Abs(value); err == nil && (name == "sky" || name == "allow-folder" || strings.ContainsAny(value, `./\`)) {
				value, f.paths = path, append(f.paths, namedPath{name, path})
			}
			*to = look
			set(value)
			return given
		})
	}
	add("look", "draw in the look `NAME`, or the one in a file; see list looks", func(value string) { look.Name = value })
	add("sky", "draw the sky with the shader in `FILE`: ours, a Shadertoy's code or export, ISF or glslViewer's", func(value string) { look.Sky = value })
	add("effect", "lay the shader in `FILE`, or a built-in one such as crt, over the world; may be repeated",
		func(value string) { look.Effects = append(look.Effects, value) })
	add("allow-folder", "let shaders include files from `DIR`, beside their own folders; may be repeated",
		func(value string) { look.Allowed = append(look.Allowed, value) })
}

// usualDataDir is the data folder when --data-dir is not given.
func usualDataDir() (string, error) {
	folder, err := os.UserConfigDir()
	if err != nil {
		return "", err
	}
	return filepath.Join(folder, "duskbloom"), nil
}

// looksFrom adds --data-dir to a command that only reads from there.
func (f *flags) looksFrom(dataDir *string) {
	*dataDir, _ = usualDataDir() // with none, there are only the built-in looks
	f.path(dataDir, "data-dir", "find saved looks and packs in the data folder `DIR`")
}
