//go:build !windows

package main

// attachConsole reports whether anyone can see stderr. Only on Windows is there anything to do or to doubt.
func attachConsole() bool { return true }

func alert(string) {}
