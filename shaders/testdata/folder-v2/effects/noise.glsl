// Noise for any shader to include.

// hashOf gives each cell of a grid a number from 0 to 1.
float hashOf(vec2 cell) {
    uvec2 n = uvec2(ivec2(cell));
    uint h = n.x * 0x9E3779B1u + n.y * 0x85EBCA77u;
    h = (h ^ h >> 15) * 0x2C1B3C6Du;
    return float(h >> 8) / 16777216.0;
}

// valueNoise wanders smoothly between 0 and 1, about once a unit.
float valueNoise(vec2 p) {
    vec2 cell = floor(p), f = smoothstep(0.0, 1.0, p - cell);
    return mix(mix(hashOf(cell), hashOf(cell + vec2(1, 0)), f.x), mix(hashOf(cell + vec2(0, 1)), hashOf(cell + 1.0), f.x), f.y);
}
