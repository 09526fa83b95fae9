package particles

import (
	"fmt"
	"slices"

	"duskbloom/render/draw"
	"duskbloom/shaders"
)

// eachPicture visits that of each spray and flash, with the control by which it can be given a file.
func (e *Effect) eachPicture(visit func(*shaders.Tunable, *draw.Picture)) {
	add := func(part, file string, picture *draw.Picture) {
		t := e.control(part, "picture", shaders.Texture)
		t.Image, t.Help = file, "The colours multiply it."
		visit(&t, picture)
	}
	for i := range e.Sprays {
		add(fmt.Sprint("spray", i+1), e.Sprays[i].file, &e.Sprays[i].Picture)
	}
	for i := range e.Flashes {
		add(fmt.Sprint("flash", i+1), e.Flashes[i].file, &e.Flashes[i].Picture)
	}
}

// Pictures returns the controls of the sprays' pictures, and then of the flashes'.
func (e *Effect) Pictures() (list []shaders.Tunable) {
	e.eachPicture(func(t *shaders.Tunable, _ *draw.Picture) { list = append(list, *t) })
	return list
}

// Pictured returns the book with other pictures, wherever own has one for a control of [Effect.Pictures].
func (b *Book) Pictured(own func(*shaders.Tunable) (draw.Picture, bool)) *Book {
	next := b
	for i, e := range b.Effects {
		e.eachPicture(func(t *shaders.Tunable, _ *draw.Picture) {
			if _, has := own(t); !has || next.Effects[i] != e {
				return
			} else if next == b {
				next = &Book{Effects: slices.Clone(b.Effects)}
			}
			next.Effects[i] = e.clone()
			next.Effects[i].eachPicture(func(t *shaders.Tunable, picture *draw.Picture) {
				if other, has := own(t); has {
					*picture = other
				}
			})
		})
	}
	if next != b {
		next.index()
	}
	return next
}
