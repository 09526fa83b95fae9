#version 410 core
// Hot air that rises from the city, and bends the light behind it.

#include "noise.glsl"

uniform float strength = 3.0; // @range 0 12 How far the picture bends, in field units
uniform float grain = 26.0;   // @range 6 120 The size of a ripple
uniform float rise = 45.0;    // @range 0 200 How fast the ripples climb
uniform float level = 440.0;  // @range 0 720 Where the air is hottest, from the top
uniform float reach = 130.0;  // @range 20 720 How far above that it is felt

uniform sampler2D source;
uniform vec2 field;
uniform float time;

in vec2 uv;
out vec4 fragment;

void main() {
    vec2 at = vec2(uv.x, 1.0 - uv.y) * field;
    // It dies away quickly below its level, which leaves the garden sharp.
    float above = (level - at.y) / (at.y < level ? reach : 0.5 * reach);
    vec2 p = (at + vec2(0.0, rise * time)) / (grain * vec2(1.4, 0.6));
    vec2 bend = vec2(valueNoise(p), valueNoise(p * 1.3 + vec2(31.7, 0.4 * time))) * 2.0 - 1.0;
    fragment = vec4(texture(source, uv + bend * strength * exp(-above * above) / field).rgb, 1.0);
}
