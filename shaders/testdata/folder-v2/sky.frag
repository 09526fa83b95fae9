#version 410 core
// The sky at a double sunset, and the lake that lies under it. Places are in
// field units, y down. Software GL runs both sides of every branch, so each
// pixel pays for everything here, and effects that never meet share their noise.
// The ridges, the city and the heaped clouds take their colours from these values too.

uniform vec3 zenith;                        // @color #120E30
uniform vec3 highSky;                       // @color #2E1C5A
uniform vec3 midSky;                        // @color #7A3578
uniform vec3 lowSky;                        // @color #D46A7C
uniform vec3 horizon;                       // @color #FBB07A
uniform vec3 hazeColor;                     // @color #B85888 What distance turns the ridges into
uniform vec3 landColor;                     // @color #2A1A50 The nearest ridge and the lake

uniform vec3 warmSunColor;                  // @color #FFD98A
uniform vec2 warmSun = vec2(300.0, 296.0);  // @point Where the large sun starts
uniform float warmSunRadius = 66.0;         // @range 10 160
uniform vec3 coolSunColor;                  // @color #8FF0E8
uniform vec2 coolSun = vec2(950.0, 272.0);  // @point Where the small sun starts
uniform float coolSunRadius = 25.0;         // @range 5 100
uniform float sunDrop = 156.0;              // @range 0 400 How far the suns sink in a day
uniform float sunGlow = 0.6;                // @range 0 2
uniform float sunRays = 0.4;                // @range 0 2
uniform float eclipse = 0.0;                // @range 0 1 How much of the large sun a moon hides

uniform float cloudCover = 0.55;            // @range 0 1
uniform vec3 cloudLight;                    // @color #FF9C8C Their undersides
uniform vec3 cloudShade;                    // @color #6A2F78
uniform float cirrus = 0.6;                 // @range 0 2 High, thin cloud
uniform vec2 wispSize = vec2(330.0, 44.0);  // @range 20 600 Of thin cloud, and of the galaxy's dust

uniform float starLight = 1.0;              // @range 0 2
uniform float galaxy = 0.15;                // @range 0 2
uniform float aurora = 0.0;                 // @range 0 2
uniform vec3 veilColor;                     // @color #9A6AE0 Of the galaxy and the aurora

uniform vec2 planet = vec2(1090.0, 166.0);  // @point
uniform float planetRadius = 54.0;          // @range 5 200
uniform float planetTilt = -0.32;           // @range -2 2 The slope of its ring
uniform vec3 planetColor;                   // @color #D88AA8
uniform float lakeShine = 1.0;              // @range 0 3

// Set by the renderer.
uniform vec2 field;
uniform float pixelsPerUnit;
uniform float day;
uniform float hour;  // 0 to 1 as the suns set, and on to 2 as night falls
uniform float clock; // seconds

in vec2 uv;
out vec4 fragment;

// These are in package scenery too.
const float shore = 545.0;
const vec3 nightfall = vec3(0.55, 0.525, 0.72);
const vec3 midnight = vec3(0.3, 0.4, 0.66);
const float mirrorSquash = 0.25;
float night() { return smoothstep(0.25, 1.0, hour); }
float deepNight() { return smoothstep(1.0, 2.0, hour); }

float unit(float x) { return clamp(x, 0.0, 1.0); }

// How much of a pixel lies inside an edge, given its distance inside.
float inside(float distanceIn) { return unit(0.5 + distanceIn * pixelsPerUnit); }

// Adds light without ever clipping to white.
vec3 lighten(vec3 sky, vec3 light) { return sky + min(light, 1.0) * (1.0 - sky); }

vec3 hash3(vec2 cell) {
    vec3 p = fract(cell.xyx * vec3(0.1031, 0.1030, 0.0973));
    p += dot(p, p.yxz + 33.33);
    return fract((p.xxy + p.yzz) * p.zyx);
}

