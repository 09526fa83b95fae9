package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// styles is what may follow the colon in a placeholder, besides plural forms and particles. See docs/text.md.
var styles = []string{"", "lower", "capital", "word", "Word", "figure"}

// fill appends a phrase with its placeholders replaced. One that has no argument stays as it is written.
// A translation may ask for any style or none, whatever the English does.
func (c *Catalogue) fill(dst []byte, p phrase, args []Arg, count *Arg) []byte {
	for rest := p.words; ; {
		before, placeholder, after := cutPlaceholder(rest)
		if dst, rest = append(dst, before...), after; placeholder == "" {
			return dst
		}
		name, style := splitPlaceholder(placeholder)
		switch arg := find(name, args, count); {
		case arg == nil:
			dst = append(dst, placeholder...)
		case strings.Contains(style, "|"):
			for range p.rule.form(arg.value()) {
				_, style, _ = strings.Cut(style, "|")
			}
			style, _, _ = strings.Cut(style, "|")
			dst = append(dst, style...)
		default:
			dst = appendParticle(c.appendArg(dst, arg, style), style)
		}
	}
}

// cutPlaceholder finds the first placeholder, with its braces.
func cutPlaceholder(s string) (before, placeholder, after string) {
	for start, i := -1, 0; i < len(s); i++ {
		if s[i] == '{' {
			start = i
		} else if s[i] == '}' && start >= 0 {
			return s[:start], s[start : i+1], s[i+1:]
		}
	}
	return s, "", ""
}

func splitPlaceholder(placeholder string) (name, style string) {
	name, style, _ = strings.Cut(placeholder[1:len(placeholder)-1], ":")
	return name, style
}

var numberWords = [...]Message{
	// Translators: what {count:word} puts in a sentence. Where the word would have to agree with its noun, write {count} there instead.
	"{#number}zero", "{#number}one", "{#number}two", "{#number}three", "{#number}four", "{#number}five",
	"{#number}six", "{#number}seven", "{#number}eight", "{#number}nine", "{#number}ten",
}

func (c *Catalogue) appendArg(dst []byte, arg *Arg, style string) []byte {
	value := arg.text
	switch {
	case arg.kind == numberArg && strings.EqualFold(style, "word") && uint(arg.number) < uint(len(numberWords)):
		value = c.Get(numberWords[arg.number])
	case arg.kind == numberArg:
		return c.notation.appendShort(dst, arg.number, arg.limit)
	case arg.kind == decimalArg, arg.kind == measureArg && style == "figure":
		return c.notation.appendDecimal(dst, arg.decimal)
	case arg.kind == messageArg:
		value = c.Get(Message(value))
	}
	for i, r := range value {
		if style == "lower" && !c.keepsCapital {
			r = c.casing.ToLower(r)
		} else if (style == "Word" || style == "capital") && i == 0 {
			r = c.casing.ToTitle(r)
		}
		dst = utf8.AppendRune(dst, r)
	}
	return dst
}

// appendParticle serves Korean, where {plant:을/를} takes the first particle after a consonant and the second after a vowel.
func appendParticle(dst []byte, style string) []byte {
	afterConsonant, afterVowel, is := strings.Cut(style, "/")
	if !is {
		return dst
	}
	const finals, rieul = 28, 8 // of a syllable; ㄹ takes 로, as a vowel does
	last, _ := utf8.DecodeLastRune(dst)
	if '0' <= last && last <= '9' {
		last = [...]rune{'영', '일', '이', '삼', '사', '오', '육', '칠', '팔', '구'}[last-'0']
	}
	if final := (last - '가') % finals; unicode.Is(unicode.Hangul, last) && final > 0 && (final != rieul || !strings.HasPrefix(afterVowel, "로")) {
		return append(dst, afterConsonant...)
	}
	return append(dst, afterVowel...)
}

// Capital returns translated text with a capital first letter.
func Capital(s string) string {
	c, arg := current.Load(), Str("", s)
	return string(c.appendArg(nil, &arg, "capital"))
}
