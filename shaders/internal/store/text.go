package store

import (
	"encoding/base64"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"duskbloom/assets/disk"
)

// The most that one file may hold.
const (
	TextLimitMiB  = 1
	imageLimitMiB = 8
)

// Problem is something wrong with a shader or a look.
type Problem struct {
	File    string
	Line    int // from 1; 0 if it concerns the whole file
	Message string
}

// Error is one line of plain text, whatever the file had in it.
func (p Problem) Error() string {
	if p.Line == 0 {
		return Plain(p.File + ": " + p.Message)
	}
	return Plain(fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Message))
}

// Plain spells out the characters that a terminal would obey rather than show.
func Plain(text string) string {
	var plain strings.Builder
	for _, r := range text {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			plain.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			plain.WriteRune(r)
		}
	}
	return plain.String()
}

// ReadFile reads a file that is within a limit.
func ReadFile(path string, limitMiB int64) ([]byte, error) {
	data, err := disk.File{Path: path, LimitMiB: limitMiB}.Read()
	switch _, large := errors.AsType[disk.Damage](err); {
	case large:
		return nil, TooLarge(limitMiB)
	case err != nil:
		return nil, fmt.Errorf("cannot read it: %w", err)
	case data == nil:
		return nil, ErrMissing
	}
	return data, nil
}

// TooLarge is the error for a file that is past a limit.
func TooLarge(limitMiB int64) error {
	return fmt.Errorf("the file is too large: the limit is %d MiB", limitMiB)
}

// Text returns a file as UTF-8 with plain newlines, whichever editor saved it.
func Text(data []byte) (string, error) {
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.ToValidUTF8(disk.Text(data), "\uFFFD"))
	switch {
	case strings.TrimSpace(text) == "":
		return "", errors.New("the file is empty")
	case strings.Contains(text, "\x00"):
		return "", errors.New("the file holds zero bytes, so it is half-written or is not text")
	}
	return text, nil
}

// Copy returns a file as a look holds it. It is empty if the look need hold none of it.
func (l Layers) Copy(f File) string {
	switch {
	case IsImage(f.Name):
		return base64.StdEncoding.EncodeToString([]byte(f.Content))
	case l.Trim != nil:
		return l.Trim(f.Name, f.Content)
	}
	return f.Content
}

func fromCopy(name, copied string) (string, error) {
	if !IsImage(name) {
		return Text([]byte(copied))
	}
	data, err := base64.StdEncoding.DecodeString(copied)
	if err != nil {
		return "", errors.New("the look's copy of it is not base64")
	}
	return withoutMetadata(string(data)), nil
}
