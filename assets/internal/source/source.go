// Package source reads a folder of SVG sheets and fingerprints it, so that the
// baker and the test for stale baked files agree on what was baked.
package source

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
)

// Sheet is one SVG file.
type Sheet struct {
	Name string
	Text []byte
}

// Read returns the sheets in dir, by name, and a hash of them all. Line endings
// are made uniform, since git may change them on checkout.
func Read(dir string) (sheets []Sheet, hash string, err error) {
	paths, err := filepath.Glob(filepath.Join(dir, "*.svg"))
	if err != nil {
		return nil, "", err
	}
	sum := sha256.New()
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			return nil, "", err
		}
		sheet := Sheet{filepath.Base(path), bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))}
		fmt.Fprintf(sum, "%s %d\n%s", sheet.Name, len(sheet.Text), sheet.Text)
		sheets = append(sheets, sheet)
	}
	return sheets, fmt.Sprintf("%x", sum.Sum(nil)[:12]), nil
}
