#version 410 core
// Linked with a batch's own shader.

uniform sampler2D atlas;

flat in vec4 pictureBounds;

vec4 picture(vec2 uv) {
    return texture(atlas, mix(pictureBounds.xw, pictureBounds.zy, clamp(uv, 0.0, 1.0)));
}
