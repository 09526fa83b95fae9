#version 410 core
// Picks the light that blooms, from a small copy of the scene. High quality only.

uniform float bloomThreshold = 0.72; // @range 0 1 How bright a colour must be to bloom
uniform float bloomKnee = 0.25;      // @range 0.01 1 How gently bloom sets in
uniform float bloomStrength = 0.55;  // @range 0 2
uniform vec3 bloomColor;             // @color #FFE9D8 Multiplies the bloom

uniform sampler2D source;
uniform float fade; // eases a change of tier

in vec2 uv;
out vec4 fragment;

void main() {
    vec3 scene = texture(source, uv).rgb;
    float brightness = 0.5 * (dot(scene, vec3(0.3, 0.55, 0.15)) + max(scene.r, max(scene.g, scene.b)));
    float share = smoothstep(bloomThreshold, bloomThreshold + bloomKnee, brightness);
    fragment = vec4(scene * bloomColor * (share * bloomStrength * fade), 0.0);
}
