//go:build !windows

package main

import (
	"os"
	"os/exec"

	"golang.org/x/sys/unix"
)

// attachConsole reports whether anyone can see stderr. A desktop's icon gives no terminal, and unlike a script
// no arguments.
func attachConsole() bool {
	_, err := unix.IoctlGetWinsize(unix.Stderr, unix.TIOCGWINSZ)
	return err == nil || len(os.Args) > 1
}

// alert shows a failure with the first of the desktops' own programs that is installed. The box outlives the game.
func alert(message string) {
	const title = "Duskbloom"
	for _, box := range [][]string{
		{"osascript", "-e", "on run argv", "-e", `display alert "` + title + `" message (item 1 of argv) as critical`, "-e", "end run"},
		{"zenity", "--error", "--no-markup", "--title", title, "--text"},
		{"kdialog", "--title", title, "--error"},
		{"notify-send", "--urgency=critical", title},
		{"xmessage", "-center", "-title", title},
	} {
		if exec.Command(box[0], append(box[1:], message)...).Start() == nil {
			return
		}
	}
}
