//go:build linux

package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const (
	ours   = "Duskbloom"
	ebiten = "Ebitengine"
	bare   = "Bare GLFW window"
	game   = "The game"
)

// engine is a program that speaks package contest's orders.
type engine struct {
	name          string
	before, after []string // its command line, round the scene file
}

func (e engine) command(sceneFile string) []string {
	return slices.Concat(e.before, []string{sceneFile}, e.after)
}

// path names a built program, and scratch a file that goes when the run ends.
func (b *bench) path(name string) string    { return filepath.Join(b.programs, name) }
func (b *bench) scratch(name string) string { return filepath.Join(b.temp, name) }

// build builds our programs, which must work, and each peer that can be had.
func (b *bench) build() error {
	progress("building")
	if err := os.MkdirAll(b.programs, 0o755); err != nil {
		return err
	}
	for _, command := range [][]string{
		{"go", "build", "-o", b.programs, "./engines/ours", "./engines/bare"},
		{"go", "build", "-C", repository, "-o", b.path("duskbloom"), "./cmd/app"},
		{"go", "test", "-C", repository, "-c", "-o", b.path("render.test"), "./render"},
		{"go", "test", "-C", repository, "-c", "-o", b.path("loop.test"), "./cmd/app/internal/loop"},
		{"cc", "-O2", "-shared", "-fPIC", "-o", b.path("preload.so"), "engines/preload/preload.c", "-ldl"},
		{"cp", "-R", "engines/love", b.programs},
	} {
		if _, err := tool(command...); err != nil {
			return err
		}
	}
	if _, err := tool("go", "build", "-o", b.programs, "./engines/ebitengine"); err != nil {
		progress("%v", err)
	}
	if err := b.buildSDL("3"); err != nil {
		progress("%v", err)
		if err := b.buildSDL("2"); err != nil {
			progress("%v", err)
		}
	}
	return nil
}

func (b *bench) buildSDL(version string) error {
	flags, err := tool("pkg-config", "--cflags", "--libs", "sdl"+version)
	if err == nil {
		_, err = tool(append([]string{"cc", "-O2", "-DSDL=" + version, "-o", b.path("sdl" + version), "engines/sdl/main.c", "-lm"}, strings.Fields(flags)...)...)
	}
	return err
}

// findEngines lists those whose programs are there.
func (b *bench) findEngines() error {
	love, ebitengine := []string{"love", b.path("love")}, []string{b.path("ebitengine")}
	sdl := engine{name: "SDL 3", before: []string{b.path("sdl3")}}
	if _, err := exec.LookPath(b.path("sdl3")); err != nil {
		sdl = engine{name: "SDL 2", before: []string{b.path("sdl2")}}
	}
	for _, e := range []engine{
		{name: ours, before: []string{b.path("ours")}},
		{name: "LÖVE Mesh", before: love, after: []string{"mesh"}},
		{name: "LÖVE SpriteBatch", before: love},
		sdl,
		{name: ebiten, before: ebitengine},
		{name: "Ebitengine, one thread", before: ebitengine, after: []string{"single"}},
	} {
		switch _, err := exec.LookPath(e.before[0]); {
		case err == nil:
			b.engines = append(b.engines, e)
		case e.name == ours:
			return err
		default:
			b.missing = append(b.missing, e.name+" is missing.")
		}
	}
	return nil
}

// tool runs a command and returns its output.
func tool(command ...string) (string, error) {
	var complaints bytes.Buffer
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s%s", filepath.Base(command[0]), err, out, &complaints)
	}
	return string(out), nil
}
