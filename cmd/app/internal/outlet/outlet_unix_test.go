//go:build unix

package outlet

import (
	"bufio"
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
)

func TestAReaderWhoIsLateStallsOrGoesNeverHoldsTheWriter(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	out, err := Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer out.Close()
	line := append(bytes.Repeat([]byte("x"), 1000), '\n')
	for range 2 * backlog { // far more than a pipe holds
		if _, err := out.Write(line); err != nil {
			t.Fatal(err)
		}
	}
	reader, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := bufio.NewReader(reader).ReadBytes('\n'); !bytes.Equal(got, line) {
		t.Errorf("the reader got %d bytes (%v)", len(got), err)
	}
	for err = reader.Close(); err == nil; runtime.Gosched() {
		_, err = out.Write(line)
	}
	if !errors.Is(err, syscall.EPIPE) {
		t.Errorf("once the reader had gone, the error was %v", err)
	}
}
