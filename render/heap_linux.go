package render

/*
#include <malloc.h>

static void keep_heap(void) {
#ifdef __GLIBC__
	mallopt(M_TRIM_THRESHOLD, 128 << 20);
	mallopt(M_MMAP_THRESHOLD, 1 << 20); // the line above stops this adapting by itself
#endif
}
*/
import "C"

// keepHeap stops the C library handing freed memory straight back to the system.
// Software GL frees its lists of triangles after every frame, and would take a
// page fault for each twenty sprites of the next.
func keepHeap() { C.keep_heap() }
