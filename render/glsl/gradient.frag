#version 410 core
// Stands in for sky.frag where a driver refuses that. It takes the day's colours.

uniform vec3 zenith, midSky, lowSky, landColor;

in vec2 uv;
out vec4 fragment;

void main() {
    vec3 sky = mix(lowSky, mix(midSky, zenith, smoothstep(0.55, 1.0, uv.y)), smoothstep(0.35, 0.6, uv.y));
    fragment = vec4(mix(landColor, sky, smoothstep(0.25, 0.35, uv.y)), 1.0);
}
