//go:build !linux

package speaker

// hushDriver has nothing to do: only ALSA prints its errors.
func hushDriver() {}
