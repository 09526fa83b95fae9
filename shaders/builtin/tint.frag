#version 410 core
// Colours every sprite, glyph and particle. All colours are premultiplied.

uniform float tintStrength = 1.0; // @range 0 1.5 How far a hover or a flash recolours
uniform float tintShading = 0.3;  // @range 0 1 How much of the picture's light and dark shows through
uniform vec3 tintFilter;          // @color #FFFFFF Multiplies every tint

uniform sampler2D atlas;

in vec2 uv;
flat in vec4 color;
flat in vec4 tint;
flat in vec2 edge;

out vec4 fragment;

void main() {
    vec4 texel = clamp(texture(atlas, uv) * edge.x + edge.y, 0.0, 1.0);
    float shade = mix(texel.a, texel.g, tintShading);
    texel.rgb += (tint.rgb * tintFilter * shade - texel.rgb * tint.a) * tintStrength;
    fragment = texel * color;
}
