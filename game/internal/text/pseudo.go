package text

import (
	"cmp"
	"strings"
	"unicode"
)

// Pseudo returns a language for testing, made from a template's messages: "Play" becomes "«Þĺáý~~»".
// It has no plain letters, so any that are drawn did not come through the catalogue, and it is a third longer.
func Pseudo(template []byte) *Catalogue {
	c := New("")
	entries, _ := Entries(string(template))
	for _, e := range entries {
		_, one := Message(e.English[0]).Split()
		if m := Message(e.English[0]); m != "" && m != shortNumbers {
			c.translations[m] = translation{[]string{accent(one), accent(cmp.Or(e.English[1], one))}, englishRule}
		}
	}
	return c
}

var accented = []rune("áвçďéѓğĥíĵķĺмñóþφŕšţúνŵχýž")

func accent(english string) string {
	lines := strings.Split(english, "\n")
	for i, rest := range lines {
		var line string
		letters := 0
		for rest != "" {
			before, placeholder, after := cutPlaceholder(rest)
			line += strings.Map(func(r rune) rune {
				small := unicode.ToLower(r)
				if small < 'a' || small > 'z' {
					return r
				}
				if letters++; r == small {
					return accented[small-'a']
				}
				return unicode.ToUpper(accented[small-'a'])
			}, before) + placeholder
			rest = after
		}
		if letters > 0 {
			lines[i] = "«" + line + padding(letters) + "»"
		}
	}
	return strings.Join(lines, "\n")
}

// padding is a third as long as so many letters, in pieces that can wrap.
func padding(letters int) string {
	n := (letters + 2) / 3
	return strings.Repeat("~", n%6) + strings.Repeat(" ~~~~~", n/6)
}
