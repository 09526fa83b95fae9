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

// Numbers lists the values in r that its edition and its pool know. A recording needs these and no others.
func (r *Rules) Numbers() (all []Number) {
	for section, values := range reflect.ValueOf(r).Elem().Fields() {
		name, kind := joinWords(section.Name, "-"), NoKind
		unpooled := kind.UnmarshalText([]byte(name)) == nil && !r.Pool.Kinds.Has(kind)
		if section.Type.Kind() != reflect.Struct || unpooled || !r.knows(section.Tag) {
			continue
		}
		for _, f := range reflect.VisibleFields(section.Type) {
			if rule := f.Tag.Get("rule"); rule != "" && r.knows(f.Tag) {
				all = append(all, newNumber(name, joinWords(f.Name, "_"), rule, values.FieldByIndex(f.Index)))
			}
		}
	}
	for c := range r.Pool.Cards.All() {
		all = append(all, r.CardNumbers(c)...)
	}
	return all
}

func (r *Rules) knows(tag reflect.StructTag) bool {
	since, _ := strconv.Atoi(tag.Get("since"))
	until, err := strconv.Atoi(tag.Get("until"))
	return int(r.Edition) >= since && (err != nil || int(r.Edition) <= until)
}

// CardNumbers lists the values of one card that the edition knows.
func (r *Rules) CardNumbers(c Card) (known []Number) {
	for i, n := range r.everyNumberOf(c) {
		if r.Edition >= cards[c].numbers[i].since {
			known = append(known, n)
		}
	}
	return known
}

func (r *Rules) everyNumberOf(c Card) (all []Number) {
	for i, n := range cards[c].numbers {
		all = append(all, newNumber(cards[c].section, n.key, n.rule, reflect.ValueOf(&r.cards[c][i]).Elem()))
	}
	return all
}

func newNumber(section, key, rule string, field reflect.Value) Number {
	parts := strings.SplitN(rule+" ", " ", 4)
	n := Number{Section: section, Key: key, unit: parts[0], label: strings.TrimSpace(parts[3]), field: field}
	n.least, _ = strconv.ParseFloat(parts[1], 64)
	n.most, _ = strconv.ParseFloat(parts[2], 64)
	return n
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
	n.put(value)
	return nil
}

func (n Number) put(value float64) { n.field.SetInt(int64(math.Round(value * n.scale()))) }

// Written returns the number as a person would write it: "0.35".
func (n Number) Written() string {
	return strconv.FormatFloat(math.Round(n.Value()*100)/100, 'f', -1, 64)
}

// String returns the number with its unit: "0.35 s".
func (n Number) String() string {
	text := n.Written()
	switch n.unit {
	case "n":
		return text
	case "%":
		return text + "%"
	}
	return text + " " + n.unit
}

// InWords returns the number as a player would measure it: in beds, where a file has pixels.
func (n Number) InWords() string {
	switch n.unit {
	case "px":
		return Fix(n.field.Int()).InBeds()
	case "px/s":
		return Fix(n.field.Int()*int64(Second)).InBeds() + " a second"
	}
	return n.String()
}

// InBeds puts a length in words, to a tenth of a bed.
func (f Fix) InBeds() string {
	beds := strconv.FormatFloat(math.Round(10*float64(f.Float())/BedWidth)/10, 'f', -1, 64)
	if beds == "1" {
		return "1 bed"
	}
	return beds + " beds"
}

// Fact is one of a kind's numbers, ready to be shown.
type Fact struct{ Label, Value string }

// Facts returns the kind's numbers. It is slow: call it when a page opens, not for each frame.
func (k Kind) Facts(r *Rules) (facts []Fact) {
	for _, n := range r.Numbers() {
		// A percentage of 100 would only say that the kind is no different from the usual.
		if n.Section == k.String() && n.label != "" && n.String() != "100%" {
			facts = append(facts, Fact{n.label, n.InWords()})
		}
	}
	return facts
}
