package mods

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/text"
)

// starter has NAME and TITLE, in its folders' names and its files, where the new pack's go.
//
//go:embed starter
var starter embed.FS

// WriteStarter writes a small working pack into a folder that is new or empty, and returns the pack's name.
func WriteStarter(dir string) (name string, err error) {
	if err := checkEmpty(dir); err != nil {
		return "", err
	}
	name = nameAfter(filepath.Base(dir))
	named := strings.NewReplacer("NAME", name, "TITLE", text.Capital(strings.ReplaceAll(name, "-", " ")))
	return name, fs.WalkDir(starter, "starter", func(from string, entry fs.DirEntry, _ error) error {
		to := filepath.Join(dir, named.Replace(strings.TrimPrefix(from, "starter")))
		if entry.IsDir() {
			return os.MkdirAll(to, 0o755)
		}
		data, _ := starter.ReadFile(from) // it is built in
		if path.Ext(from) == ".toml" {
			data = []byte(named.Replace(string(data)))
		}
		f, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if err != nil {
			return err
		}
		_, err = f.Write(data)
		return errors.Join(err, f.Close())
	})
}

func checkEmpty(dir string) error {
	if entries, err := os.ReadDir(dir); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s is in the way, and is left as it is: name a new folder (%w)", dir, err)
	} else if len(entries) > 0 {
		return fmt.Errorf("%s has files in it, and is left as it is: name a new folder", dir)
	}
	return nil
}

var nameWord = regexp.MustCompile(`[a-z0-9]+`)

// nameAfter makes a pack's name of a folder's, short enough for the starter's things to be named after it.
func nameAfter(folder string) string {
	const most = 24
	bare := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(folder))
	name := strings.Join(nameWord.FindAllString(bare, -1), "-")
	if name == "" {
		name = "my-pack"
	} else if name[0] < 'a' || name == pack.Base().Name {
		name = "my-" + name
	}
	return strings.TrimRight(name[:min(len(name), most)], "-")
}
