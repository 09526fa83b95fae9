// Preloaded into an engine, this drops its draw calls and passes on all else:
// uploads, state changes, clears and swaps. Software GL shades vertices inside the
// draw call, so only without it does the engine's own cost show.
#include "dlsym.h"

typedef void *Lookup(const char *name);

static void nothing(void) {}

static int draws(const char *name) {
    return strncmp(name, "glDrawArrays", 12) == 0 || strncmp(name, "glDrawElements", 14) == 0;
}

static Lookup *real_glx, *real_egl;

// Engines find GL's functions through one of these three.

void *glXGetProcAddress(const char *name) {
    if (!real_glx) real_glx = real_dlsym(RTLD_NEXT, "glXGetProcAddress");
    return draws(name) ? (void *)nothing : real_glx(name);
}

static void *egl_lookup(const char *name) { return draws(name) ? (void *)nothing : real_egl(name); }

void *dlsym(void *library, const char *name) {
    void *found = real_dlsym(library, name);
    if (!found || found == (void *)glXGetProcAddress) return found;
    if (strncmp(name, "glXGetProcAddress", 17) == 0) return real_glx = found, (void *)glXGetProcAddress;
    if (strcmp(name, "eglGetProcAddress") == 0) return real_egl = found, (void *)egl_lookup;
    return draws(name) ? (void *)nothing : found;
}
