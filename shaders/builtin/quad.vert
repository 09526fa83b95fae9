#version 410 core
// Places what sprite.vert and particles.vert emit. There are no vertex
// attributes: each run of four vertices is the corners of one quad.

// Two texels a picture: its quad; its corners in the atlas and its spread.
uniform usamplerBuffer pictures;
uniform vec2 texelSize;
uniform vec4 view; // field to clip space: scale, then offset
uniform float pixelsPerUnit;

noperspective out vec3 place;
flat out vec4 keep;
flat out vec4 add;

void paint(vec4 color, vec4 tint, out vec3 keep, out vec3 add);

// corner is from 0 to 1 across the picture.
void placeQuad(uint picture, vec2 corner, vec2 pivot, vec2 scale, float angle, float weight, vec4 color, vec4 tint) {
    vec4 quad = uintBitsToFloat(texelFetch(pictures, int(picture) * 2));
    uvec4 region = texelFetch(pictures, int(picture) * 2 + 1);

    vec2 p = (quad.xy + corner * quad.zw) * scale;
    float c = cos(angle), s = sin(angle);
    gl_Position = vec4((pivot + vec2(p.x * c - p.y * s, p.x * s + p.y * c)) * view.xy + view.zw, 0.0, 1.0);

    // A distance field goes from clear to solid across one pixel. An ordinary
    // picture has no spread, and so a gain of 1 and an offset of 0.
    float spread = uintBitsToFloat(region.z);
    float gain = max(spread * abs(scale.y) * pixelsPerUnit, 1.0);
    float offset = min(0.5 - (0.5 - 0.5 * weight) * gain, 0.0);
    place = vec3((vec2(region.xy & 0xffffu) + corner * vec2(region.xy >> 16)) * texelSize, offset);

    // A field is white wherever it covers, so all its colour goes by coverage.
    vec3 kept, added;
    paint(color, tint, kept, added);
    keep = vec4(spread > 0.0 ? vec3(0.0) : kept, color.a);
    add = vec4(spread > 0.0 ? kept + added : added, gain);
}
