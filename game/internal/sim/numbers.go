package sim

import (
	"fmt"
	"math"
	"reflect"
	"regexp"
	"strconv"
	"strings"
)

// Number is one of the values in a [Rules], in the unit that people write it in.
// It serves files and the almanac; the rules themselves read the fields.
type Number struct {
	Section, Key string // "ice-comet", "rain_beds"

	unit, label string
	least, most float64
	field       reflect.Value
}

// Numbers lists every value in r.
func (r *Rules) Numbers() (all []Number) {
	for section, values := range reflect.ValueOf(r).Elem().Fields() {
		for _, f := range reflect.VisibleFields(section.Type) {
			tag := strings.SplitN(f.Tag.Get("rule")+" ", " ", 4)
			if len(tag) < 4 {
				continue
			}
			n := Number{
				Section: joinWords(section.Name, "-"), Key: joinWords(f.Name, "_"),
				unit: tag[0], label: strings.TrimSpace(tag[3]), field: values.FieldByIndex(f.Index),
			}
			n.least, _ = strconv.ParseFloat(tag[1], 64)
			n.most, _ = strconv.ParseFloat(tag[2], 64)
			all = append(all, n)
		}
	}
	return all
}

var wordBreak = regexp.MustCompile(`([a-z])([A-Z])`)

func joinWords(camel, joint string) string {
	return strings.ToLower(wordBreak.ReplaceAllString(camel, "${1}"+joint+"${2}"))
}

// Name returns the number's section and key: "ice-comet.rain_beds".
func (n Number) Name() string { return n.Section + "." + n.Key }

// Range returns the least and the greatest value that the number may have.
func (n Number) Range() (least, most float64) { return n.least, n.most }

// scale is how many of the field's units make one of the written unit.
func (n Number) scale() float64 {
	switch n.unit {
	case "s":
		return float64(Second)
	case "px":
		return float64(Pixel)
	case "px/s":
		return float64(Pixel) / float64(Second)
	}
	return 1
}

// Value returns the number exactly enough that [Number.Set] restores it.
func (n Number) Value() float64 {
	return max(n.least, min(float64(n.field.Int())/n.scale(), n.most))
}

// Set changes the number, unless the value is out of its range.
func (n Number) Set(value float64) error {
	if !(value >= n.least && value <= n.most) { // in this form it refuses NaN too
		return fmt.Errorf("%s is %v, but must be from %v to %v", n.Name(), value, n.least, n.most)
	}
	if n.scale() == 1 && value != math.Trunc(value) {
		return fmt.Errorf("%s is %v, but must be a whole number", n.Name(), value)
	}
	n.field.SetInt(int64(math.Round(value * n.scale())))
	return nil
}

// String returns the number with its unit: "0.35 s".
func (n Number) String() string {
	text := strconv.FormatFloat(math.Round(n.Value()*100)/100, 'f', -1, 64)
	switch n.unit {
	case "n":
		return text
	case "%":
		return text + "%"
	}
	return text + " " + n.unit
}

// Fact is one of a kind's numbers, ready to be shown.
type Fact struct{ Label, Value string }

// Facts returns the kind's numbers. It is slow: call it when a page opens, not for each frame.
func (k Kind) Facts(r *Rules) (facts []Fact) {
	for _, n := range r.Numbers() {
		// A percentage of 100 would only say that the kind is no different from the usual.
		if n.Section == k.String() && n.label != "" && n.String() != "100%" {
			facts = append(facts, Fact{n.label, n.String()})
		}
	}
	return facts
}
