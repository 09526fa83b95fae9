#version 410 core
// Covers the viewport with a turned part of a picture.

uniform vec2 uvShift;    // uv at the centre
uniform vec4 cameraTurn; // how it changes across the viewport, then up it

out vec2 uv;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) - 0.5;
    uv = uvShift + mat2(cameraTurn) * corner;
    gl_Position = vec4(corner * 2.0, 0.0, 1.0);
}
