#version 410 core
// Covers the viewport. uv is 0,0 at the bottom left.

uniform vec2 uvShift;
uniform vec2 uvScale = vec2(1.0); // so that uv can cover more or less than 0 to 1

out vec2 uv;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
    uv = (corner + uvShift) * uvScale;
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}
