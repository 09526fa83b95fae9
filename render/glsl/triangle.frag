#version 410 core
// Fills a triangle.

noperspective in vec4 cornerColor;

out vec4 fragment;

vec4 inLight(vec4 color);

void main() {
    fragment = inLight(cornerColor);
}
