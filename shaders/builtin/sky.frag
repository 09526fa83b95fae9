#version 410 core
// The sky at a double sunset. Places are in field units, y down.

uniform vec3 zenith;                           // @color #120E30
uniform vec3 midSky;                           // @color #7A3578
uniform vec3 horizon;                          // @color #FBB07A
uniform vec3 warmSunColor;                     // @color #FFD98A
uniform vec2 warmSun = vec2(300.0, 300.0);     // @point Where the large sun starts
uniform float warmSunRadius = 66.0;            // @range 10 160
uniform vec3 coolSunColor;                     // @color #8FF0E8
uniform vec2 coolSun = vec2(935.0, 260.0);     // @point Where the small sun starts
uniform float coolSunRadius = 27.0;            // @range 5 100
uniform float sunDrop = 200.0;                 // @range 0 400 How far the suns sink in a day
uniform float sunGlow = 0.5;                   // @range 0 2

// Set by the renderer. It also offers float day and float clock (seconds).
uniform vec2 field;
uniform float pixelsPerUnit;
uniform float hour; // 0 to 1

in vec2 uv;
out vec4 fragment;

vec3 withSun(vec3 sky, vec2 at, vec2 start, float radius, vec3 light) {
    float beyond = distance(at, start + vec2(0.0, sunDrop * hour)) - radius;
    sky += light * sunGlow * exp(-max(beyond, 0.0) / (radius + 20.0)) * (1.0 - 0.5 * sky);
    return mix(sky, mix(light, vec3(1.0), 0.4), clamp(0.5 - beyond * pixelsPerUnit, 0.0, 1.0));
}

void main() {
    vec2 at = vec2(uv.x, 1.0 - uv.y) * field;
    float depth = at.y / field.y - 0.12 * hour;
    vec3 sky = mix(mix(zenith, midSky, smoothstep(-0.1, 0.42, depth)), horizon, smoothstep(0.32, 0.7, depth));
    sky = withSun(sky, at, warmSun, warmSunRadius, warmSunColor);
    sky = withSun(sky, at, coolSun, coolSunRadius, coolSunColor);
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    fragment = vec4(sky + dither / 255.0, 1.0);
}
