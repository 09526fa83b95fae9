package save

import (
	"errors"

	"duskbloom/assets/disk"
	"duskbloom/game/internal/text"
)

// A fault is a sentence about something that is wrong in a file, still to be told its subject: the {file}, or the {setting}.
type fault func(subject text.Arg) string

func faultOf(m text.Message, args ...text.Arg) fault {
	return func(subject text.Arg) string { return text.Format(m, append(args, subject)...) }
}

func countedFault(p text.Plural, count int, args ...text.Arg) fault {
	return func(subject text.Arg) string { return p.Format(count, append(args, subject)...) }
}

func (f fault) Error() string { return f(text.Arg{}) }

// Unwrap has package disk keep a faulty file aside.
func (fault) Unwrap() error { return disk.Damage("is damaged") }

// reportDamage tells the player of an error in a file's content, and reports whether it is one.
func (s *Store) reportDamage(f *file, err error) bool {
	if told, ok := errors.AsType[fault](err); ok {
		s.notify(told(s.fileArg(f.name)))
		return true
	}
	_, tooLarge := errors.AsType[disk.Damage](err) // the only damage that package disk finds by itself
	if tooLarge {
		s.notify(text.Format("{file} is larger than {limit} MiB, so none of it was read.", s.fileArg(f.name), text.Int("limit", int(f.limitMiB))))
	}
	return tooLarge
}

func (s *Store) fileArg(name string) text.Arg { return text.Str("file", s.path(name)) }

// cause is an error in a message, without the system call and the path.
func cause(err error) text.Arg {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return text.Cause(err)
}
