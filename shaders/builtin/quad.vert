#version 410 core
// Linked with sprite.vert and with particles.vert. There are no vertex
// attributes: each run of four vertices is the corners of one quad.

// Two texels a picture: its quad; its corners in the atlas and its spread.
uniform usamplerBuffer pictures;
uniform vec2 texelSize;
uniform vec4 view; // field to clip space: scale, then offset
uniform float pixelsPerUnit;

out vec2 uv;
flat out vec4 color;
flat out vec4 tint;
flat out vec2 edge; // gain and offset that sharpen a distance field

// corner is from 0 to 1 across the picture.
void place(uint picture, vec2 corner, vec2 pivot, vec2 scale, float angle, float weight, vec4 quadColor, vec4 quadTint) {
    vec4 quad = uintBitsToFloat(texelFetch(pictures, int(picture) * 2));
    uvec4 region = texelFetch(pictures, int(picture) * 2 + 1);

    vec2 p = (quad.xy + corner * quad.zw) * scale;
    float c = cos(angle), s = sin(angle);
    gl_Position = vec4((pivot + vec2(p.x * c - p.y * s, p.x * s + p.y * c)) * view.xy + view.zw, 0.0, 1.0);

    uv = (vec2(region.xy & 0xffffu) + corner * vec2(region.xy >> 16)) * texelSize;
    color = quadColor;
    tint = quadTint;

    // A field goes from clear to solid across one pixel. An ordinary picture has
    // no spread, and so a gain of 1 and an offset of 0.
    float level = 0.5 - 0.5 * weight;
    float gain = max(uintBitsToFloat(region.z) * abs(scale.y) * pixelsPerUnit, 1.0);
    edge = vec2(gain, min(0.5 - level * gain, 0.0));
}
