// Package disk is how every part of the game handles the files that people
// edit and keep: one way to save them, one to turn them into text, and one to
// watch them.
package disk

import (
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text decodes a file by its byte-order mark. Without one, the bytes stay as
// they are, so they may not be valid UTF-8.
func Text(data []byte) string {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // it replaces what it cannot read
	return string(text)
}
