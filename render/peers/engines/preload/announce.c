// Preloaded into the game, this prints a line when its first frame is shown, as an engine does.
#include "dlsym.h"
#include <stdio.h>

enum { GL_CURRENT_PROGRAM = 0x8B8D };

static void (*real_swap)(void *display, unsigned long window);
static void (*get_integer)(unsigned name, int *value);

static void swap(void *display, unsigned long window) {
    static int program;
    real_swap(display, window);
    if (program) return;
    // GLFW swaps a blank frame as it makes the window. Only a drawn one leaves a program in use.
    get_integer(GL_CURRENT_PROGRAM, &program);
    if (!program) return;
    puts("ok 0");
    fflush(stdout);
}

void *dlsym(void *library, const char *name) {
    void *found = real_dlsym(library, name);
    if (strcmp(name, "glXSwapBuffers") != 0) return found;
    real_swap = found;
    void *(*find)(const char *) = real_dlsym(library, "glXGetProcAddress");
    get_integer = find("glGetIntegerv");
    return swap;
}
