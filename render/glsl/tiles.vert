#version 410 core
// Covers the viewport with tiles, leaving out those where the light is too faint to see.

uniform sampler2D lightMap;
uniform ivec2 tiles;

noperspective out vec2 place;
noperspective out vec3 cornerLight;

const float brightestLight = 3.0;
const float faintest = 0.02;

vec3 lightAt(vec2 tile) { return textureLod(lightMap, tile / vec2(tiles), 0.0).rgb * brightestLight; }

void main() {
    int number = gl_VertexID >> 2;
    vec2 tile = vec2(number % tiles.x, number / tiles.x), corner = tile + vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
    vec3 most = max(max(lightAt(tile), lightAt(tile + 1.0)), max(lightAt(tile + vec2(1, 0)), lightAt(tile + vec2(0, 1))));
    place = corner / vec2(tiles);
    cornerLight = lightAt(corner) - faintest;
    gl_Position = vec4(any(greaterThan(most, vec3(faintest))) ? place * 2.0 - 1.0 : vec2(0.0), 0.0, 1.0);
}
