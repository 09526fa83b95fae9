//go:build linux

package main

import (
	"bytes"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const (
	ours      = "Duskbloom"
	triangles = "Ebitengine DrawTriangles"
	images    = "Ebitengine DrawImage"
	sdl       = "SDL2 RenderGeometry"
	love      = "LÖVE SpriteBatch"
	bare      = "Bare GLFW window"
	game      = "The game"
)

// engine is a program that speaks package contest's orders.
type engine struct {
	name          string
	before, after []string // its command line, round the scene file
}

func (e engine) command(sceneFile string) []string {
	return slices.Concat(e.before, []string{sceneFile}, e.after)
}

func (b *bench) path(name string) string { return filepath.Join(b.dir, name) }

// buildEngines builds ours, which must work, and each peer that can be had.
func (b *bench) buildEngines() error {
	progress("building the engines")
	if _, err := tool(".", "go", "build", "-o", b.dir, "./engines/ours", "./engines/bare"); err != nil {
		return err
	}
	for _, library := range []string{"nodraw", "announce"} {
		if _, err := tool(".", "cc", "-O2", "-shared", "-fPIC", "-o", b.path(library+".so"), "engines/preload/"+library+".c", "-ldl"); err != nil {
			return err
		}
	}
	b.engines = []engine{{name: ours, before: []string{b.path("ours")}}}

	offer := func(err error, engines ...engine) {
		for _, e := range engines {
			if err == nil {
				b.engines = append(b.engines, e)
				continue
			}
			b.missing = append(b.missing, fmt.Sprintf("%s is missing: %s", e.name, strings.Join(strings.Fields(err.Error()), " ")))
			progress("%s", b.missing[len(b.missing)-1])
		}
	}
	_, err := exec.LookPath("love")
	offer(err, engine{name: love, before: []string{"love", "engines/love"}})
	offer(b.buildSDL(), engine{name: sdl, before: []string{b.path("sdl")}})
	_, err = tool(".", "go", "build", "-o", b.dir, "./engines/ebitengine")
	ebitengine := []string{b.path("ebitengine")}
	offer(err, engine{name: triangles, before: ebitengine}, engine{name: images, before: ebitengine, after: []string{"images"}})
	return nil
}

func (b *bench) buildSDL() error {
	flags, err := tool(".", "pkg-config", "--cflags", "--libs", "sdl2")
	if err == nil {
		_, err = tool(".", append([]string{"cc", "-O2", "-o", b.path("sdl"), "engines/sdl/main.c", "-lm"}, strings.Fields(flags)...)...)
	}
	return err
}

// tool runs a command in dir and returns its output.
func tool(dir string, command ...string) (string, error) {
	var complaints bytes.Buffer
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir, cmd.Stderr = dir, &complaints
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s%s", filepath.Base(command[0]), err, out, &complaints)
	}
	return string(out), nil
}
