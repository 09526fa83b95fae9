// What differs between SDL 3 and SDL 2.
#if SDL == 3
#include <SDL3/SDL.h>

#define WORKED(result) (result)
#define VERTEX_COLOR(c) {c.r * (1.0f / 255), c.g * (1.0f / 255), c.b * (1.0f / 255), c.a * (1.0f / 255)}

static SDL_Renderer *open_renderer(int width, int height) {
    SDL_Renderer *renderer = SDL_CreateRenderer(SDL_CreateWindow("SDL", width, height, SDL_WINDOW_OPENGL), NULL);
    // Left to choose, SDL looks through every coordinate for one that wraps.
    SDL_SetRenderTextureAddressMode(renderer, SDL_TEXTURE_ADDRESS_CLAMP, SDL_TEXTURE_ADDRESS_CLAMP);
    return renderer;
}

static int read_pixels(SDL_Renderer *renderer, void *pixels, int row) {
    SDL_Surface *s = SDL_RenderReadPixels(renderer, NULL);
    int ok = s && SDL_ConvertPixels(s->w, s->h, s->format, s->pixels, s->pitch, SDL_PIXELFORMAT_RGBA32, pixels, row);
    SDL_DestroySurface(s);
    return ok;
}

#else
#include <SDL.h>

#define WORKED(result) ((result) == 0)
#define VERTEX_COLOR(c) c
#define SDL_SCALEMODE_LINEAR SDL_ScaleModeLinear

static SDL_Renderer *open_renderer(int width, int height) {
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    return SDL_CreateRenderer(SDL_CreateWindow("SDL", 0, 0, width, height, SDL_WINDOW_OPENGL), -1, SDL_RENDERER_ACCELERATED);
}

static int read_pixels(SDL_Renderer *renderer, void *pixels, int row) {
    return SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGBA32, pixels, row) == 0;
}
#endif
