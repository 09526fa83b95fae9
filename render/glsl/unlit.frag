#version 410 core
// Draws a sprite in its own colours.

out vec4 fragment;

vec4 sprite();

void main() {
    fragment = sprite();
}
