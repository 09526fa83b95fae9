#version 410 core
// Finds the differences of colour that an eye with two kinds of cone loses, and turns them into ones that it sees.
// The matrices are those of Machado, Oliveira and Fernandes (2009) at full severity, for linear RGB.

uniform int sight = 1;        // @enum Red-weak Green-weak Blue-weak
uniform float strength = 1.0; // @range 0 1.5
uniform bool simulate;        // @toggle Shows the result as such an eye sees it

uniform sampler2D source;

in vec2 uv;
out vec4 fragment;

// By rows, so a colour goes on their left.
const mat3 seenBy[3] = mat3[](
    mat3(0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998),
    mat3(0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.011820, 0.042940, 0.968881),
    mat3(1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.303900));

void main() {
    mat3 eye = sight == 0 ? seenBy[0] : sight == 1 ? seenBy[1] : seenBy[2];
    vec3 colour = texture(source, uv).rgb;
    colour *= colour; // near enough to linear light
    vec3 lost = colour - colour * eye;
    vec3 moved = sight == 2 ? vec3(lost.rg + vec2(0.7, 0.3) * lost.b, 0.0) : vec3(0.0, lost.gb + 0.7 * lost.r);
    colour = clamp(colour + strength * moved, 0.0, 1.0);
    fragment = vec4(sqrt(max(simulate ? colour * eye : colour, 0.0)), 1.0);
}