float noise(vec2 p) {
    vec2 cell = floor(p), f = p - cell;
    f *= f * (3.0 - 2.0 * f);
    vec4 h = fract((cell.x + vec4(0, 1, 0, 1)) * 0.3183099 + (cell.y + vec4(0, 0, 1, 1)) * 0.1467);
    h = fract(h * (h * 61.7 + 17.3));
    vec2 rows = mix(h.xz, h.yw, f.x);
    return mix(rows.x, rows.y, f.y);
}

vec3 gradient(float y) {
    float depth = y / 440.0 - 0.13 * min(hour, 1.0) + 0.3 * deepNight();
    vec3 sky = mix(zenith, highSky, smoothstep(-0.15, 0.38, depth));
    sky = mix(sky, midSky, smoothstep(0.2, 0.68, depth));
    sky = mix(sky, lowSky, smoothstep(0.5, 0.86, depth));
    sky = mix(sky, horizon, smoothstep(0.68, 1.0, depth));
    sky = mix(sky, vec3(0.01, 0.015, 0.05) + vec3(0.2, 0.24, 0.56) * dot(sky, vec3(0.5, 0.3, 0.3)), 0.88 * deepNight());
    return sky * mix(vec3(1.0), nightfall, 0.75 * night() * unit(1.5 - 1.5 * depth));
}

// At most one star to a cell; the brightest have spikes. Crowding brings out the faint ones.
float stars(vec2 at, float crowding) {
    const float size = 17.0;
    vec3 h = hash3(floor(at / size) + 31.0 * day);
    vec2 d = abs(fract(at / size) - 0.3 - 0.4 * h.xy) * size;
    float rank = unit(h.z * 2.8 - 1.8);
    float bright = rank * rank * rank * rank;
    float core = unit(0.5 + (0.35 + 0.6 * bright - length(d)) * min(pixelsPerUnit, 2.0));
    float spikes = unit(1.0 - max(d.x, d.y) / 5.0) * unit(0.7 - min(d.x, d.y)) * unit(bright * 8.0 - 7.0);
    float twinkle = 0.6 + 0.8 * abs(fract(clock * 0.17 + h.x * 9.0) - 0.5);
    return (core * (0.3 * rank + 0.7 * bright + crowding * h.z * h.z) + spikes) * twinkle;
}

vec3 withPlanet(vec3 sky, vec3 starry, vec2 at, float streaks) {
    vec2 axis = normalize(vec2(1.0, planetTilt)), p = (at - planet) / planetRadius;
    vec2 q = vec2(dot(p, axis), dot(p, vec2(-axis.y, axis.x)));
    float r = length(p), z = sqrt(max(1.0 - r * r, 0.0)), globe = inside((1.0 - r) * planetRadius);
    float facing = dot(p, vec2(planet.x > warmSun.x ? -0.88 : 0.88, 0.47)), lit = smoothstep(-0.35, 0.95, facing * 0.95 + z * 0.12);
    float latitude = q.y - 0.26 * z + 0.05 * streaks;
    float belts = 0.66 + 0.7 * abs(fract(latitude * 2.3) - 0.5) * abs(fract(latitude * 3.7) * 2.0 - 1.0) + 0.2 * latitude;
    float limb = 1.0 - z;
    vec3 body = lighten(sky * 0.86, planetColor * (lit * belts * 0.8 + 0.1 * belts + 0.3 * limb * limb * limb * unit(0.4 + facing)));

    // The ring passes before the globe's lower half, and through its shadow.
    vec2 flattened = q * vec2(1.0, 3.9);
    float orbit = length(flattened);
    float perUnit = planetRadius * orbit / max(length(flattened * vec2(1.0, 3.9)), 1e-4);
    float ring = inside((0.42 - abs(orbit - 1.74)) * perUnit) * (1.0 - 0.85 * inside((0.04 - abs(orbit - 1.87)) * perUnit));
    ring *= (0.3 + 0.4 * unit(1.0 - abs(orbit - 1.72) * 2.2)) * (1.0 - globe * step(q.y, 0.0));
    ring *= 1.0 - 0.75 * unit(-0.2 - 1.1 * facing) * unit(0.5 - flattened.y);
    return mix(mix(starry, body, globe), lighten(sky, mix(planetColor, warmSunColor, 0.3) * 0.85), ring);
}

