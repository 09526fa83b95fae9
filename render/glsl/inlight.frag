#version 410 core
// For a batch's own shader to call, and for triangles.

uniform sampler2D lightMap;
uniform float layerIsLit; // 1 or 0

noperspective in vec4 lightPlace;
flat in vec4 lightShare;

vec4 inLight(vec4 color) {
    return vec4(color.rgb * (lightShare.rgb + texture(lightMap, lightPlace.xy).rgb * (lightShare.a * layerIsLit)), color.a);
}
