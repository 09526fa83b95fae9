#version 410 core
// Expands a draw.Sprite, which is two texels of the buffer.

uniform usamplerBuffer records;
uniform int first;

void emit(uint picture, vec2 corner, vec2 pivot, vec2 scale, float angle, float weight, vec4 color, vec4 tint);

// The corner of the piece that part selects: thirds below 16, a crop from there up.
vec2 cornerOf(uint part) {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
    vec2 third = vec2(part & 3u, part >> 2);
    vec2 sliced = mix(corner, (third - 1.0 + corner) / 3.0, min(third, 1.0));
    return part < 16u ? sliced : vec2(corner.x * float(part - 16u) / 240.0, corner.y);
}

void main() {
    int record = (first + (gl_VertexID >> 2)) * 2;
    vec4 a = uintBitsToFloat(texelFetch(records, record));
    uvec4 b = texelFetch(records, record + 1);
    float weight = float(int(b.w << 8) >> 24) / 127.0;
    emit(b.w & 0xffffu, cornerOf(b.w >> 24), a.xy, a.zw, uintBitsToFloat(b.x), weight, unpackUnorm4x8(b.y), unpackUnorm4x8(b.z));
}
