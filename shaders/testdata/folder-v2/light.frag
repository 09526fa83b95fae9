#version 410 core
// Adds one light to the light map, a small picture of all the light in view.

uniform float lightStrength = 1.0; // @range 0 3 Multiplies every light
uniform float lightFocus = 0.5;    // @range 0 1 How closely a light keeps to its centre
uniform float lightCrowding = 1.0; // @range 0 1 How far a light takes the place of others, so that many do not burn to white
uniform float shadowDepth = 1.0;   // @range 0 3 How much light a thing blocks. High quality only

uniform sampler2D source; // what blocks light, in its alpha

noperspective in vec2 offset; // from the centre, in radii
noperspective in vec2 place;  // in the light map
flat in vec2 centre;          // likewise
flat in vec4 lamp;            // its colour times its strength; then its radius

out vec4 fragment;

const float brightestLight = 3.0;

// The share of the light that gets here. Whatever stands in the way is out of its
// own shadow, for the most part, since it also faces the viewer.
float unblocked() {
    const int steps = 10;
    float jitter = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))), blocked = 0.0;
    for (int i = 0; i < steps; i++) {
        blocked += texture(source, mix(place, centre, 0.9 * (float(i) + jitter) / float(steps))).a;
    }
    float thickness = blocked / float(steps) * length(offset) * lamp.w;
    return mix(exp(-thickness * shadowDepth / 24.0), 1.0, 0.75 * texture(source, place).a);
}

void main() {
    float near = max(1.0 - dot(offset, offset), 0.0);
    float share = near * near * mix(1.0, near * near, lightFocus);
#ifdef SHADOWS
    share *= unblocked();
#endif
    fragment = vec4(lamp.rgb * (share * lightStrength / brightestLight), share * lightCrowding * min(max(lamp.r, max(lamp.g, lamp.b)), 1.0));
}
