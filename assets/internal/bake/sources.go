package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"duskbloom/assets/internal/baked"
)

// thingSheet is the name of the sheet in a thing's folder.
const thingSheet = "sheet.svg"

// sources say which sheets are baked into each group, and whose defs.svg they may refer to.
var sources = map[string]struct {
	defs    string
	folders []string
}{
	"scenery":   {"art/scenery", []string{"art/scenery"}},
	"interface": {"art/interface", []string{"art/interface"}},
	"effects":   {"art/effects", []string{"art/effects"}},
	"cards":     {"art/cards", []string{"art/cards"}},
	"emblems": {"art/cards", []string{
		"packs/base/cards/*", "packs/base/rungs/*", "packs/base/towns/*", "packs/base/prizes/*", "packs/base/callers/*",
		"packs/base/days/*", "packs/base/characters/*",
	}},
	"cast": {"art/cast", []string{
		"art/cast", "packs/base/fixtures/*", "packs/base/meteors/*", "packs/base/bosses/*", "packs/base/plants/*",
		"packs/base/creatures/*", "packs/base/gardeners/*",
	}},
}

// A sheet is one SVG file, cut into its parts.
type sheet struct {
	file, group, name string
	parts             []part
}

func (s sheet) bakedName() string { return s.group + "/" + s.name }

func (s sheet) isBaked(root string) bool {
	manifest, err := baked.Read(os.DirFS(filepath.Join(root, bakedDir)), s.bakedName())
	return err == nil && manifest.Source == hash(s.parts)
}

// hash covers only what the parts refer to, so a change to a defs.svg leaves the other sheets baked.
func hash(parts []part) string {
	sum := sha256.Sum256(fmt.Append(nil, cacheVersion, parts))
	return fmt.Sprintf("%x", sum[:12])
}

// readSheets returns all the sheets of the atlas, given the top of the repository.
func readSheets(root string) (sheets []sheet, err error) {
	for _, group := range baked.Groups {
		source := sources[group.Name]
		for _, folder := range source.folders {
			found, err := readFolder(filepath.Join(root, "assets", folder), filepath.Join(root, "assets", source.defs))
			if err != nil {
				return nil, err
			}
			for _, s := range found {
				if i := slices.IndexFunc(sheets, func(other sheet) bool { return other.name == s.name }); i >= 0 {
					return nil, fmt.Errorf("%s and %s are both called %s", sheets[i].file, s.file, s.name)
				}
				if s.group = group.Name; group.Small {
					s.parts = withSmallCopies(s.parts)
				}
				sheets = append(sheets, s)
			}
		}
	}
	return sheets, nil
}

// readFolder returns the sheets in the folders that match a pattern.
func readFolder(pattern, defsDir string) (sheets []sheet, err error) {
	var shared []block
	defs, err := readText(filepath.Join(defsDir, "defs.svg"))
	if err == nil {
		_, shared, err = splitBlocks(defs)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s/defs.svg: %w", defsDir, err)
	}
	files, err := filepath.Glob(filepath.Join(pattern, "*.svg"))
	for _, file := range files {
		s := sheet{file: file, name: stem(file)}
		switch filepath.Base(file) {
		case "defs.svg":
			continue
		case thingSheet:
			s.name = filepath.Base(filepath.Dir(file))
		}
		text, err := readText(file)
		if err == nil {
			s.parts, err = parseSheet(text, shared)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		sheets = append(sheets, s)
	}
	return sheets, err
}

// readText makes line endings uniform, since git may change them on checkout.
func readText(file string) ([]byte, error) {
	text, err := os.ReadFile(file)
	return bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), err
}

func stem(file string) string { return strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)) }

// withSmallCopies follows each part with a coarser one that has no name, for art.Miniatures.
func withSmallCopies(parts []part) (pairs []part) {
	for _, p := range parts {
		small := p
		small.name, small.scale = "", 0.4*p.scale
		if p.page == "cards" {
			small.page = "tokens" // play shows only these, so the fine ones can stay on disk
		}
		pairs = append(pairs, p, small)
	}
	return pairs
}
