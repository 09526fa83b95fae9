// Draws a scene file with SDL_RenderGeometry. internal/contest describes the file and the orders.
#include <SDL.h>
#include <math.h>
#include <stdio.h>

enum { WIDTH = 1280, HEIGHT = 720, LEAD = 2 };

typedef struct { Sint32 width, height, pictures, bodies; } Header;
typedef struct { float x, y, vx, vy, angle, spin, scale; SDL_Color color; Uint16 picture, padding; } Body;

static Header *header;
static SDL_Rect *pictures;
static Body *bodies;
static SDL_Renderer *renderer;
static SDL_Texture *atlas;
static SDL_Vertex *vertices;
static int *indices;

static void check(int ok) {
    if (!ok) {
        fprintf(stderr, "%s\n", SDL_GetError());
        exit(1);
    }
}

static void load(const char *path) {
    check((header = SDL_LoadFile(path, NULL)) != NULL);
    Uint32 *texels = (Uint32 *)(header + 1);
    pictures = (SDL_Rect *)(texels + header->width * header->height);
    bodies = (Body *)(pictures + header->pictures);

    atlas = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, header->width, header->height);
    check(atlas && SDL_UpdateTexture(atlas, NULL, texels, 4 * header->width) == 0);
    SDL_SetTextureScaleMode(atlas, SDL_ScaleModeLinear);
    check(SDL_SetTextureBlendMode(atlas, SDL_ComposeCustomBlendMode(
        SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD,
        SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD)) == 0);

    vertices = SDL_calloc(4 * header->bodies + 1, sizeof *vertices);
    indices = SDL_calloc(6 * header->bodies + 1, sizeof *indices);
    check(vertices && indices);
    static const int corners[6] = {0, 1, 2, 2, 1, 3};
    for (int i = 0; i < 6 * header->bodies; i++) indices[i] = i / 6 * 4 + corners[i % 6];
}

static void step(void) {
    for (Body *b = bodies; b < bodies + header->bodies; b++) {
        b->x += b->vx, b->y += b->vy, b->angle += b->spin;
        if (b->x < 0 || b->x > WIDTH) b->vx = -b->vx;
        if (b->y < 0 || b->y > HEIGHT) b->vy = -b->vy;
    }
}

static void draw(void) {
    const float du = 1.0f / header->width, dv = 1.0f / header->height;
    SDL_Vertex *v = vertices;
    for (const Body *b = bodies; b < bodies + header->bodies; b++) {
        const SDL_Rect p = pictures[b->picture];
        const float s = sinf(b->angle) * b->scale, c = cosf(b->angle) * b->scale;
        for (int i = 0; i < 4; i++) {
            const float across = (i & 1) * p.w, down = (i >> 1) * p.h, x = across - 0.5f * p.w, y = down - 0.5f * p.h;
            *v++ = (SDL_Vertex){{b->x + x * c - y * s, b->y + x * s + y * c}, b->color, {(p.x + across) * du, (p.y + down) * dv}};
        }
    }
    SDL_RenderClear(renderer);
    SDL_RenderGeometry(renderer, atlas, vertices, 4 * header->bodies, indices, 6 * header->bodies);
}

static void frame(void) {
    draw();
    SDL_RenderPresent(renderer);
    SDL_PumpEvents();
}

static void shoot(const char *path) {
    static Uint32 pixels[WIDTH * HEIGHT];
    draw();
    check(SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGBA32, pixels, 4 * WIDTH) == 0);
    SDL_RWops *file = SDL_RWFromFile(path, "wb");
    check(file && SDL_RWwrite(file, pixels, sizeof pixels, 1) == 1 && SDL_RWclose(file) == 0);
}

int main(int argc, char **argv) {
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    check(argc == 2 && SDL_Init(SDL_INIT_VIDEO) == 0);
    SDL_Window *window = SDL_CreateWindow("SDL", 0, 0, WIDTH, HEIGHT, SDL_WINDOW_OPENGL);
    check(window && (renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED)));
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
