#version 410 core
// Watercolour and ink on rough paper: washes that bleed a little, and a pen line wherever two of them meet.

#include "noise.glsl"

uniform float ink = 0.75;   // @range 0 1 @group Pen How dark the line is
uniform float keen = 10.0;  // @range 1 20 @group Pen How faint an edge still gets one
uniform vec3 inkColor;      // @color #22143A @group Pen
uniform float bleed = 0.3;  // @range 0 1 @group Paint How far the colours run
uniform float pale = 0.42;  // @range 0 1 @group Paint How much the paper shows through
uniform float tooth = 0.5;  // @range 0 1 @group Paint The paper's roughness
uniform vec3 paper;         // @color #FFF1DA @group Paint

uniform sampler2D wash; // @pass 0.25
uniform sampler2D source;
uniform vec2 field;

in vec2 uv;
out vec4 fragment;

vec3 near(float x, float y) { return texture(source, uv + vec2(x, y) / field).rgb; }

void main() {
    vec2 at = uv * field;
#if PASS == 0
    float pooling = 0.6 * valueNoise(at / 70.0) + 0.4 * valueNoise(at / 19.0);
    fragment = vec4(0.25 * (near(-3.0, -1.0) + near(1.0, -3.0) + near(3.0, 1.0) + near(-1.0, 3.0)), pooling);
#else
    vec3 here = near(0.0, 0.0), around = 0.25 * (near(-1.6, -0.6) + near(0.6, -1.6) + near(1.6, 0.6) + near(-0.6, 1.6));
    vec4 run = texture(wash, uv);
    float fibre = valueNoise(at / 1.7);
    vec3 colour = paper * pow(mix(here, run.rgb, bleed), vec3((1.0 - pale) * (0.8 + 0.4 * run.a + 0.3 * tooth * (fibre - 0.5))));
    colour = mix(vec3(dot(colour, vec3(0.33))), colour, 1.0 + 1.2 * pale); // thin paint keeps its hue
    // The pen keeps to the dark side of an edge, so that small bright things stay bright.
    float edge = smoothstep(0.15, 1.0, keen * dot(around - here, vec3(0.6, 1.0, 0.4)) * (0.7 + 0.6 * fibre));
    fragment = vec4(mix(colour, inkColor, ink * edge), 1.0);
#endif
}
