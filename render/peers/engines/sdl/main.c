// Draws a scene file with SDL_RenderGeometry, in SDL 3 or else SDL 2. internal/contest
// describes the file and the orders.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "version.h"

enum { WIDTH = 1280, HEIGHT = 720, LEAD = 2 };

typedef struct { Sint32 window_width, window_height, still, width, height, pictures, bodies; } Header;
typedef struct { SDL_Rect texels; SDL_FRect quad; } Picture;
typedef struct { float x, y, vx, vy, angle, spin, scale_x, scale_y; SDL_Color color; Uint16 picture, padding; } Body;

static Header *header;
static Picture *pictures;
static Body *bodies;
static SDL_Renderer *renderer;
static SDL_Texture *atlas;
static SDL_Vertex *vertices;
static int *indices;

// How many quads are expanded at a time, which keeps them in the cache.
enum { BATCH = 1024 };

static void check(int ok) {
    if (!ok) {
        fprintf(stderr, "%s\n", SDL_GetError());
        exit(1);
    }
}

static void expand(const Body *b, int count, SDL_Vertex *v) {
    const float du = 1.0f / header->width, dv = 1.0f / header->height;
    for (const Body *end = b + count; b < end; b++) {
        const Picture p = pictures[b->picture];
        const float s = sinf(b->angle), c = cosf(b->angle);
        for (int i = 0; i < 4; i++) {
            const float x = (p.quad.x + (i & 1) * p.quad.w) * b->scale_x, y = (p.quad.y + (i >> 1) * p.quad.h) * b->scale_y;
            *v++ = (SDL_Vertex){{b->x + x * c - y * s, b->y + x * s + y * c}, VERTEX_COLOR(b->color),
                                {(p.texels.x + (i & 1) * p.texels.w) * du, (p.texels.y + (i >> 1) * p.texels.h) * dv}};
        }
    }
}

static void load(const char *path) {
    check((header = SDL_LoadFile(path, NULL)) != NULL);
    Uint32 *texels = (Uint32 *)(header + 1);
    pictures = (Picture *)(texels + header->width * header->height);
    bodies = (Body *)(pictures + header->pictures);

    check((renderer = open_renderer(header->window_width, header->window_height)) != NULL);
    atlas = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, header->width, header->height);
    check(atlas && WORKED(SDL_UpdateTexture(atlas, NULL, texels, 4 * header->width)));
    SDL_SetTextureScaleMode(atlas, SDL_SCALEMODE_LINEAR);
    check(WORKED(SDL_SetTextureBlendMode(atlas, SDL_ComposeCustomBlendMode(
        SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD,
        SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD))));

    vertices = SDL_calloc(4 * (header->still ? header->bodies : BATCH), sizeof *vertices);
    indices = SDL_calloc(6 * BATCH, sizeof *indices);
    check(vertices && indices);
    static const int corners[6] = {0, 1, 2, 2, 1, 3};
    for (int i = 0; i < 6 * BATCH; i++) indices[i] = i / 6 * 4 + corners[i % 6];
    if (header->still) expand(bodies, header->bodies, vertices);
}

static void step(void) {
    for (Body *b = bodies; !header->still && b < bodies + header->bodies; b++) {
        b->x += b->vx, b->y += b->vy, b->angle += b->spin;
        if (b->x < 0 || b->x > WIDTH) b->vx = -b->vx;
        if (b->y < 0 || b->y > HEIGHT) b->vy = -b->vy;
    }
}

static void draw(void) {
    SDL_RenderClear(renderer);
    for (int first = 0; first < header->bodies; first += BATCH) {
        const int count = SDL_min(BATCH, header->bodies - first);
        if (!header->still) expand(bodies + first, count, vertices);
        SDL_RenderGeometry(renderer, atlas, vertices + (header->still ? 4 * first : 0), 4 * count, indices, 6 * count);
    }
}

static void frame(void) {
    draw();
    SDL_RenderPresent(renderer);
    SDL_PumpEvents();
}

static void shoot(const char *path) {
    const size_t row = 4 * header->window_width, size = row * header->window_height;
    void *pixels = SDL_malloc(size);
    draw();
    check(pixels && read_pixels(renderer, pixels, row));
    FILE *file = fopen(path, "wb");
    check(file && fwrite(pixels, size, 1, file) == 1 && fclose(file) == 0);
    SDL_free(pixels);
}

int main(int argc, char **argv) {
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    check(argc == 2 && WORKED(SDL_Init(SDL_INIT_VIDEO)));
    load(argv[1]);
    frame();

    char line[4096], path[4096];
    for (Uint64 start = 0;;) {
        printf("ok %.9f\n", (double)(SDL_GetPerformanceCounter() - start) / SDL_GetPerformanceFrequency());
        fflush(stdout);
        int count;
        if (!fgets(line, sizeof line, stdin)) return 0;
        if (sscanf(line, "run %d", &count) == 1) {
            for (int i = -LEAD; i < count; i++) {
                if (i == 0) start = SDL_GetPerformanceCounter();
                step();
                frame();
            }
        } else if (sscanf(line, "move %d", &count) == 1) {
            while (count-- > 0) step();
        } else if (sscanf(line, "shot %[^\n]", path) == 1) {
            shoot(path);
        }
    }
}
