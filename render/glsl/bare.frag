#version 410 core
// Stands in for tint.frag where a driver refuses that.

uniform sampler2D atlas;

noperspective in vec3 place;
flat in vec4 keep, add;

out vec4 fragment;

void main() {
    vec4 texel = texture(atlas, place.xy);
    fragment = vec4(texel.rgb * keep.rgb, 0.0) + clamp(texel.a * add.w + place.z, 0.0, 1.0) * vec4(add.rgb, keep.w);
}
