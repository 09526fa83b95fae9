#version 410 core
// Lights a sprite at each pixel, and brightens the rim that faces the light. High quality only.

uniform float rimLight = 0.7; // @range 0 3 How brightly an edge catches the light. High quality only

uniform sampler2D atlas;
uniform sampler2D lightMap;

noperspective in vec4 lightPlace; // in the light map; then in the atlas, a step toward the light
flat in vec4 lightShare;          // what the sprite has anyway; then its share of the light map
flat in vec4 pictureBounds;

out vec4 fragment;

vec4 sprite();

void main() {
    vec4 unlit = sprite();
    vec3 light = texture(lightMap, lightPlace.xy).rgb * lightShare.a;
    float rim = max(unlit.a - texture(atlas, clamp(lightPlace.zw, pictureBounds.xy, pictureBounds.zw)).a, 0.0);
    // What is bright already takes less of it, and so keeps its drawing.
    float room = 1.0 - 0.8 * smoothstep(0.25, 0.8, dot(unlit.rgb * lightShare.rgb, vec3(0.3, 0.5, 0.2)));
    fragment = vec4(unlit.rgb * (lightShare.rgb + light * room) + light * (rim * rimLight), unlit.a);
}
