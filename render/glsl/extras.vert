#version 410 core
// Emits a quad with all that a plain sprite does without. The linker drops
// whatever the fragment shader does not ask for.

uniform usamplerBuffer pictures;
uniform sampler2D lightMap;
uniform vec2 texelSize;
uniform vec4 view;
uniform vec4 cameraTurn; // a matrix, in clip space
uniform vec2 toLightMap; // from clip space, about the centre
uniform vec3 ambient;
uniform vec2 shear;      // in clip space: x grows by shear.x for each unit that y is above shear.y

out vec2 uv;
flat out vec4 pictureBounds;       // in the atlas
noperspective out vec3 cornerLight;
noperspective out vec4 lightPlace; // in the light map; then in the atlas, a step toward the light
flat out vec4 lightShare;          // what the sprite has anyway; then its share of the light map

const float brightestLight = 3.0;
const float rimWidth = 2.2; // in field units

void placeQuad(uint picture, vec2 corner, vec2 pivot, vec2 scale, float angle, float weight, vec4 color, vec4 tint);

vec3 lightAt(vec2 place) { return textureLod(lightMap, place, 0.0).rgb; }

// The way in which the light grows, in field units, and no longer than 1.
vec2 towardLight(vec2 place) {
    vec2 across = 14.0 * view.x * cameraTurn.xy * toLightMap, down = 14.0 * view.y * cameraTurn.zw * toLightMap;
    vec2 slope = vec2(dot(lightAt(place + across) - lightAt(place - across), vec3(1.0)), dot(lightAt(place + down) - lightAt(place - down), vec3(1.0)));
    return slope / (length(slope) + 0.01);
}

void emit(uint picture, vec2 corner, vec2 pivot, vec2 scale, float angle, float weight, vec4 color, vec4 tint) {
    placeQuad(picture, corner, pivot, scale, angle, weight, color, tint);
    gl_Position.x += shear.x * (gl_Position.y - shear.y);
    gl_Position.xy = mat2(cameraTurn) * gl_Position.xy;

    vec2 size = uintBitsToFloat(texelFetch(pictures, int(picture) * 2).zw) * scale;
    uvec4 region = texelFetch(pictures, int(picture) * 2 + 1);
    vec2 origin = vec2(region.xy & 0xffffu) * texelSize, extent = vec2(region.xy >> 16) * texelSize;
    uv = vec2(corner.x, 1.0 - corner.y);
    pictureBounds = vec4(origin, origin + extent);

    bool glows = weight != 0.0 || color.a == 0.0;
    vec2 place = gl_Position.xy * toLightMap + 0.5;
    vec4 share = glows ? vec4(1.0, 1.0, 1.0, 0.0) : vec4(ambient, brightestLight);
    lightShare = share;
    cornerLight = share.rgb + share.a * lightAt(place);

    // Something small is a link of a stem, whose ends would show as stripes.
    vec2 toward = towardLight(place) * rimWidth * smoothstep(26.0, 36.0, max(abs(size.x), abs(size.y)));
    float c = cos(angle), s = sin(angle);
    toward = vec2(toward.x * c + toward.y * s, toward.y * c - toward.x * s) * size / max(size * size, 1.0);
    lightPlace = vec4(place, origin + (corner + toward) * extent);
#ifdef BLOCKERS
    if (glows) gl_Position = vec4(0.0, 0.0, 0.0, 1.0);
#endif
}
