package language

import (
	"path"
	"slices"
	"strings"

	"duskbloom/assets/disk"
	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/text"
)

// Folder is where a pack keeps its catalogues and their fonts, each named by its tag.
const Folder = "locale"

// file is a pack's catalogue or font.
type file struct {
	identity
	tag  string
	pack *pack.Pack
	path string
}

var fontEndings = []string{".ttf", ".otf"}

func filesIn(packs []*pack.Pack, endings ...string) (files []file) {
	for _, p := range packs {
		for _, name := range p.Files() {
			if tag, named := tagOf(name); named && slices.Contains(endings, path.Ext(name)) {
				files = append(files, file{identify(tag), tag, p, name})
			}
		}
	}
	return files
}

// TagsIn returns the tags of a pack's catalogues.
func TagsIn(p *pack.Pack) (tags []string) {
	for _, f := range filesIn([]*pack.Pack{p}, ".po") {
		tags = append(tags, f.tag)
	}
	return tags
}

func tagOf(name string) (tag string, named bool) {
	tag, named = text.ParseTag(strings.TrimSuffix(path.Base(name), path.Ext(name)))
	return tag, named && path.Dir(name) == Folder
}

// filesOf returns the files that serve a language: its relative's, and then its own.
func (l Language) filesOf(packs []*pack.Pack, endings ...string) (files []file) {
	serving := []identity{identify(l.Tag)}
	if own, has := l.own(); has {
		serving = slices.Compact([]identity{identify(own.Tag), serving[0]})
	}
	for _, id := range serving {
		files = append(files, slices.DeleteFunc(filesIn(packs, endings...), func(f file) bool { return f.identity != id })...)
	}
	return files
}

func (f file) text() string { return disk.Text(f.pack.File(f.path)) }

func (f file) addTo(c *text.Catalogue) (faults pack.Faults) {
	for _, fault := range c.Add(f.text()) {
		faults = append(faults, f.pack.Fault(f.path, fault.Line, "%s", fault.Message))
	}
	return faults
}
