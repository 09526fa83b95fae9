#version 410 core
// The light on the sky and the scenery, which the blend multiplies by them.

uniform sampler2D lightMap;

noperspective in vec2 place;
noperspective in vec3 cornerLight;

out vec4 fragment;

const float brightestLight = 3.0;
const float faintest = 0.02;

void main() {
#ifdef EACH_PIXEL
    fragment = vec4(texture(lightMap, place).rgb * brightestLight - faintest, 0.0);
#else
    fragment = vec4(max(cornerLight, 0.0), 0.0); // a bare input would take a path that Mesa 22 draws wrongly
#endif
}
