package mods

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"duskbloom/assets"
	"duskbloom/assets/disk"
	"duskbloom/game/internal/language"
	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/text/template"
)

const languageManifest = `# This pack corrects or adds a language: open the PO file in its locale folder with Poedit.
# Play with it:  duskbloom --pack FOLDER --language %[2]s   (the game reads it again whenever you save)
# Check it:      duskbloom pack check FOLDER
format = 1
name = "%[1]s"
title = "%[1]s"
about = ""
author = ""
`

// WriteLanguage writes a pack for correcting or adding a language into a folder that is new or empty. It has the
// game's own catalogue for that language, or else an empty one. It returns the pack's name and the catalogue's path.
func WriteLanguage(dir, wanted string) (name, catalogue string, err error) {
	tag, is := text.ParseTag(wanted)
	if !is {
		return "", "", fmt.Errorf("%q is not a language's tag, such as nl or pt-PT", wanted)
	}
	if err := checkEmpty(dir); err != nil {
		return "", "", err
	}
	po := language.Language{Tag: tag}.Source()
	if po == nil {
		po = []byte(strings.Replace(string(assets.Template), `"Content-Type`, `"Language: `+strings.ReplaceAll(tag, "-", "_")+`\n"`+"\n"+`"Content-Type`, 1))
	}
	name, catalogue = nameAfter(filepath.Base(dir)), filepath.Join(language.Folder, tag+".po")
	if err := os.MkdirAll(filepath.Join(dir, language.Folder), 0o755); err != nil {
		return "", "", err
	}
	if err := disk.Write(filepath.Join(dir, catalogue), po); err != nil {
		return "", "", err
	}
	return name, catalogue, disk.Write(filepath.Join(dir, pack.ManifestFile), fmt.Appendf(nil, languageManifest, name, tag))
}

// WriteTemplate writes the template for translating the pack in a folder, which may need some others, and returns its
// path. That of a pack with nothing in it but languages is the game's own.
func WriteTemplate(dir string, others []string) (path string, err error) {
	packs, faults := openAll(append([]string{dir}, others...))
	if faults != nil {
		return "", faults
	}
	p := packs[0]
	if info, err := os.Stat(p.Path); err != nil || !info.IsDir() {
		return "", fmt.Errorf("%s is a zip: unpack it first", dir)
	}
	book, err := rulebook.Compile(packs...)
	if err != nil {
		return "", err
	}
	pot := assets.Template
	if len(p.Things) > 0 {
		var t template.Template
		t.Add(pack.ManifestFile, text.Plural{p.Title}, "title")
		t.Add(pack.ManifestFile, text.Plural{p.About}, "about")
		t.AddPack("", p, book)
		if pot, err = t.Encode(p.Name); err != nil {
			return "", err
		}
	}
	path = filepath.Join(p.Path, language.Folder, p.Name+".pot")
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return "", err
	}
	return path, disk.Write(path, pot)
}
