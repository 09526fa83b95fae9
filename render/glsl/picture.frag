#version 410 core
// For a batch's own shader to call.

uniform sampler2D atlas;

flat in vec4 pictureBounds;

vec4 picture(vec2 uv) {
    return texture(atlas, mix(pictureBounds.xw, pictureBounds.zy, clamp(uv, 0.0, 1.0)));
}
