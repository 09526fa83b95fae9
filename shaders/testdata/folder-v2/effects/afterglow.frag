#version 410 core
// A long exposure: whatever is bright leaves a trail that drifts, and cools as it fades.

uniform float linger = 0.45;   // @range 0.02 3 The seconds in which a trail fades to a third
uniform float threshold = 0.6; // @range 0 1 How bright a thing must be to leave one
uniform vec2 drift;            // @range -200 200 In field units a second
uniform vec3 cooling;          // @color #FFB8E8 What a trail is multiplied by as it fades

uniform sampler2D trail; // @pass 0.5 float keep
uniform sampler2D source;
uniform vec2 field;
uniform float delta;

in vec2 uv;
out vec4 fragment;

void main() {
    vec3 now = texture(source, uv).rgb;
#if PASS == 0
    vec3 old = texture(trail, uv + drift * vec2(-delta, delta) / field).rgb;
    old *= pow(max(cooling, 0.01) / 2.718, vec3(delta / linger));
    fragment = vec4(max(old, now * smoothstep(threshold, threshold + 0.2, max(now.r, max(now.g, now.b)))), 1.0);
#else
    // The trail is coarse, so it shows only where it is clearly the brighter, which keeps still edges sharp.
    vec3 extra = max(texture(trail, uv).rgb - now, 0.0);
    fragment = vec4(now + 0.8 * extra * smoothstep(0.0, 0.3, dot(extra, vec3(1.0))), 1.0);
#endif
}
