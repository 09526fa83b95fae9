#version 410 core
// Places a triangle's corner, which is sent as a sprite.

uniform usamplerBuffer records;
uniform int first;
uniform vec4 view;
uniform vec4 cameraTurn;
uniform vec2 toLightMap;
uniform vec3 ambient;

noperspective out vec4 cornerColor;
noperspective out vec4 lightPlace;
flat out vec4 lightShare;

const float brightestLight = 3.0;

uvec4 look(int corner) { return texelFetch(records, (first + corner) * 2 + 1); }

void main() {
    vec2 at = uintBitsToFloat(texelFetch(records, (first + gl_VertexID) * 2).xy);
    gl_Position = vec4(mat2(cameraTurn) * (at * view.xy + view.zw), 0.0, 1.0);
    lightPlace = vec4(gl_Position.xy * toLightMap + 0.5, 0.0, 0.0);

    uvec4 own = look(gl_VertexID);
    vec4 color = unpackUnorm4x8(own.y), tint = unpackUnorm4x8(own.z);
    cornerColor = vec4(color.rgb * (1.0 - tint.a + tint.rgb), color.a);

    // It glows if it has a weight, or if all three corners are additive.
    int lead = gl_VertexID / 3 * 3;
    bool glows = (own.w & 0xff0000u) != 0u || (look(lead).y | look(lead + 1).y | look(lead + 2).y) >> 24 == 0u;
    lightShare = glows ? vec4(1.0, 1.0, 1.0, 0.0) : vec4(ambient, brightestLight);
#ifdef BLOCKERS
    if (glows) cornerColor = vec4(0.0);
#endif
}
