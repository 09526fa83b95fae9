#version 410 core
// Stands in for tint.vert where a driver refuses that.

void paint(vec4 color, vec4 tint, out vec3 keep, out vec3 add) {
    keep = color.rgb * (1.0 - tint.a);
    add = color.rgb * tint.rgb;
}
