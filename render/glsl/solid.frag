#version 410 core
// Stands in for tint.frag on a plain rectangle, whose every texel is white.

flat in vec4 keep, add;

out vec4 fragment;

void main() {
    fragment = vec4(keep.rgb + add.rgb, keep.w);
}
