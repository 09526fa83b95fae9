package main

import (
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"duskbloom/game"
)

// simOverStdio lets the program at the other end of standard input and output play.
func simOverStdio(s game.Simulation) error {
	signal.Ignore(syscall.SIGPIPE) // or a player that goes would end this process with no message and no replay
	return game.Converse(s, os.Stdin, os.Stdout, func(warning string) { fmt.Fprintln(os.Stderr, "duskbloom:", warning) })
}
