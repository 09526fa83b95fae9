package store

import (
	"encoding/binary"
	"slices"
	"strings"
)

const pngMark, jpegMark = "\x89PNG\r\n\x1a\n", "\xff\xd8"

// withoutMetadata returns an image with only the parts that make its pixels. The rest, such as where
// a photograph was taken, should not travel in a look. One that is not whole is left for the decoder to refuse.
func withoutMetadata(file string) string {
	mark, next := pngMark, nextChunk
	if strings.HasPrefix(file, jpegMark) {
		mark, next = jpegMark, nextSegment
	}
	rest, known := strings.CutPrefix(file, mark)
	kept := []string{mark}
	for known {
		size, needed, last := next(rest)
		if size <= 0 || size > len(rest) {
			break
		}
		if needed {
			kept = append(kept, rest[:size])
		}
		if rest = rest[size:]; last {
			return strings.Join(kept, "")
		}
	}
	return file
}

// nextChunk measures a part of a PNG: a length, a name, the data and a checksum.
func nextChunk(rest string) (size int, needed, last bool) {
	if len(rest) < 8 {
		return 0, false, false
	}
	name := rest[4:8]
	return 12 + int(binary.BigEndian.Uint32([]byte(rest[:4]))), slices.Contains([]string{"IHDR", "PLTE", "tRNS", "IDAT", "IEND"}, name), name == "IEND"
}

// nextSegment measures a part of a JPEG: a marker with its length and data, or a stretch of a scan.
func nextSegment(rest string) (size int, needed, last bool) {
	const firstRestart, end, jfif, adobe, comment = 0xd0, 0xd9, 0xe0, 0xee, 0xfe
	if len(rest) < 2 {
		return 0, false, false
	}
	switch marker := rest[1]; {
	case rest[0] != 0xff:
		return strings.IndexByte(rest, 0xff), true, false
	case marker == 0xff: // padding
		return 1, false, false
	case marker == 0 || marker >= firstRestart && marker <= end:
		return 2, true, marker == end
	case len(rest) < 4:
		return 0, false, false
	default:
		extra := marker == comment || marker&0xf0 == jfif && marker != jfif && marker != adobe
		return 2 + int(binary.BigEndian.Uint16([]byte(rest[2:4]))), !extra, false
	}
}
