//go:build !linux

package xvfb

import "os/exec"

// startTied starts a process. Only Linux can tie its life to this one's.
func startTied(process *exec.Cmd) error { return process.Start() }
