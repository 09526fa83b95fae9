package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	// cacheVersion changes whenever the same markup would give another raster.
	cacheVersion = 1
	// A part is first looked for, coarsely, this far from its pivot.
	reachX, reachY = 1600, 900
	probeScale     = 0.25
)

// rasterise returns p's picture, trimmed, premultiplied, and with the pivot at the origin of its coordinates.
// Rasters are kept in the folder cache under the hash of what was drawn.
func rasterise(p part, cache string) (*image.RGBA, error) {
	key := sha256.Sum256(fmt.Appendf(nil, "%d %g %s", cacheVersion, p.scale, p.markup))
	path := filepath.Join(cache, fmt.Sprintf("%x.gob", key[:16]))
	var img *image.RGBA
	if kept, err := os.ReadFile(path); err == nil && gob.NewDecoder(bytes.NewReader(kept)).Decode(&img) == nil {
		return img, nil
	}
	probe, err := render(p, probeScale, image.Rect(-reachX*probeScale, -reachY*probeScale, reachX*probeScale, reachY*probeScale))
	if err != nil {
		return nil, err
	}
	// The margin takes in hairlines and the last of a glow, which the probe is too coarse to see.
	found, k := inked(probe).Inset(-5), p.scale/probeScale
	at := func(v int) int { return int(math.Round(float64(v) * k)) }
	full, err := render(p, p.scale, image.Rect(at(found.Min.X), at(found.Min.Y), at(found.Max.X), at(found.Max.Y)))
	if err != nil {
		return nil, err
	}
	if inked(full).Empty() {
		return nil, errors.New("it draws nothing")
	}
	img = image.NewRGBA(inked(full).Inset(-1)) // a clear ring smooths the edge of a turned sprite
	draw.Draw(img, img.Rect, full, img.Rect.Min, draw.Src)

	var entry bytes.Buffer
	if err := gob.NewEncoder(&entry).Encode(img); err != nil {
		return nil, err
	}
	return img, os.WriteFile(path, entry.Bytes(), 0o644) // half an entry does not decode, and is drawn again
}

// render draws the texels of p that lie in window, whose origin is the pivot.
func render(p part, scale float64, window image.Rectangle) (*image.RGBA, error) {
	cmd := exec.Command("rsvg-convert")
	cmd.Stdin = strings.NewReader(fmt.Sprintf(
		`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="%d" height="%d" viewBox="%f %f %f %f">%s</svg>`,
		window.Dx(), window.Dy(),
		p.x+float64(window.Min.X)/scale, p.y+float64(window.Min.Y)/scale, float64(window.Dx())/scale, float64(window.Dy())/scale,
		p.markup))
	var complaint bytes.Buffer
	cmd.Stderr = &complaint
	out, err := cmd.Output()
	if errors.Is(err, exec.ErrNotFound) {
		return nil, errors.New("rsvg-convert is not installed (Debian: librsvg2-bin)")
	} else if err != nil {
		return nil, fmt.Errorf("rsvg-convert: %w: %s", err, bytes.TrimSpace(complaint.Bytes()))
	}
	straight, err := png.Decode(bytes.NewReader(out))
	if err != nil {
		return nil, err
	}
	img := image.NewRGBA(window)
	draw.Draw(img, window, straight, image.Point{}, draw.Src)
	return img, nil
}

// inked returns the bounds of the texels that are not clear.
func inked(img *image.RGBA) image.Rectangle {
	var r image.Rectangle
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			if img.Pix[img.PixOffset(x, y)+3] != 0 {
				r = r.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return r
}
