package xvfb

import (
	"os/exec"
	"runtime"
	"syscall"
)

// startTied starts a process that ends with this one, even after a panic.
func startTied(process *exec.Cmd) error {
	process.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	started := make(chan error)
	go func() {
		// The signal comes when the starting thread ends, so that thread must not.
		runtime.LockOSThread()
		started <- process.Start()
		select {}
	}()
	return <-started
}
