#version 410 core
// Spreads the bloom along one axis: a nine-texel Gaussian in five bilinear reads.

uniform float bloomRadius = 1.0; // @range 0 2 How far the bloom spreads

uniform sampler2D source;
uniform vec2 axis; // this pass's stride, in uv

in vec2 uv;
out vec4 fragment;

void main() {
    vec2 near = axis * bloomRadius * 1.45, far = axis * bloomRadius * 3.4;
    fragment = 0.18 * texture(source, uv)
             + 0.28 * (texture(source, uv - near) + texture(source, uv + near))
             + 0.13 * (texture(source, uv - far) + texture(source, uv + far));
}
