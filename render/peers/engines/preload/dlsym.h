// For libraries that stand in front of dlsym.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <string.h>

static void *real_dlsym(void *library, const char *name) {
    static void *(*real)(void *, const char *);
    static const char *const versions[] = {"GLIBC_2.34", "GLIBC_2.17", "GLIBC_2.2.5"};
    for (unsigned i = 0; !real && i < sizeof versions / sizeof *versions; i++) real = dlvsym(RTLD_NEXT, "dlsym", versions[i]);
    return real(library, name);
}
