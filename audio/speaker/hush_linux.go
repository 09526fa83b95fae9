package speaker

import "github.com/ebitengine/purego"

// hushDriver stops ALSA from printing a page of its own about a missing device.
// The library is loaded and not linked, so that the game starts without it.
func hushDriver() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY)
	if err != nil {
		return
	}
	if setHandler, err := purego.Dlsym(alsa, "snd_lib_error_set_handler"); err == nil {
		purego.SyscallN(setHandler, purego.NewCallback(func() {}))
	}
}
