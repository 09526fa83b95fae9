#version 410 core
// Wraps screen.vert, so that uv can cover more or less than 0 to 1.

uniform vec2 uvScale = vec2(1.0);

out vec2 uv;

void coverViewport();

void main() {
    coverViewport();
    uv *= uvScale;
}
