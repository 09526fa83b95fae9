// Ours draws a scene file with package render.
package main

import (
	"log"
	"os"
	"runtime"
	"time"

	"duskbloom/render"
	"duskbloom/render/draw"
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
	stage, err := contest.Load(os.Args[1])
	if err != nil {
		return err
	}
	size := stage.Window
	screen, err := window.Open(size.X, size.Y)
	if err != nil {
		return err
	}
	renderer, err := render.New(stage.Atlas)
	if err != nil {
		return err
	}
	list := draw.NewList(stage.Atlas, float32(size.X), float32(size.Y))
	list.Quality = draw.Low
	fill := func() { stage.Bodies.Fill(list) }
	if stage.Still {
		fill()
		retained := draw.Retain(list.World.Sprites)
		fill = func() {
			list.Reset()
			list.World.Show(retained, 0, 0)
		}
	}
	frame := func() {
		fill()
		renderer.Draw(list, size.X, size.Y)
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
				stage.Step()
				frame()
			}
		case "move":
			for range order.Count {
				stage.Step()
			}
		case "shot":
			fill()
			picture, err := renderer.Snapshot(list, size.X, size.Y)
			if err != nil {
				return err
			}
			if err := os.WriteFile(order.Path, picture.Pix, 0o644); err != nil {
				return err
			}
		}
	}
}
