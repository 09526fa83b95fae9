package text

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// check says why a translation cannot stand for its English.
func check(e Entry, rule *pluralRule) error {
	plural := e.English[1] != ""
	switch {
	case plural && len(e.Forms) != rule.forms:
		return fmt.Errorf("it has %d plural forms, and the file's Plural-Forms asks for %d", len(e.Forms), rule.forms)
	case !plural && len(e.Forms) > 1:
		return errors.New("it has plural forms, and the English has none")
	case slices.Contains(e.Forms, ""):
		return errors.New("one of its plural forms is empty")
	case Message(e.English[0]) == shortNumbers:
		_, err := readShorts(e.Forms[0])
		return err
	}
	_, english := Message(e.English[0]).Split()
	one, other := namesIn(english), namesIn(cmp.Or(e.English[1], english))
	for i, form := range e.Forms {
		if err := checkPlaceholders(form, rule, func(name string) bool {
			return slices.Contains(one, name) || slices.Contains(other, name) || plural && name == "count"
		}); err != nil {
			return err
		}
		for _, name := range one {
			needed := slices.Contains(other, name) && (name != "count" || !plural || rule.serves(i))
			if needed && !slices.Contains(namesIn(form), name) {
				return fmt.Errorf("it leaves out {%s}", name)
			}
		}
	}
	return nil
}

func checkPlaceholders(form string, rule *pluralRule, known func(name string) bool) error {
	for rest := form; rest != ""; {
		before, placeholder, after := cutPlaceholder(rest)
		if rest = after; strings.ContainsAny(before, "{}") {
			return errors.New("it has a brace without its partner")
		}
		if placeholder == "" {
			continue
		}
		switch name, style := splitPlaceholder(placeholder); {
		case !known(name):
			return fmt.Errorf("the English has no {%s}", name)
		case strings.Contains(style, "|"):
			if n := strings.Count(style, "|") + 1; n != rule.forms {
				return fmt.Errorf("%s has %d plural forms, and the file's Plural-Forms asks for %d", placeholder, n, rule.forms)
			}
		case !slices.Contains(styles, style) && strings.Count(style, "/") != 1:
			return fmt.Errorf("%s has a style that is not one of %s", placeholder, strings.Join(styles[1:], ", "))
		}
	}
	return nil
}

// namesIn returns the placeholders whose values a message shows.
func namesIn(words string) (names []string) {
	for words != "" {
		var placeholder string
		if _, placeholder, words = cutPlaceholder(words); placeholder != "" && !strings.Contains(placeholder, "|") {
			name, _ := splitPlaceholder(placeholder)
			names = append(names, name)
		}
	}
	return names
}
