#version 410 core
// Colours every sprite, glyph and particle, with no branch. Software GL pays for
// each input and each uniform at every pixel, so tint.vert does what it can.

uniform sampler2D atlas;

noperspective in vec3 place; // in the atlas, then the edge's offset
flat in vec4 keep;           // multiplies the texel; then the quad's opacity
flat in vec4 add;            // is added where the texel covers; then the edge's gain

// The pixel before any light, premultiplied.
vec4 sprite() {
    vec4 texel = texture(atlas, place.xy);
    float coverage = clamp(texel.a * add.w + place.z, 0.0, 1.0);
    return vec4(texel.rgb * keep.rgb + coverage * add.rgb, coverage * keep.w);
}
