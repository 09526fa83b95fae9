// Package outlet opens the streams that the running game writes lines to, so
// that a reader who stalls or goes away can neither stop the game nor end it.
package outlet

import (
	"io"
	"os"
	"os/signal"
	"slices"
	"sync/atomic"
	"syscall"
	"time"
)

const (
	backlog  = 1024 // writes; a reader further behind misses some
	patience = time.Second
)

// OutliveReaders makes a write to a closed standard stream an error, which it would otherwise die of.
func OutliveReaders() { signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) }

// Open creates or empties a file. A pipe or a device is written from a goroutine of its own.
func Open(path string) (io.WriteCloser, error) {
	// Not os.Create: a process that may also read its pipe never sees the last reader go.
	open := func() (io.WriteCloser, error) { return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o666) }
	if info, err := os.Stat(path); err != nil || info.Mode()&(os.ModeNamedPipe|os.ModeDevice) == 0 {
		return open()
	}
	p := &pipe{writes: make(chan []byte, backlog), drained: make(chan struct{})}
	go p.drain(open)
	return p, nil
}

type pipe struct {
	writes  chan []byte
	drained chan struct{}
	failure atomic.Pointer[error]
}

func (p *pipe) drain(open func() (io.WriteCloser, error)) {
	defer close(p.drained)
	out, err := open() // a named pipe waits here for its first reader
	if err != nil {
		p.failure.Store(&err)
		return
	}
	defer out.Close()
	for data := range p.writes {
		if _, err := out.Write(data); err != nil {
			p.failure.Store(&err)
			return
		}
	}
}

// Write never waits. It returns the error of an earlier write.
func (p *pipe) Write(data []byte) (int, error) {
	if err := p.failure.Load(); err != nil {
		return 0, *err
	}
	select {
	case p.writes <- slices.Clone(data):
	default:
	}
	return len(data), nil
}

// Close gives the reader a moment to take what is left.
func (p *pipe) Close() error {
	close(p.writes)
	select {
	case <-p.drained:
	case <-time.After(patience):
	}
	return nil
}
