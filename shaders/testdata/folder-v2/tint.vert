#version 410 core
// Works out how a quad's texels are coloured, once a corner rather than once a
// pixel; tint.frag applies the result. All colours are premultiplied.

uniform float tintStrength = 1.0; // @range 0 1.5 How far a hover or a flash recolours
uniform float tintShading = 0.3;  // @range 0 1 How much of the picture's own colour shades the tint
uniform vec3 tintFilter;          // @color #FFFFFF Multiplies every tint

// A pixel is its texel's colour times keep, plus its coverage times add.
void paint(vec4 color, vec4 tint, out vec3 keep, out vec3 add) {
    vec3 ink = tint.rgb * tintFilter * tintStrength;
    keep = color.rgb * (max(1.0 - tint.a * tintStrength, 0.0) + ink * tintShading);
    add = color.rgb * ink * (1.0 - tintShading);
}
