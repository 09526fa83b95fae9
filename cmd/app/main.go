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
	"slices"
	"strings"
)

// version is set by the Makefile.
var version = "devel"

// GLFW must run on the thread that the process started on.
func init() { runtime.LockOSThread() }

func main() {
	visible := attachConsole()
	err := run(os.Args[1:])
	if err == nil || errors.Is(err, flag.ErrHelp) {
		return
	}
	message, status := err.Error(), 1
	if errors.As(err, &usageError{}) {
		message, status = message+"\n\n"+synopsis+"\nAdd --help to see what each flag does.", 2
	}
	if !visible {
		alert("Duskbloom has stopped: " + message)
	}
	fmt.Fprintln(os.Stderr, "duskbloom:", message)
	os.Exit(status)
}

var commands = map[string]func(args []string) error{
	"sim": simCommand, "replay": replayCommand, "shot": shotCommand, "list": listCommand, "pack": packCommand,
}

func run(args []string) error {
	if len(args) > 0 && slices.Contains([]string{"help", "--help", "-help", "-h"}, args[0]) {
		args = append(args[1:], "--help") // for the command that follows, if any
	}
	if len(args) == 0 || strings.HasPrefix(args[0], "-") {
		return playCommand(args)
	}
	if command, known := commands[args[0]]; known {
		return command(args[1:])
	}
	return misuse("there is no command %q", args[0])
}

func versionLine() string {
	return fmt.Sprintf("duskbloom %s (%s/%s, %s)", version, runtime.GOOS, runtime.GOARCH, runtime.Version())
}
