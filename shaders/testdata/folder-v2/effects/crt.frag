#version 410 core
// An arcade cabinet's tube: scanlines that swell where the picture is bright, on a grille of three phosphors.

uniform int lines = 240;        // @range 90 540 @step 10 Scanlines from top to bottom
uniform float scanlines = 0.55; // @range 0 1 How dark the gaps between them are
uniform float grille = 0.25;    // @range 0 1 How plainly the red, green and blue stripes show
uniform float fringe = 0.8;     // @range 0 4 How far the red and blue beams miss, in field units
uniform float curve = 0.015;    // @range 0 0.3 The glass's bulge. Much of it moves things from where a click finds them
uniform float vignette = 0.35;  // @range 0 1
uniform vec3 phosphor;          // @color #FFFAF2 @range 0 2 Multiplies the picture

uniform sampler2D source;
uniform vec2 resolution;

in vec2 uv;
out vec4 fragment;

void main() {
    vec2 centred = uv * 2.0 - 1.0;
    centred *= 1.0 + curve * centred.yx * centred.yx;
    vec2 at = centred * 0.5 + 0.5, miss = vec2(fringe / 1280.0, 0.0);
    vec3 colour = vec3(texture(source, at + miss).r, texture(source, at).g, texture(source, at - miss).b);

    // Lines are a whole number of pixels apart, and straight, or they would beat against the screen's own.
    float pitch = max(round(resolution.y / float(lines)), 2.0);
    float gap = 0.5 + 0.5 * cos(6.2832 * floor(gl_FragCoord.y) / pitch);
    colour *= (1.0 - scanlines * gap * (1.0 - 0.55 * colour)) * (1.0 + 0.4 * scanlines);

    vec3 stripe = vec3(equal(ivec3(int(gl_FragCoord.x) % 3), ivec3(0, 1, 2)));
    colour *= 1.0 + grille * (1.5 * stripe - 0.5);

    vec2 corner = max(abs(centred) - vec2(0.96, 0.93), 0.0) / vec2(0.04, 0.07);
    float glass = 1.0 - smoothstep(0.85, 1.0, length(corner));
    fragment = vec4(colour * phosphor * glass * (1.0 - 0.4 * vignette * dot(centred, centred)), 1.0);
}
