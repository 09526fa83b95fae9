//go:build !linux || wayland

package window

func watchDisplay() {}
