#version 410 core
// Puts the kept backdrop, and the bloom, on the screen. Software GL has a fast
// path for a shader that does nothing but this.

uniform sampler2D source;

in vec2 uv;
out vec4 fragment;

void main() {
    fragment = texture(source, uv);
}
