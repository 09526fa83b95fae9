package dialect

import (
	"regexp"
	"slices"
	"strings"

	"duskbloom/shaders/internal/glsl"
)

// lenient allows more implicit conversions where the driver can, as the hosts that foreign shaders were written in do.
const lenient = "#extension GL_ARB_shading_language_420pack : enable\n"

// packing has the functions of WebGL 2 that GLSL 4.10 lacks.
var packing = [...]struct{ name, code string }{
	{"ackHalf2x16", `uint duskbloom_toHalf(float f) {
    uint bits = floatBitsToUint(f), size = bits & 0x7FFFFFFFu;
    uint normal = min((size - 0x38000000u + 0xFFFu + (size >> 13 & 1u)) >> 13, 0x7C00u);
    return bits >> 16 & 0x8000u | (size > 0x7F800000u ? 0x7E00u : size < 0x38800000u ? uint(roundEven(abs(f) * 16777216.0)) : normal);
}
float duskbloom_fromHalf(uint h) {
    uint size = h & 0x7FFFu;
    uint bits = size < 0x400u ? floatBitsToUint(float(size) / 16777216.0) : (size << 13) + (size < 0x7C00u ? 0x38000000u : 0x70000000u);
    return uintBitsToFloat(bits | (h & 0x8000u) << 16);
}
uint packHalf2x16_(vec2 v) { return duskbloom_toHalf(v.x) | duskbloom_toHalf(v.y) << 16; }
vec2 unpackHalf2x16_(uint u) { return vec2(duskbloom_fromHalf(u), duskbloom_fromHalf(u >> 16)); }
`},
	{"ackSnorm2x16", `uint packSnorm2x16_(vec2 v) { uvec2 u = uvec2(ivec2(roundEven(clamp(v, -1.0, 1.0) * 32767.0))); return u.x & 0xFFFFu | u.y << 16; }
vec2 unpackSnorm2x16_(uint u) { return clamp(vec2(ivec2(u << 16, u) >> 16) / 32767.0, -1.0, 1.0); }
`},
}

// ported returns a foreign shader between some more code, as GLSL 4.10 that does what its own host would have done.
func (e *Effect) ported(s *glsl.Shader, before, after string, webGL bool) *glsl.Shader {
	code := s.LiveCode()
	for _, functions := range packing {
		if strings.Contains(code, functions.name) && !strings.Contains(code, "uint p"+functions.name) {
			before = functions.code + before
		}
	}
	zeroed, followed := s.Wrapped(lenient+before, after).Zeroed(webGL)
	if !followed {
		e.warn("the game cannot follow its # directives, so its variables may not start at zero")
	}
	return zeroed
}

var (
	// takenWords are free in WebGL 2, and taken by GLSL 4.10, by a driver or by the renderer.
	takenWords = strings.Fields(`resolution sample patch subroutine filter input output active common partition precise packed row_major buffer shared
		noise1 noise2 noise3 noise4 packHalf2x16 unpackHalf2x16 packSnorm2x16 unpackSnorm2x16`)
	// laterWords have meanings that came after WebGL 1 or 2, and are a shader's own if it declares them.
	laterWords = strings.Fields(`case flat smooth noperspective layout uint texture textureSize round trunc inverse transpose determinant sinh cosh tanh
		fma frexp ldexp bitCount findLSB findMSB bitfieldExtract bitfieldInsert bitfieldReverse packUnorm4x8 packSnorm4x8 unpackUnorm4x8 unpackSnorm4x8`)
	// declared matches a name after a type, or later in a list of variables.
	declared = regexp.MustCompile(`\b(?:float|int|bool|[bi]?vec[234]|mat[234]|sampler2D)\s+(\w+)|,\s*(\w+)\s*[=;]`)
)

// foreignNames returns what to call the words in a shader that GLSL 4.10 lacks or has taken. Its host may declare some more.
func foreignNames(s *glsl.Shader, alsoDeclared ...string) map[string]string {
	names := map[string]string{
		"gl_FragColor": "duskbloom_fragment", "texture2D": "texture", "texture2DLod": "textureLod", "texture2DLodEXT": "textureLod", "textureCube": "texture",
	}
	for _, match := range declared.FindAllStringSubmatch(s.LiveCode(), -1) {
		alsoDeclared = append(alsoDeclared, match[1]+match[2])
	}
	for _, word := range alsoDeclared {
		if delete(names, word); slices.Contains(laterWords, word) {
			names[word] = word + "_"
		}
	}
	for _, word := range takenWords {
		names[word] = word + "_"
	}
	return names
}

// mentions counts the times that a name stands in some code.
func mentions(code, name string) int {
	return len(regexp.MustCompile(`\b`+regexp.QuoteMeta(name)+`\b`).FindAllStringIndex(code, -1))
}
