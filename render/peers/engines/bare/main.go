// Bare opens a GLFW window and clears it once: the least that start-up can cost.
package main

import (
	"log"
	"runtime"

	"github.com/go-gl/gl/v4.1-core/gl"

	"duskbloom/render/internal/scene"
	"duskbloom/render/internal/window"
	"duskbloom/render/peers/internal/contest"
)

func init() { runtime.LockOSThread() }

func main() {
	screen, err := window.Open(scene.Width, scene.Height)
	if err == nil {
		err = gl.Init()
	}
	if err != nil {
		log.Fatal(err)
	}
	gl.Clear(gl.COLOR_BUFFER_BIT)
	screen.SwapBuffers()
	contest.Next(0)
}
