package text

import (
	"strconv"
	"time"
)

var months = [...]Message{
	"{#month}Jan", "{#month}Feb", "{#month}Mar", "{#month}Apr", "{#month}May", "{#month}Jun",
	"{#month}Jul", "{#month}Aug", "{#month}Sep", "{#month}Oct", "{#month}Nov", "{#month}Dec",
}

// Date writes a day: "2 Jan 2006".
func Date(t time.Time) string { return date("{#date}{day} {month} {year}", t) }

// DayAndMonth writes a day without its year: "2 Jan".
func DayAndMonth(t time.Time) string { return date("{#date}{day} {month}", t) }

func date(layout Message, t time.Time) string {
	return Format(layout, Int("day", t.Day()), Msg("month", months[t.Month()-1]), Str("year", strconv.Itoa(t.Year())))
}
