package scenery

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

const quarterTurn = math.Pi / 2

// towards moves x to target by at most step.
func towards(x, target, step float32) float32 { return x + mgl32.Clamp(target-x, -step, step) }

// cycle splits a count of turns into the whole ones and the part of the last.
func cycle(turns float32) (whole int, part float32) {
	w := math.Floor(float64(turns))
	return int(w), turns - float32(w)
}

// chance is a fixed, evenly spread number from 0 to 1 for each thing and each trait of it.
func chance(thing, trait int) float32 {
	h := uint32(thing)*0x9E3779B1 + uint32(trait)*0x85EBCA77 + 0x68E31DA4
	h = (h ^ h>>15) * 0x2C1B3C6D
	h = (h ^ h>>12) * 0x297A2D39
	return float32((h^h>>15)>>8) / (1 << 24)
}
