package disk

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/gofrs/flock"
	"github.com/rogpeppe/go-internal/robustio"
)

const (
	lockName = ".lock"
	patience = 3 * time.Second // with a lock, or a pipe
)

// Damage is a fault in a file's content, as opposed to one in reaching it.
// It completes the sentence "The file ...".
type Damage string

func (d Damage) Error() string { return string(d) }

// File is a stored file that the player, or another copy of the game, may change at any time.
type File struct {
	Path     string
	LimitMiB int64
}

// Read returns the file's content, which is nil only if there is no such file.
// One that is past the limit is [Damage], and is not read.
func (f File) Read() ([]byte, error) {
	info, err := os.Stat(f.Path)
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		return nil, nil
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not an ordinary file")
	case info.Size() > f.LimitMiB<<20:
		return nil, Damage(fmt.Sprintf("is larger than %d MiB, so none of it was read", f.LimitMiB))
	}
	return robustio.ReadFile(f.Path) // which waits while Windows holds the file
}

// Update is the one way to save. With other copies of the game shut out, it
// hands change the file as it is now (nil if there is none), and puts what
// change returns in its place with [Write]. Returning nil leaves the file alone.
//
// change should alter only what this copy has altered, and carry over what it
// does not understand. If it can use none of the file it returns [Damage]: the
// file is then kept under the name that Update returns, and change is called
// again with nil. Any other error ends the update with the file as it was.
func (f File) Update(change func(old []byte) ([]byte, error)) (keptAs string, err error) {
	unlock, err := lock(filepath.Dir(f.Path))
	if err != nil {
		return "", err
	}
	defer unlock()
	var data []byte
	old, err := f.Read()
	if err == nil {
		data, err = change(old)
	}
	if _, damaged := errors.AsType[Damage](err); damaged {
		if data, err = change(nil); err != nil || data == nil {
			return "", err
		}
		keptAs, err = Keep(f.Path)
	}
	switch {
	case err != nil || data == nil || old != nil && bytes.Equal(data, old):
		return keptAs, err
	case int64(len(data)) > f.LimitMiB<<20:
		return keptAs, fmt.Errorf("%s would grow past %d MiB", filepath.Base(f.Path), f.LimitMiB)
	}
	return keptAs, Write(f.Path, data)
}

// lock creates a folder if need be, and shuts other copies of the game out of it.
func lock(dir string) (unlock func(), err error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	held := flock.New(filepath.Join(dir, lockName))
	switch _, err := held.TryLockContext(ctx, 2*time.Millisecond); {
	case errors.Is(err, context.DeadlineExceeded):
		return nil, errors.New("another copy of the game has it locked")
	case err != nil:
		return nil, err
	}
	return func() { _ = held.Unlock() }, nil // closing the file unlocks it whatever else fails
}
