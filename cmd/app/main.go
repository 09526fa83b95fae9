// Duskbloom is an arcade game: tend an alien garden with one hand, and pop the meteors that fall on
// the city with the other. This program wires package game to a window, a renderer and a speaker;
// docs/command-line.md describes its commands.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"runtime"
	"strings"
)

// version is set by the Makefile.
var version = "devel"

// GLFW must run on the thread that the process started on.
func init() { runtime.LockOSThread() }

func main() {
	visible := attachConsole()
	err := run(os.Args[1:])
	var wrong usageError
	switch {
	case err == nil, errors.Is(err, flag.ErrHelp):
		return
	case errors.As(err, &wrong):
		fmt.Fprintf(os.Stderr, "duskbloom: %v\n\n%s\nAdd --help to see what each flag does.\n", err, synopsis)
		os.Exit(2)
	case !visible:
		alert(err.Error())
	}
	fmt.Fprintln(os.Stderr, "duskbloom:", err)
	os.Exit(1)
}

var commands = map[string]func(args []string) error{"sim": simCommand, "replay": replayCommand, "shot": shotCommand}

func run(args []string) error {
	if len(args) == 0 || strings.HasPrefix(args[0], "-") {
		return playCommand(args)
	}
	if args[0] == "help" {
		return run(append(args[1:], "--help"))
	}
	if command, known := commands[args[0]]; known {
		return command(args[1:])
	}
	return misuse("there is no command %q", args[0])
}

func versionLine() string {
	return fmt.Sprintf("duskbloom %s (%s/%s, %s)", version, runtime.GOOS, runtime.GOARCH, runtime.Version())
}
