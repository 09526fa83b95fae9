#version 410 core
// Covers the viewport. uv is 0,0 at the bottom left.

uniform vec2 uvShift;

out vec2 uv;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
    uv = corner + uvShift;
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}
