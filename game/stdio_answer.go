package game

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"duskbloom/game/internal/replay"
	"duskbloom/input"
)

// answer is a line from a player.
type answer struct {
	Ticks *int         `json:"ticks"`
	Down  []key        `json:"down"`
	Tap   []key        `json:"tap"`
	Click *input.Point `json:"click"`

	Choose *int `json:"choose"`
	Packet *int `json:"packet"`
	Bot    bool `json:"bot"`
}

// answerForms says what each part of an answer takes.
var answerForms = map[string]string{
	"ticks": fmt.Sprint("a whole number from 1 to ", replay.MaxTicks),
	"down":  `a list of keys, such as ["Left"]`, "tap": `a list of keys, such as ["Space"]`,
	"click":  `a place, such as {"x":640,"y":200}`,
	"choose": "a whole number", "packet": "a whole number", "bot": "true or false",
}

// key is a button, by its name in the settings.
type key struct{ input.Button }

func (k *key) UnmarshalText(name []byte) error {
	var known bool
	if k.Button, known = input.ParseButton(string(name)); !known {
		return fmt.Errorf("there is no key %.40q: try Left, Right, Space, Up or Down", name)
	}
	return nil
}

func parseAnswer(line []byte) (a answer, err error) {
	line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\uFEFF")))
	if !json.Valid(line) || line[0] != '{' {
		return a, fmt.Errorf(`%.60q is not an object in JSON on one line, such as {"ticks":12}`, line)
	}
	decoder := json.NewDecoder(bytes.NewReader(line))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&a)
	if wrong, is := errors.AsType[*json.UnmarshalTypeError](err); is {
		part, _, _ := strings.Cut(wrong.Field, ".")
		return a, fmt.Errorf("%q takes %s", part, answerForms[part])
	} else if err != nil {
		return a, errors.New(strings.TrimPrefix(err.Error(), "json: "))
	}
	return a, a.validate()
}

func (a *answer) validate() error {
	if ticks := a.ticks(); ticks < 1 || ticks > replay.MaxTicks {
		return fmt.Errorf(`"ticks" takes %s, not %d`, answerForms["ticks"], ticks)
	}
	hands := len(a.Down)+len(a.Tap) > 0 || a.Click != nil
	ways := []bool{hands || a.Ticks != nil && !a.Bot, a.Choose != nil, a.Packet != nil, a.Bot}
	if first := slices.Index(ways, true); slices.Contains(ways[first+1:], true) {
		return errors.New(`an answer has "choose", or "packet", or "bot", or keys and a click, but not two of them`)
	}
	return nil
}

func (a *answer) ticks() int {
	if a.Ticks == nil {
		return 1
	}
	return *a.Ticks
}

// press does to the devices what the answer says, given the keys that the last one held. It returns those now held.
func (a *answer) press(in *input.Snapshot, held []input.Button) (down []input.Button) {
	for _, k := range a.Down {
		down = append(down, k.Button)
	}
	for _, b := range held {
		if !slices.Contains(down, b) {
			in.Release(b)
		}
	}
	taps := a.Tap
	if a.Click != nil {
		in.MovePointer(*a.Click)
		taps = append(taps, key{input.MouseLeft})
	}
	for _, k := range taps {
		in.Release(k.Button)
		in.Press(k.Button)
		if !slices.Contains(down, k.Button) {
			in.Release(k.Button)
		}
	}
	for _, b := range down {
		if !in.Held(b) {
			in.Press(b)
		}
	}
	return down
}
