//go:build !windows

package window

import "github.com/go-gl/glfw/v3.3/glfw"

func refuseIME(*glfw.Window) {}
