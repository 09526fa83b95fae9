package save

import (
	"fmt"
	"slices"
	"strings"

	"duskbloom/assets/disk"
	"duskbloom/game/internal/text"
)

const (
	settingsName    = "settings.toml"
	settingsVersion = 1
)

var empty = faultOf("{file} is empty.")

// A file that the game wrote has both of these lines, so one with only the
// first has been cut off.
const (
	firstLine = "# Duskbloom's settings. Edit them here or under Options; a line that you delete"
	lastLine  = "# The end of the settings."
)

var sectionHelp = map[string]string{
	"controls": `# Up to three keys or mouse buttons an action. A key is named by its place on
# a US keyboard, whatever your layout: "A", "Left", "Space", "F5", "Mouse Right".
`,
	"gamepad": `# Up to two buttons an action: "Pad A", "Pad LB", "Pad RT", "Pad Up", "Stick Left".
`,
}

func (f field) path() string { return f.section + "." + f.key }

func (f field) line() string {
	const commentColumn = 29
	comment := ""
	if f.help != "" {
		comment = "# " + f.help
	}
	if n, ok := f.value.(number); ok {
		comment += fmt.Sprintf(", %d to %d", n.Min, n.Max)
	}
	return withComment(f.key+" = "+f.value.String(), commentColumn, comment)
}

// encodeFields writes a whole settings file.
func encodeFields(fields []field) string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s\n# goes back to its default. The game keeps your comments when it saves.\nversion = %d\n",
		firstLine, settingsVersion)
	section := ""
	for _, f := range fields {
		if f.section != section {
			section = f.section
			fmt.Fprintf(&b, "\n[%s]\n%s", section, sectionHelp[section])
		}
		b.WriteString(f.line() + "\n")
	}
	return b.String() + "\n" + lastLine + "\n"
}

// settingsFile is what was made of a file's bytes.
type settingsFile struct {
	settings Settings
	document *document
	warnings []fault
}

// decodeSettings reads all that it can, whether or not it returns an error.
func decodeSettings(data []byte) (settingsFile, error) {
	text := disk.Text(data)
	d := parseDocument(text)
	_, hasLast := d.find("gamepad.fullscreen")
	cutOff := !hasLast && !strings.Contains(text, lastLine) &&
		(strings.HasPrefix(text, firstLine) || strings.HasPrefix(firstLine, text))
	cutAt := len(d.lines)
	if cutOff {
		// The last line may have lost digits and still make sense.
		d = parseDocument(text[:strings.LastIndexAny(text, "\r\n")+1] + lastLine + d.newline)
	}
	file := readDocument(d)
	switch {
	case strings.TrimSpace(text) == "":
		return file, empty
	case isNewer(d):
		return file, errNewer
	case cutOff:
		return file, faultOf("{file} is cut off at line {line}.", lineArg(cutAt))
	case len(d.broken) == mostBrokenLines, len(d.entries) == 0 && strings.Contains(text, "\x00"):
		return file, faultOf("{file} is not a settings file: its lines do not read as `name = value`.")
	}
	return file, nil
}

func isNewer(d *document) bool {
	e, _ := d.find("version")
	version, err := parseNumber(e.typed)
	return err == nil && version > float64(settingsVersion)
}

func readDocument(d *document) settingsFile {
	file := settingsFile{settings: DefaultSettings(), document: d}
	fields := file.settings.fields()
	warn := func(at int, sentences ...string) {
		file.warnings = append(file.warnings, faultOf("{file}, line {line}: {fault}", lineArg(at+1), text.Str("fault", text.Sentences(sentences...))))
	}
	for _, at := range d.broken {
		warn(at, text.Format("{text} is ignored. It does not read as `name = value` or `[section]`.", text.Str("text", shorten(d.lines[at]))))
	}
	seen := map[string]int{}
	for _, e := range d.entries {
		name, written := text.Str("name", shorten(e.path)), text.Str("setting", e.path+" = "+shorten(e.text))
		i := slices.IndexFunc(fields, func(f field) bool { return f.path() == e.path })
		if e.path == "version" {
			if version, err := parseNumber(e.typed); err != nil || version < 1 {
				warn(e.from, text.Format("{setting} is not a version. It is read as version {version}.", written, text.Int("version", settingsVersion)))
			}
			continue
		}
		if i < 0 {
			warn(e.from, text.Format("{name} is not a setting and is ignored.", name), suggest(fields, e.path))
			continue
		}
		if first, twice := seen[e.path]; twice {
			warn(e.from, text.Format("{name} is set on line {line} too. The later one counts.", name, lineArg(first+1)))
		}
		seen[e.path] = e.from
		if wrong := fields[i].value.set(e.typed); wrong != nil {
			warn(e.from, wrong(written), text.Format("{value} is in use.", text.Str("value", fields[i].value.String())))
		}
	}
	for _, side := range sides {
		file.warnings = append(file.warnings, side.untangle(&file.settings.Bindings)...)
	}
	return file
}

// suggest points a known key that is under the wrong heading to the right one.
func suggest(fields []field, path string) string {
	key := path[strings.LastIndexByte(path, '.')+1:]
	if i := slices.IndexFunc(fields, func(f field) bool { return f.key == key }); i >= 0 {
		return text.Format("It belongs under [{section}].", text.Str("section", fields[i].section))
	}
	return ""
}

// shorten makes a piece of a file fit to be quoted in a notice.
func shorten(text string) string {
	const most = 40
	runes := []rune(strings.Map(func(r rune) rune { return max(r, ' ') }, strings.TrimSpace(text)))
	if len(runes) > most {
		return string(runes[:most]) + "..."
	}
	return string(runes)
}
