// Package disk is how every part of the game handles the files that people
// edit and keep: one way to save them, one to turn them into text, and one to
// watch them.
package disk

import (
	"bytes"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text decodes a file by its byte-order mark. Without one, the bytes stay as
// they are, so they may not be valid UTF-8.
func Text(data []byte) string {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // it replaces what it cannot read
	return string(text)
}

// Like encodes text as an earlier file was encoded, going by its byte-order mark alone.
func Like(earlier []byte, text string) []byte {
	for mark, marked := range map[string]encoding.Encoding{
		"\xEF\xBB\xBF": unicode.UTF8BOM,
		"\xFF\xFE":     unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"\xFE\xFF":     unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		if bytes.HasPrefix(earlier, []byte(mark)) {
			text, _ = marked.NewEncoder().String(text) // it replaces what it cannot write
		}
	}
	return []byte(text)
}
