package shaders

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"

	"duskbloom/shaders/internal/glsl"
)

// migration brings one of the game's own shaders, as a folder or a look from before 1.2.0 has it, up
// to date. It works on what was read: the file is never written to, and each line keeps its number.
type migration struct {
	shipped string // the SHA-256 of the file as those releases wrote it
	isOld   func(code string) bool
	// update changes the code within its lines, and returns any to add after them.
	update func(code string) (changed, added string)
}

var migrations = map[string]migration{
	// It defined emit, which is now the renderer's and calls placeQuad.
	"quad.vert": {
		shipped: "df8553b226ef382563db6015a812446d4919a723884dd473c7c2f15f63e32347",
		isOld:   func(code string) bool { return mentions(code, "emit") && !mentions(code, "placeQuad") },
		update:  func(code string) (string, string) { return renameWord(code, "emit", "placeQuad"), "" },
	},
	// It had no uvScale.
	"screen.vert": {
		shipped: "2c749bb771b81586aaabbb9e52d176601d5c3bbbd03151e598cf1bc786df8fdb",
		isOld:   func(code string) bool { return mentions(code, "main") && !mentions(code, "uvScale") },
		update: func(code string) (string, string) {
			return renameWord(code, "main", "coverViewport"), "uniform vec2 uvScale = vec2(1.0); void main() { coverViewport(); uv *= uvScale; }"
		},
	},
	// Its main wrote the pixel, which sprite now returns.
	"tint.frag": {
		shipped: "95c83d5e5fe25292eb3858689cda6fc4fe8a004abed0f90bf92ff51c9d5bcad8",
		isOld:   regexp.MustCompile(`\bvoid\s+main\s*\(`).MatchString,
		update:  returnThePixel,
	},
}

var fragmentOutput = regexp.MustCompile(`(?:layout\s*\([^)]*\)\s*)?\bout\s+(?:\w+p\s+)?vec4\s+(\w+)\s*;`)

func returnThePixel(code string) (changed, added string) {
	if match := fragmentOutput.FindStringSubmatch(code); match != nil {
		declaration := "vec4 " + match[1] + ";" + strings.Repeat("\n", strings.Count(match[0], "\n"))
		code = renameWord(strings.ReplaceAll(code, match[0], declaration), match[1], "tintedSprite")
		return renameWord(code, "main", "tintSprite"), "vec4 sprite() { tintSprite(); return tintedSprite; }"
	}
	return code, "" // it writes no pixel, and the driver will say that there are two mains
}

// migrated returns the shader that stands as the named one of the game's own, in today's form. One
// that nobody has edited becomes the built-in one.
func migrated(s *glsl.Shader, file string) *glsl.Shader {
	m, has := migrations[file]
	if !has || !m.isOld(s.Code()) {
		return s
	}
	if fmt.Sprintf("%x", sha256.Sum256([]byte(s.Files[s.Name].Content))) == m.shipped {
		return Builtin().core[file]
	}
	return s.Rewritten(m.update(s.Code()))
}

func wordPattern(word string) *regexp.Regexp { return regexp.MustCompile(`\b` + word + `\b`) }

func mentions(code, word string) bool { return wordPattern(word).MatchString(code) }

func renameWord(code, from, to string) string { return wordPattern(from).ReplaceAllString(code, to) }
