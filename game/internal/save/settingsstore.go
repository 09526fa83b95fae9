package save

import (
	"path/filepath"
	"slices"
	"strings"
)

// Settings returns the settings as they were read, or last saved.
func (s *Store) Settings() Settings { return s.settings }

// SaveSettings writes whatever differs from the last call, and leaves the rest
// of the file as the player or another copy of the game has made it. It costs
// nothing if nothing differs; otherwise it waits for the disk.
func (s *Store) SaveSettings(settings Settings) {
	if settings == s.settings {
		return
	}
	s.settings = settings
	s.saveChanges()
}

func (s *Store) saveChanges() {
	if s.update(s.writeChanges) {
		s.stored = s.settings
	}
}

func (s *Store) openSettings(locked bool) Settings {
	file, at := s.readSettings(locked, DefaultSettings())
	s.warn(file.path, file.warnings)
	if at.vacant && locked {
		if err := s.write(at, []byte(encodeFields(file.settings.fields()))); err != nil {
			s.cannotSave(err)
		}
	}
	return file.settings
}

// warn gives the first few warnings a notice each, and the others one between
// them, so that a long list does not hold the screen for minutes.
func (s *Store) warn(path string, warnings []string) {
	const apart, most = 3, 100
	for _, warning := range warnings[:min(len(warnings), apart)] {
		s.notify("%s%s", path, warning)
	}
	if len(warnings) > apart {
		rest := warnings[apart:min(len(warnings), most)]
		s.notify("%s%s", path, strings.Join(rest, " "+filepath.Base(path)))
	}
	if len(warnings) > most {
		s.notify("%s has %d more faults.", path, len(warnings)-most)
	}
}

// readSettings gives the fallback if the folder has no settings at all.
func (s *Store) readSettings(locked bool, fallback Settings) (settingsFile, place) {
	file := settingsFile{settings: fallback}
	at := s.load(settingsFormat, locked, func(name string, data []byte) (err error) {
		if file, err = decodeSettings(data); err != nil {
			file.warnings = nil // they would name lines of a file that is no longer used
		}
		file.path = s.folder.path(name)
		return err
	})
	return file, at
}

func (s *Store) writeChanges() error {
	file, at := s.readSettings(true, s.stored)
	if at.err != nil {
		return at.err
	}
	wanted := merge(&file.settings, &s.stored, &s.settings)
	if !at.vacant {
		if text, ok := edit(file.document, wanted); ok {
			return s.write(at, []byte(text))
		}
		kept, err := s.folder.keep(at.name)
		if err != nil {
			return err
		}
		s.notify("%s could not be changed in place, so it was written afresh. Yours is kept as %s.", file.path, kept)
	}
	return s.write(at, []byte(encodeFields(wanted)))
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
			return d.String(), true
		}
	}
	return "", false
}
