#version 410 core
// Works out where a draw.Particle is from its age. Each is four texels of the buffer.

uniform float particleSize = 1.0;    // @range 0 4 Multiplies every particle's size
uniform float particleGlow = 1.0;    // @range 0 3 Multiplies their brightness
uniform float particleSpeed = 1.0;   // @range 0 3 Multiplies their speed at birth
uniform float particleGravity = 1.0; // @range -2 4 Multiplies their weight
uniform float particleWind = 0.0;    // @range -300 300 Blows them sideways
uniform float particleFade = 1.0;    // @range 0.2 4 Above 1 they keep their first colour longer

uniform usamplerBuffer records;
uniform int first;
uniform float clock;

const float clockPeriod = 4096.0;

void emit(uint picture, vec2 corner, vec2 pivot, vec2 scale, float angle, float weight, vec4 color, vec4 tint);

void main() {
    int slot = first + (gl_VertexID >> 2);
    vec4 start = uintBitsToFloat(texelFetch(records, slot * 4));      // place, velocity
    vec4 motion = uintBitsToFloat(texelFetch(records, slot * 4 + 1)); // gravity, drag, birth, life
    vec4 shape = uintBitsToFloat(texelFetch(records, slot * 4 + 2));  // scales, angle, spin
    uvec4 look = texelFetch(records, slot * 4 + 3);                   // colours, picture and flags, sway

    float age = mod(clock - motion.z, clockPeriod);
    bool alive = age < motion.w;
    age = alive ? age : 0.0;
    float life = age / max(motion.w, 1e-4);

    // The exact path under drag and a steady pull. Where there is too little drag
    // for a float to follow it, its series takes over.
    vec2 velocity = start.zw * particleSpeed;
    vec2 pull = vec2(particleWind, motion.x * particleGravity);
    float drag = max(motion.y, 0.0), k = drag * age, slowed = exp(-k);
    float coast = k < 0.05 ? age * (1.0 - k / 2.0) : (1.0 - slowed) / drag;
    float fall = k < 0.05 ? age * age * (0.5 - k / 6.0) : (age - coast) / drag;
    vec2 at = start.xy + velocity * coast + pull * fall;
    float phase = fract(start.x * 0.37 + start.y * 0.61 + start.z * 0.83) * 6.28;
    at.x += uintBitsToFloat(look.w) * (sin(age * 5.0 + phase) - sin(phase) * exp(-3.0 * age));

    vec2 heading = velocity * slowed + pull * coast;
    float aim = look.z >> 24 != 0u ? atan(heading.y, heading.x + 1e-6) : 0.0;

    vec4 shade = mix(unpackUnorm4x8(look.x), unpackUnorm4x8(look.y), pow(max(life, 1e-6), particleFade));
    float fadeIn = float(look.z >> 16 & 255u) / 255.0;
    shade *= life < fadeIn ? life / fadeIn : 1.0;
    shade.rgb *= particleGlow;

    float scale = alive ? mix(shape.x, shape.y, life) * particleSize : 0.0;
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
    emit(look.z & 0xffffu, corner, at, vec2(scale), aim + shape.z + shape.w * age, 0.0, shade, vec4(0.0));
}
