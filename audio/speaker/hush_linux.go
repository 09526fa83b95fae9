package speaker

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void discard(const char *file, int line, const char *function, int err, const char *format, ...) {}
static void hush(void) { snd_lib_error_set_handler(discard); }
*/
import "C"

// hushDriver stops ALSA from printing a page of its own about a missing device.
func hushDriver() { C.hush() }
