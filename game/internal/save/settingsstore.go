package save

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"

	"duskbloom/assets/disk"
	"duskbloom/game/internal/text"
)

// settingsStore is the settings of this copy of the game, which may differ from the file's.
type settingsStore struct {
	file
	now    Settings // as last handed over
	stored Settings // as of the last write that succeeded
}

// Settings returns the settings as they were read, or last saved.
func (s *Store) Settings() Settings { return s.settings.now }

// ReadSettings returns a data folder's settings as far as they can be read, and writes nothing.
func ReadSettings(dir string) Settings {
	if dir == "" {
		return DefaultSettings()
	}
	data, _ := disk.File{Path: filepath.Join(dir, settingsName), LimitMiB: 1}.Read()
	read, _ := decodeSettings(data)
	return read.settings
}

// SaveSettings writes whatever differs from the last call, and leaves the rest
// of the file as the player or another copy of the game has made it. It costs
// nothing if nothing differs; otherwise it waits for the disk.
func (s *Store) SaveSettings(settings Settings) {
	if settings != s.settings.now {
		s.settings.now = settings
		s.writeSettings()
	}
}

// openSettings reads the file, and writes one if there is none that is sound.
func (s *Store) openSettings() {
	read, sound := settingsFile{settings: DefaultSettings()}, false
	s.read(&s.settings.file, func(data []byte) (err error) {
		if data != nil {
			read, err = decodeSettings(data)
			sound = err == nil
		}
		return err
	})
	s.settings.now, s.settings.stored = read.settings, read.settings
	if sound {
		s.warn(s.path(s.settings.name), read.warnings)
	}
	s.writeSettings()
}

// warn gives the first few warnings a notice each, and the others one between
// them, so that a long list does not hold the screen for minutes.
func (s *Store) warn(path string, warnings []fault) {
	const apart, most = 3, 100
	for _, warning := range warnings[:min(len(warnings), apart)] {
		s.notify(warning(text.Str("file", path)))
	}
	if len(warnings) > apart {
		rest := []string{warnings[apart](text.Str("file", path))}
		for _, warning := range warnings[apart+1 : min(len(warnings), most)] {
			rest = append(rest, warning(text.Str("file", filepath.Base(path))))
		}
		s.notify(text.Sentences(rest...))
	}
	if len(warnings) > most {
		s.notify(text.Plural{"{file} has {count} more fault.", "{file} has {count} more faults."}.Format(len(warnings)-most, text.Str("file", path)))
	}
}

func (s *Store) writeSettings() {
	ours := &s.settings
	var afresh string // the text for a file that cannot stay as it is
	if s.update(&ours.file, func(old []byte) ([]byte, error) {
		s.clearUnfinished("*")
		if old == nil {
			return []byte(cmp.Or(afresh, encodeFields(ours.now.fields()))), nil
		}
		read, err := decodeSettings(old)
		if errors.Is(err, errNewer) {
			return nil, err
		} else if err != nil {
			read.settings = ours.stored // which is all that could be read of it, unless the damage is new
		}
		wanted := merge(&read.settings, &ours.stored, &ours.now)
		text, inPlace := edit(read.document, wanted)
		switch {
		case err == nil && inPlace && text == read.document.text:
			return old, nil
		case err == nil && inPlace:
			return disk.Like(old, text), nil
		case !inPlace || len(read.document.entries) == 0 || len(read.document.broken) > 0:
			text = encodeFields(wanted)
		}
		afresh = text
		return nil, cmp.Or[error](err, faultOf("{file} cannot be changed in place."))
	}) {
		ours.stored = ours.now
	}
}

// merge takes the fields that changed from before to after, and the others from
// the file. A section of bindings is taken whole, as a mixture could clash.
func merge(file, before, after *Settings) []field {
	merged, old, changed := file.fields(), before.fields(), after.fields()
	var rebound []string
	for i, f := range changed {
		if f.value.String() != old[i].value.String() {
			merged[i] = f
			rebound = append(rebound, f.section)
		}
	}
	for i, f := range changed {
		if _, isBinding := f.value.(buttons); isBinding && slices.Contains(rebound, f.section) {
			merged[i] = f
		}
	}
	return merged
}

// edit changes as few lines as it takes for the document to read as wanted.
// One pass may not do: a button that one action gives up returns to the action
// that has it by default.
func edit(d *document, wanted []field) (text string, ok bool) {
	const passes = 4
	for range passes {
		read, same := readDocument(d).settings, true
		for i, f := range read.fields() {
			if f.value.String() != wanted[i].value.String() {
				if !d.flat() {
					return "", false
				}
				d, same = d.with(wanted[i]), false
			}
		}
		if same {
			return d.text, true
		}
	}
	return "", false
}
