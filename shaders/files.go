package shaders

import (
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	imagedraw "image/draw"
	_ "image/jpeg" // for textures
	_ "image/png"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"duskbloom/assets/disk"
)

const (
	textLimitMiB  = 1
	imageLimitMiB = 8
	largestImage  = 4096
)

// place is where a file may be found.
type place struct {
	name string // as looks and problems know it
	path string // where it would be on disk, if anywhere
}

// beside returns the place of a file that the one at p refers to.
func (p place) beside(relative string) place {
	next := place{name: path.Join(path.Dir(p.name), strings.ReplaceAll(relative, `\`, "/"))}
	if p.path != "" {
		next.path = filepath.Join(filepath.Dir(p.path), filepath.FromSlash(relative))
	}
	return next
}

// file is one that has been read.
type file struct {
	place
	content  string // text, or an image's bytes
	builtin  bool   // it is, or is just like, the one that the game ships with
	inFolder bool
}

// finder finds each file on disk, else among those that a look carries, else among the built-in ones.
type finder struct {
	Sources
	carried map[string]string
	watch   func(path string)
	seen    map[string]bool // the paths that have had a file since the folder was opened
	// before has the text that some of the folder's files had when the look was opened. The look's
	// own copy of such a file is used until the file is next saved: whatever was done last shows.
	before map[string]string
}

var errMissing = errors.New("the file is missing or was deleted")

func (f *finder) locate(name string) place {
	p := place{name, f.Outside[name]}
	if p.path == "" && f.Dir != "" && filepath.IsLocal(name) {
		p.path = filepath.Join(f.Dir, filepath.FromSlash(name))
	}
	return p
}

func (f *finder) read(p place) (file, error) {
	shipped, err := fs.ReadFile(builtinFiles, p.name)
	isShipped := err == nil
	content, err := f.readDisk(p)
	carried, isCarried := f.carried[p.name]
	inFolder := f.Dir != "" && p.path == filepath.Join(f.Dir, p.name)
	if _, known := f.before[p.name]; isCarried && !known && content == string(shipped) {
		f.before[p.name] = "" // so any edit of it comes later than the look
	}
	switch {
	case err != nil && (!errors.Is(err, errMissing) || f.seen[p.path]):
		return file{}, err
	case err == nil && content != string(shipped) && (!isCarried || !inFolder || !f.yields(file{place: p, content: content})):
		return file{place: p, content: content, inFolder: inFolder}, nil
	case isCarried:
		// It has no path, so that somebody's look cannot include files from beyond the folder.
		return uncarry(place{name: p.name}, carried)
	case isShipped:
		return file{place: p, content: string(shipped), builtin: true}, nil
	}
	return file{}, errMissing
}

// yields reports whether a file of the folder gives way to the look's copy of it.
func (f *finder) yields(own file) bool {
	if _, known := f.before[own.name]; !known {
		f.before[own.name] = own.content
	}
	if f.before[own.name] != own.content || own.carry() == f.carried[own.name] {
		f.before[own.name] = "" // which no file holds
	}
	return f.before[own.name] != ""
}

// refer returns the place of a file that another one names.
func (f *finder) refer(from place, relative string) place {
	if p := from.beside(relative); p.path != "" {
		return p
	}
	return f.locate(from.beside(relative).name)
}

func (f *finder) readDisk(p place) (string, error) {
	if p.path == "" {
		return "", errMissing
	}
	f.watch(p.path)
	limit := int64(textLimitMiB)
	if IsImage(p.name) {
		limit = imageLimitMiB
	}
	data, err := readLimited(p.path, limit)
	if err != nil {
		return "", err
	}
	if f.seen[p.path] = true; IsImage(p.name) {
		return string(data), nil
	}
	return cleanText(data)
}

func readLimited(path string, limitMiB int64) ([]byte, error) {
	data, err := disk.File{Path: path, LimitMiB: limitMiB}.Read()
	switch _, large := errors.AsType[disk.Damage](err); {
	case large:
		return nil, tooLarge(limitMiB)
	case err != nil:
		return nil, fmt.Errorf("cannot read it: %w", err)
	case data == nil:
		return nil, errMissing
	}
	return data, nil
}

func tooLarge(limitMiB int64) error {
	return fmt.Errorf("the file is too large: the limit is %d MiB", limitMiB)
}

// carry returns a file as a look holds it.
func (f file) carry() string {
	if IsImage(f.name) {
		return base64.StdEncoding.EncodeToString([]byte(f.content))
	}
	return f.content
}

func uncarry(p place, carried string) (file, error) {
	if !IsImage(p.name) {
		text, err := cleanText([]byte(carried))
		return file{place: p, content: text}, err
	}
	data, err := base64.StdEncoding.DecodeString(carried)
	if err != nil {
		return file{}, errors.New("the look's copy of it is not base64")
	}
	return file{place: p, content: string(data)}, nil
}

func hasExtension(name string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(name)))
}

// IsImage reports whether a file's name is that of a texture.
func IsImage(name string) bool { return hasExtension(name, ".png", ".jpg", ".jpeg") }

// IsShader reports whether a file's name is that of a sky or an effect.
func IsShader(name string) bool {
	return hasExtension(name, ".frag", ".fs", ".glsl", ".isf", ".fsh", ".shadertoy")
}

// texture is an image file and its pixels.
type texture struct {
	file
	pixels *image.RGBA
}

func decodeImage(content string) (*image.RGBA, error) {
	size, _, err := image.DecodeConfig(strings.NewReader(content))
	if err == nil && max(size.Width, size.Height) > largestImage {
		return nil, fmt.Errorf("it is %dx%d, and a texture may be up to %d pixels a side", size.Width, size.Height, largestImage)
	}
	decoded, _, err := image.Decode(strings.NewReader(content))
	if err != nil {
		return nil, fmt.Errorf("it is not a whole PNG or JPEG file: %w", err)
	}
	// Shaders expect a file's own numbers, so these pixels are not premultiplied.
	straight := image.NewNRGBA(image.Rectangle{Max: decoded.Bounds().Size()})
	imagedraw.Draw(straight, straight.Rect, decoded, decoded.Bounds().Min, imagedraw.Src)
	return (*image.RGBA)(straight), nil
}
