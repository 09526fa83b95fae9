package font

import (
	"strings"
	"testing"

	"github.com/go-text/typesetting/language"
)

func TestWhatBelongsTogetherStaysOnOneLine(t *testing.T) {
	for _, c := range []struct{ lang, want string }{
		{"ja", "実|が|0回|パール|を|得る。"}, {"zh-Hans", "每|个|作|物|0次|星尘。"}, {"tr", "hasat |+%00"},
		{"pl", "w rzędzie |i 0 razy |dalej"}, {"ru", "пыль |в 0 грядках"}, {"en", "a |row |of |0 |beds"},
	} {
		var got strings.Builder
		text := []rune(strings.ReplaceAll(c.want, "|", ""))
		for i, opens := range new(shaper).openings(text, language.NewLanguage(c.lang)) {
			if opens {
				got.WriteByte('|')
			}
			got.WriteRune(text[i])
		}
		if got.String() != c.want {
			t.Errorf("%s may break as %s, want %s", c.lang, &got, c.want)
		}
	}
}
