#version 410 core
// Emits a quad and nothing more.

uniform vec4 cameraTurn; // a matrix, in clip space

void placeQuad(uint picture, vec2 corner, vec2 pivot, vec2 scale, float angle, float weight, vec4 color, vec4 tint);

void emit(uint picture, vec2 corner, vec2 pivot, vec2 scale, float angle, float weight, vec4 color, vec4 tint) {
    placeQuad(picture, corner, pivot, scale, angle, weight, color, tint);
    gl_Position.xy = mat2(cameraTurn) * gl_Position.xy;
}
