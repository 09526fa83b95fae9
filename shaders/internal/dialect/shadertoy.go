package dialect

import (
	"fmt"
	"image"
	"math/rand/v2"
	"strings"
	"sync"

	"duskbloom/shaders/internal/glsl"
	"duskbloom/shaders/internal/tunable"
)

const shadertoyPrelude = lenient + `#define HW_PERFORMANCE 0
uniform vec2 resolution;
uniform float iTime, iTimeDelta;
uniform int iFrame;
uniform vec4 iDate, duskbloom_mouse;
uniform sampler2D iChannel0, iChannel1, iChannel2, iChannel3;
#define iResolution vec3(resolution, 1.0)
#define iMouse (duskbloom_mouse * resolution.xyxy)
#define iGlobalTime iTime
#define iFrameRate (1.0 / max(iTimeDelta, 1e-3))
#define iSampleRate 44100.0
#define iChannelTime float[4](iTime, iTime, iTime, iTime)
#define iChannelResolution vec3[4](vec3(textureSize(iChannel0, 0), 1), vec3(textureSize(iChannel1, 0), 1), vec3(textureSize(iChannel2, 0), 1), vec3(textureSize(iChannel3, 0), 1))
out vec4 duskbloom_fragment;`

// Shadertoy shows the colour whatever its alpha.
const shadertoyMain = `void main() {
    vec4 colour = vec4(0.0, 0.0, 0.0, 1.0);
    mainImage(colour, gl_FragCoord.xy);
    duskbloom_fragment = vec4(colour.rgb, 1.0);
}`

func isShadertoy(s *glsl.Shader) bool {
	code := s.LiveCode()
	return mainImage.MatchString(code) && !ownMain.MatchString(code)
}

// translateShadertoy wraps a mainImage. In an effect iChannel0 is the picture; the other channels are noise until they are given a texture.
func translateShadertoy(e *Effect, s *glsl.Shader, asSky bool) {
	code := s.LiveCode()
	for i := range 4 {
		switch channel := fmt.Sprint("iChannel", i); {
		case !strings.Contains(code, channel):
		case i == 0 && !asSky:
			e.Filter, e.Either, e.pictures = true, true, []string{channel}
		default:
			s.Tunables = append(s.Tunables, tunable.Tunable{Name: channel, File: s.Name, Kind: tunable.Texture, Help: "Noise, unless it is given a file"})
		}
	}
	s.Rename(foreignNames)
	e.Fragment = s.Wrapped(shadertoyPrelude, shadertoyMain)
	e.addPass(toPicture)
}

var noise = sync.OnceValue(func() *image.RGBA {
	pixels := image.NewRGBA(image.Rect(0, 0, 256, 256))
	_, _ = rand.NewChaCha8([32]byte{}).Read(pixels.Pix) // it never fails
	return pixels
})
