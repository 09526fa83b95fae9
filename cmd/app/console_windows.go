package main

import (
	"os"

	"golang.org/x/sys/windows"
)

// attachConsole lends the program the terminal that started it, if any, and reports whether anyone can see
// stderr. The release is a windowed program, so that a double click opens no console, and starts without one.
func attachConsole() bool {
	closed := func(stream *os.File) bool {
		_, err := windows.GetFileType(windows.Handle(stream.Fd()))
		return err != nil
	}
	noOutput, noErrors := closed(os.Stdout), closed(os.Stderr)

	const parentProcess = ^uint32(0)
	attached, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(uintptr(parentProcess))
	if attached == 0 {
		return !noErrors
	}
	console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	if err != nil {
		return !noErrors
	}
	// A stream sent to a file or a pipe stays there.
	if noOutput {
		os.Stdout = console
	}
	if noErrors {
		os.Stderr = console
	}
	return true
}

// alert shows a failure to someone who started the game with a double click.
func alert(message string) {
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(message), windows.StringToUTF16Ptr("Duskbloom"), windows.MB_ICONERROR)
}
