// Ours draws a scene file with package render.
package main

import (
	"log"
	"os"
	"runtime"
	"time"

	"duskbloom/render"
	"duskbloom/render/draw"
	"duskbloom/render/internal/scene"
	"duskbloom/render/internal/window"
	"duskbloom/render/peers/internal/contest"

	"github.com/go-gl/glfw/v3.3/glfw"
)

func init() { runtime.LockOSThread() }

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	atlas, bodies, err := contest.Load(os.Args[1])
	if err != nil {
		return err
	}
	screen, err := window.Open(scene.Width, scene.Height)
	if err != nil {
		return err
	}
	renderer, err := render.New(atlas)
	if err != nil {
		return err
	}
	list := draw.NewList(atlas, scene.Width, scene.Height)
	list.Quality = draw.Low
	frame := func() {
		bodies.Fill(list)
		renderer.Draw(list, scene.Width, scene.Height)
		screen.SwapBuffers()
		glfw.PollEvents()
	}
	frame()

	start := time.Now()
	for {
		order, ok := contest.Next(time.Since(start).Seconds())
		if !ok {
			return renderer.Err()
		}
		switch order.Verb {
		case "run":
			for i := -contest.Lead; i < order.Count; i++ {
				if i == 0 {
					start = time.Now()
				}
				bodies.Step()
				frame()
			}
		case "move":
			for range order.Count {
				bodies.Step()
			}
		case "shot":
			bodies.Fill(list)
			picture, err := renderer.Snapshot(list, scene.Width, scene.Height)
			if err != nil {
				return err
			}
			if err := os.WriteFile(order.Path, picture.Pix, 0o644); err != nil {
				return err
			}
		}
	}
}
