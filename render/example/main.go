package main

import (
	"log"
	"math"
	"os"

	"duskbloom/render/draw"
	"duskbloom/render/draw/pack"
	"duskbloom/render/window"
)

var ripple = &draw.Shader{Name: "ripple", Fragment: `#version 410 core
uniform float time; in vec2 uv; out vec4 fragment; vec4 picture(vec2 uv);
void main() { fragment = picture(uv + 0.02 * sin(5.0 * time + 14.0 * uv.yx)); }`}

func main() {
	atlas, pictures, err := pack.Files(os.Args[1:]...)
	if err == nil {
		err = window.Run("Example", 1280, 720, atlas, func(list *draw.List) {
			list.World.Shade(ripple)
			for i, picture := range pictures {
				list.World.Place(picture, 640+400*float32(math.Sin(float64(list.Time)+float64(i))), 360, 1, draw.White)
			}
		})
	}
	if err != nil {
		log.Fatal(err)
	}
}
