// Example draws a sky, ten thousand sprites and a line of text in a window.
package main

import (
	"log"
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"

	"duskbloom/render"
	"duskbloom/render/draw"
	"duskbloom/render/draw/pack"
)

func main() {
	runtime.LockOSThread()
	check(glfw.Init())
	defer glfw.Terminate()
	glfw.WindowHint(glfw.ContextVersionMajor, 4)
	glfw.WindowHint(glfw.ContextVersionMinor, 1)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	window, err := glfw.CreateWindow(1280, 720, "Example", nil, nil)
	check(err)
	window.MakeContextCurrent()

	atlas, err := pack.Base(2048) // shapes and a font; pack.Band adds your own images
	check(err)
	renderer, err := render.New(atlas)
	check(err)
	defer renderer.Close()

	list := draw.NewList(atlas, 1280, 720)
	for !window.ShouldClose() {
		now := float32(glfw.GetTime())
		list.Reset()
		list.Sky = draw.Sky{On: true, Hour: 0.3, Clock: now}
		for i := range 10_000 {
			n, mark := float32(i), list.World.Mark()
			list.World.Circle(740+n/40, 360, 1.5, draw.Hex(0xFFD98A).Mix(draw.Hex(0x62C8FF), n/10_000).Additive())
			list.World.Since(mark).Turn(640, 360, n*2.4+now*(1-n/12_000))
		}
		list.Interface.Text("Hello", 640, 360, draw.Style{Size: 56, Color: draw.White, Shadow: draw.Black, Align: draw.Centre})
		width, height := window.GetFramebufferSize()
		renderer.Draw(list, width, height)
		window.SwapBuffers()
		glfw.PollEvents()
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
