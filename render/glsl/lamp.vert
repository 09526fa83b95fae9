#version 410 core
// Expands a draw.Light, which is sent as a sprite whose scales are its radius and strength.

uniform usamplerBuffer records;
uniform int first;
uniform vec4 view;
uniform vec4 cameraTurn;
uniform vec2 toLightMap;

noperspective out vec2 offset; // from the centre, in radii
noperspective out vec2 place;  // in the light map
flat out vec2 centre;          // likewise
flat out vec4 lamp;            // its colour times its strength; then its radius

void main() {
    int record = (first + (gl_VertexID >> 2)) * 2;
    vec4 light = uintBitsToFloat(texelFetch(records, record));
    offset = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2.0 - 1.0;
    gl_Position = vec4(mat2(cameraTurn) * ((light.xy + offset * light.z) * view.xy + view.zw), 0.0, 1.0);
    place = gl_Position.xy * toLightMap + 0.5;
    centre = mat2(cameraTurn) * (light.xy * view.xy + view.zw) * toLightMap + 0.5;
    lamp = vec4(unpackUnorm4x8(texelFetch(records, record + 1).y).rgb * light.w, light.z);
}