// A glow falls off for ever, so it has no edge to be seen.
float glow(float beyond, float reach) {
    float d = 1.0 + max(beyond, 0.0) / reach;
    return 1.0 / (d * d);
}

vec3 lake(vec2 at, vec3 mirrored, float ripples, vec2 warm, vec2 cool) {
    float near = unit((at.y - shore) / 80.0);
    vec3 dim = mix(vec3(1.0), nightfall, night()) * mix(vec3(1.0), midnight, deepNight());
    vec3 water = mix(landColor * mix(vec3(1.0), dim, 0.5), mix(hazeColor, midSky, 0.65) * dim, 0.24 + 0.14 * ripples + 0.12 * near);
    water = mix(water, mirrored, (0.26 + 0.2 * ripples) * smoothstep(0.2, 0.55, near + 0.2 * ripples - 0.1) * min(lakeShine, 2.0)); // the ridges hide it by the shore
    vec2 off = (at.x - vec2(warm.x, cool.x)) / (vec2(warmSunRadius, coolSunRadius + 10.0) * (0.8 + 0.7 * near));
    vec2 path = 1.0 / (1.0 + off * off);
    path *= path;
    vec2 glitter = path * (0.1 + 0.2 * smoothstep(0.85, 0.95, ripples + 0.35 * path)) * lakeShine * (1.0 - 0.6 * night()) * (1.0 - deepNight());
    return lighten(water, mix(warmSunColor, lowSky, 0.45) * glitter.x + coolSunColor * glitter.y * 0.5);
}

