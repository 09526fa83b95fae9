//go:build !linux || wayland

package glfwinput

import "duskbloom/input"

// remapped has nothing to do on Windows and macOS, which remap a key before GLFW sees it.
func remapped(key input.Button, _ int) input.Button { return key }
