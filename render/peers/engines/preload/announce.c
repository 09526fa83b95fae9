// Preloaded into the game, this prints a line after its first buffer swap, as an engine does.
#include "dlsym.h"
#include <stdio.h>

static void (*real_swap)(void *display, unsigned long window);

static void swap(void *display, unsigned long window) {
    static int announced;
    real_swap(display, window);
    if (!announced) announced = puts("ok 0") >= 0 && fflush(stdout) == 0;
}

void *dlsym(void *library, const char *name) {
    void *found = real_dlsym(library, name);
    return strcmp(name, "glXSwapBuffers") == 0 ? (real_swap = found, (void *)swap) : found;
}
