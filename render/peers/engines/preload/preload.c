// Preloaded into a program, this stands between it and OpenGL. The environment says what for:
//
//   PEERS_ANNOUNCE  Print a line when the first frame is shown, as an engine does.
//   PEERS_NO_DRAW   Drop the draw calls and pass on all else. Software GL shades vertices
//                   inside the call, so only without it does an engine's own cost show.
//   PEERS_NO_SWAP   In place of the swap, wait until no more than two frames are under way.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GL_CURRENT_PROGRAM = 0x8B8D, GL_SYNC_GPU_COMMANDS_COMPLETE = 0x9117 };

typedef void *Lookup(const char *name);

static Lookup *real_glx, *real_egl;
static void (*real_swap)(void *display, unsigned long window);

static void *real_dlsym(void *library, const char *name) {
    static void *(*real)(void *, const char *);
    static const char *const versions[] = {"GLIBC_2.34", "GLIBC_2.17", "GLIBC_2.2.5"};
    for (unsigned i = 0; !real && i < sizeof versions / sizeof *versions; i++) real = dlvsym(RTLD_NEXT, "dlsym", versions[i]);
    return real(library, name);
}

static void *gl(const char *name) {
    if (!real_glx) real_glx = real_dlsym(dlopen("libGL.so.1", RTLD_LAZY), "glXGetProcAddress");
    return real_glx(name);
}

static void nothing(void) {}

static void announce(void *display, unsigned long window) {
    static int program;
    real_swap(display, window);
    if (program) return;
    // GLFW swaps a blank frame as it makes the window. Only a drawn one leaves a program in use.
    ((void (*)(unsigned, int *))gl("glGetIntegerv"))(GL_CURRENT_PROGRAM, &program);
    if (!program) return;
    puts("ok 0");
    fflush(stdout);
}

static void overlap(void) {
    static void *last;
    void *fence = ((void *(*)(unsigned, unsigned))gl("glFenceSync"))(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    ((void (*)(void))gl("glFlush"))();
    if (last) {
        ((unsigned (*)(void *, unsigned, uint64_t))gl("glClientWaitSync"))(last, 0, UINT64_MAX);
        ((void (*)(void *))gl("glDeleteSync"))(last);
    }
    last = fence;
}

static int begins(const char *name, const char *start) { return strncmp(name, start, strlen(start)) == 0; }

static void *stand_in(const char *name, void *real) {
    if (getenv("PEERS_NO_DRAW") && (begins(name, "glDrawArrays") || begins(name, "glDrawElements"))) return nothing;
    if (strcmp(name, "glXSwapBuffers") != 0) return real;
    real_swap = real;
    return getenv("PEERS_NO_SWAP") ? (void *)overlap : getenv("PEERS_ANNOUNCE") ? (void *)announce : real;
}

// Engines find GL's functions through one of these three.

void *glXGetProcAddress(const char *name) { return stand_in(name, gl(name)); }

static void *egl_lookup(const char *name) { return stand_in(name, real_egl(name)); }

void *dlsym(void *library, const char *name) {
    void *found = real_dlsym(library, name);
    if (!found) return found;
    if (begins(name, "glXGetProcAddress")) return glXGetProcAddress;
    if (strcmp(name, "eglGetProcAddress") == 0) return real_egl = found, (void *)egl_lookup;
    return stand_in(name, found);
}
