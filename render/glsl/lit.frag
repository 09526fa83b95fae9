#version 410 core
// Lights a sprite from its corners.

noperspective in vec3 cornerLight;

out vec4 fragment;

vec4 sprite();

void main() {
    fragment = sprite() * vec4(cornerLight, 1.0);
}
