package shaders

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"duskbloom/assets/disk"
	"duskbloom/shaders/internal/dialect"
	"duskbloom/shaders/internal/look"
	"duskbloom/shaders/internal/store"
)

const effectsFolder = "effects"

// Seed writes the built-in files to a folder that is missing or empty, and leaves any other alone.
func Seed(dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot use %s as the shader folder: %w", dir, err)
	}
	// Hidden files, such as a file manager or version control leaves, do not count.
	if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name()[0] != '.' }) {
		return nil
	}
	// Named looks are kept in the data folder, so copies here would not be read.
	if err := errors.Join(os.CopyFS(dir, builtinFiles), os.RemoveAll(filepath.Join(dir, looksFolder))); err != nil {
		return fmt.Errorf("cannot write the built-in shaders to %s: %w", dir, err)
	}
	return nil
}

// BuiltinEffects names the files of the effects that the game ships with.
func BuiltinEffects() []string {
	files, _ := fs.Glob(builtinFiles, effectsFolder+"/*.frag") // the pattern is sound
	return files
}

// listFolder finds the effects that could be added, and the files that nothing reads.
func (r *reading) listFolder() {
	for _, name := range r.files.Hidden {
		r.warnings = append(r.warnings, Problem{File: name, Message: "the look has its own copy, which is used until this file is next changed"})
	}
	dir := r.sources.Dir
	if r.library = BuiltinEffects(); dir == "" {
		return
	}
	r.files.Watch(dir)
	r.files.Watch(filepath.Join(dir, effectsFolder))
	effects, _ := os.ReadDir(filepath.Join(dir, effectsFolder)) // it need not be there
	for _, entry := range effects {
		if name := effectsFolder + "/" + entry.Name(); entry.Name()[0] != '.' && !slices.Contains(r.library, name) && standsAlone(filepath.Join(dir, name)) {
			r.library = append(r.library, name)
		}
	}
	entries, _ := os.ReadDir(dir) // each of its files has been tried, and any error told
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(dir, entry.Name())
		_, err := fs.Stat(builtinFiles, name)
		ours := store.IsShader(name) || store.HasExtension(name, ".vert", ".vs", ".toml")
		if ours && err != nil && name[0] != '.' && !strings.Contains(name, ".old-") && !r.files.Seen(path) {
			r.warnings = append(r.warnings, Problem{File: name, Message: "nothing reads this file. An effect belongs in the folder effects, and a sky is named sky.frag or given with --sky"})
		}
	}
}

// ShaderOf returns the path of the sky or the effect that a file is, or is a tab of. It is empty for any other file.
func ShaderOf(path string) string {
	switch image := dialect.ImageTab(path); {
	case store.HasExtension(path, ".json"):
		text, _ := store.ReadFile(path, look.LimitMiB) // one that is too large is refused later, by name
		if !dialect.IsExport(disk.Text(text)) {
			return ""
		}
	case !store.IsShader(path):
		return ""
	case image != "":
		if text, _ := store.ReadFile(image, store.TextLimitMiB); dialect.HasMain(text) {
			return image
		}
	}
	return path
}

// standsAlone tells an effect from a file that is only there to be included, or is another's tab.
func standsAlone(path string) bool {
	if own := ShaderOf(path) == path; !own || !store.HasExtension(path, ".glsl") {
		return own
	}
	text, _ := store.ReadFile(path, store.TextLimitMiB) // what cannot be read has no main
	return dialect.HasMain(text)
}
