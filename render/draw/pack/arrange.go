package pack

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// Arrange finds places for rectangles of the given sizes, none wider than width, and returns the height that they need.
func Arrange(width int, sizes []image.Point) (places []image.Rectangle, height int) {
	order := make([]int, len(sizes))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(sizes[b].Y-sizes[a].Y, a-b) })
	places = make([]image.Rectangle, len(sizes))
	line := skyline{{0, 0}, {width, math.MaxInt}}
	for _, i := range order {
		places[i] = line.place(sizes[i])
		height = max(height, places[i].Max.Y)
	}
	return places, height
}

// skyline holds the first free row, at each column where that changes. A wall ends it.
type skyline []image.Point

// place takes the topmost free spot of the given size.
func (s *skyline) place(size image.Point) image.Rectangle {
	steps, best, first, next := *s, image.Pt(0, math.MaxInt), 0, 0
	for i, at := range steps {
		j := i
		for ; j < len(steps) && steps[j].X < at.X+size.X && at.Y < best.Y; j++ {
			at.Y = max(at.Y, steps[j].Y)
		}
		if at.Y < best.Y {
			best, first, next = at, i, j
		}
	}
	if right := best.X + size.X; steps[next].X > right {
		steps = slices.Insert(steps, next, image.Pt(right, steps[next-1].Y))
	}
	steps = slices.Replace(steps, first, next, image.Pt(best.X, best.Y+size.Y))
	*s = slices.CompactFunc(steps, func(a, b image.Point) bool { return a.Y == b.Y })
	return image.Rectangle{Min: best, Max: best.Add(size)}
}