void main() {
    vec2 place = vec2(uv.x, 1.0 - uv.y) * field, at = place;
    vec2 warm = warmSun + vec2(0.0, sunDrop * hour), cool = coolSun + vec2(0.0, sunDrop * hour);
    bool water = at.y > shore;

    vec2 p = water ? vec2(at.x / 34.0, at.y / 2.6 - clock * 0.25)
                   : vec2(at.x - clock + 2300.0 * day, at.y + 0.1 * at.x) / wispSize;
    float broad = noise(p), fine = noise(p * vec2(2.7, 3.9) + 1.5 * broad);
    float streaks = 0.6 * broad + 0.4 * fine;
    if (water) at = vec2(at.x + 50.0 * (streaks - 0.5), shore - (at.y - shore) / mirrorSquash + 40.0 * (fine - 0.5));

    // Whatever is bright keeps out of the top strip, where the score is written.
    float belowHud = smoothstep(40.0, 130.0, at.y);
    float dark = (1.0 - smoothstep(40.0, 300.0 + 130.0 * hour, at.y)) * (0.65 + 0.55 * night());
    vec3 sky = gradient(at.y);

    float across = (at.y - 330.0 + 0.23 * at.x) / 78.0;
    float milk = max(galaxy, deepNight()) * dark / (1.0 + across * across * (1.0 + across * across));
    float rift = unit(abs(across + 1.5 * streaks - 0.75) * 2.4 + 0.3);
    float grain = fract(dot(floor(at / 1.3), vec2(0.3183099, 0.1467)));
    grain = unit(fract(grain * (grain * 617.0 + 173.0)) * 14.0 - 13.0);
    vec3 dust = mix(veilColor, cloudLight, unit(1.0 - abs(across)) * fine * 1.2);
    sky = lighten(sky, dust * milk * rift * (0.14 + 0.3 * streaks + 0.3 * grain * belowHud) * (0.4 + 0.6 * belowHud));

    // A day has either an aurora's pleats or the large sun's rays.
    vec2 fromWarm = at - warm;
    float warmReach = length(fromWarm) + 1e-3;
    float wave = fract(at.x / 850.0 + clock * 0.005) * 2.0 - 1.0;
    float hem = 225.0 - 168.0 * wave * (1.0 - abs(wave)) - 0.05 * at.x + 34.0 * streaks - at.y;
    float pleats = noise(vec2(aurora > 0.0 ? (at.x - 640.0) / (at.y + 900.0) * 64.0 : fromWarm.x / (warmReach + abs(fromWarm.y)) * 13.0, clock * 0.04));
    float curtain = smoothstep(-9.0, 7.0, hem) * glow(hem, 50.0 + 60.0 * pleats) * (0.6 + 0.4 * pleats);
    sky = lighten(sky, mix(veilColor, planetColor, unit(hem / 130.0)) * aurora * curtain * (0.55 + 0.15 * night()) * (0.4 + 0.6 * belowHud));

    float shine = stars(at, 0.25 * milk) * dark * max(starLight, 1.5 * deepNight());
    sky = withPlanet(sky, lighten(sky, vec3(0.95, 0.92, 1.0) * min(shine, mix(0.2, 1.0, step(78.0, at.y)))), at, streaks);

    float warmBeyond = warmReach - warmSunRadius, coolBeyond = distance(at, cool) - coolSunRadius;
    float rays = aurora > 0.0 ? 0.0 : pleats * pleats * unit(warmBeyond / 40.0 + eclipse);
    float skirt = glow(length(fromWarm * vec2(0.36, 1.0)) - 30.0, 150.0) * smoothstep(60.0, 420.0, at.y);
    vec3 setting = mix(warmSunColor, mix(horizon, lowSky, 0.4), 0.25 + 0.55 * hour);
    vec3 sunlight = setting * (0.75 * glow(warmBeyond, 0.9 * warmSunRadius) + 0.6 * skirt + 0.5 * sunRays * rays * glow(warmBeyond, 190.0) * belowHud)
                  + coolSunColor * (0.6 * glow(coolBeyond, 1.1 * coolSunRadius) + 0.14 * glow(coolBeyond, 140.0));
    sunlight *= sunGlow * (1.0 + 0.25 * hour) * (1.0 - 0.9 * deepNight());
    sky = lighten(sky, sunlight);

    vec3 face = mix(mix(warmSunColor, vec3(1.0), 0.52 - 0.32 * hour), setting, unit(0.3 + 0.5 * fromWarm.y / warmSunRadius) * (0.3 + 0.35 * hour));
    float moon = inside(0.95 * warmSunRadius - length(fromWarm - (1.02 - eclipse) * warmSunRadius * vec2(1.6, -1.2))) * inside(-warmBeyond);
    sky = mix(sky, face, inside(-warmBeyond));
    sky = mix(sky, mix(highSky, midSky, unit(0.3 + 0.5 * fromWarm.y / warmSunRadius)), moon);
    sky = mix(sky, mix(coolSunColor, vec3(1.0), 0.72), inside(-coolBeyond));

    // Thin cloud takes the light, and is in shadow where it thickens.
    float thickness = streaks - 0.72 + 0.3 * cloudCover, low = unit(at.y / 340.0);
    vec3 wisp = lighten(mix(cloudLight, cloudShade, unit(thickness * 3.0 - 0.5 * fine)) * mix(vec3(1.0), nightfall * (1.0 - 0.6 * deepNight()), night()), sunlight);
    sky = mix(sky, wisp, unit(smoothstep(0.0, 0.2, thickness) * cirrus * low * low) * unit(0.3 + min(warmBeyond, coolBeyond) / 30.0));

    if (water) sky = lake(place, sky, streaks, warm, cool);
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    fragment = vec4(sky + dither * 1.5 / 255.0, 1.0);
}
