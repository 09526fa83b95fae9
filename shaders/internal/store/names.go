package store

import (
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// HasExtension reports whether a name ends in one of some extensions, in either case.
func HasExtension(name string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(name)))
}

// IsImage reports whether a file's name is that of a texture. A .bin is one of Shadertoy's volumes.
func IsImage(name string) bool { return HasExtension(name, ".png", ".jpg", ".jpeg", ".bin") }

// IsShader reports whether a file's name is that of a sky or an effect.
func IsShader(name string) bool {
	return HasExtension(name, ".frag", ".fs", ".glsl", ".isf", ".fsh", ".shadertoy")
}

// Stem returns a file's name without its folder or its extension.
func Stem(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }

var addedName = regexp.MustCompile(`^added(-\d+)?/[^/]+$`)

// IsAdded reports whether a name is one that [AddedName] gives.
func IsAdded(name string) bool { return addedName.MatchString(name) }

// AddedName returns the nth name, from 1, that a file picked from anywhere on disk could have.
func AddedName(picked string, n int) string {
	base := strings.ToValidUTF8(filepath.Base(picked), "\uFFFD")
	if n == 1 {
		return "added/" + base
	}
	return fmt.Sprintf("added-%d/%s", n, base)
}

// InPlaceOf reports whether a name is that of a shader, or of a file in its place.
func InPlaceOf(shader, name string) bool {
	return name == shader || strings.HasPrefix(name, shader+"/")
}
