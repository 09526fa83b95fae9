package text

import (
	"fmt"
	"strconv"
	"time"
)

var months = [...]Message{
	// Translators: short, and in the form that follows a day. In Japanese, "1月".
	"{#month}Jan", "{#month}Feb", "{#month}Mar", "{#month}Apr", "{#month}May", "{#month}Jun",
	"{#month}Jul", "{#month}Aug", "{#month}Sep", "{#month}Oct", "{#month}Nov", "{#month}Dec",
}

// Date writes a day: "2 Jan 2006".
func Date(t time.Time) string {
	// Translators: as in "2 Jan 2006". In Japanese, "{year}年{month}{day}日".
	return date("{#date}{day} {month} {year}", t)
}

// DateInFigures writes a day with no words: "2006-01-02".
func DateInFigures(year, month, day int) string {
	// Translators: the month and the day have two digits each. In German, "{day}.{month}.{year}".
	return Format("{#date in figures}{year}-{month}-{day}",
		Str("year", strconv.Itoa(year)), Str("month", fmt.Sprintf("%02d", month)), Str("day", fmt.Sprintf("%02d", day)))
}

// DayAndMonth writes a day without its year: "2 Jan".
func DayAndMonth(t time.Time) string { return date("{#date}{day} {month}", t) }

func date(layout Message, t time.Time) string {
	return Format(layout, Int("day", t.Day()), Msg("month", months[t.Month()-1]), Str("year", strconv.Itoa(t.Year())))
}
