package sim

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Unit is what a number is written in.
type Unit string

// The units.
const (
	Count   Unit = "n"
	Percent Unit = "%"
	Seconds Unit = "s"
	Pixels  Unit = "px"
	Speed   Unit = "px/s"
)

// scale is how many of the rules' own units make one of these.
func (u Unit) scale() float64 {
	switch u {
	case Seconds:
		return float64(Second)
	case Pixels:
		return float64(Pixel)
	case Speed:
		return float64(Pixel) / float64(Second)
	}
	return 1
}

// numberSpec declares one of a thing's own numbers.
type numberSpec struct {
	key, label  string
	unit        Unit
	least, most float64
	byLevel     bool
	place       number
}

// Number is one of the values in a [Rules], in the unit that people write it in.
// It serves files and the almanac; the rules themselves read the fields.
type Number struct {
	Section, Key string // "ice-comet", "rain_beds"
	Unit         Unit
	Label        string // that its definition gives it, if any
	Own          bool   // it is the thing's own, and not one that its whole family has
	ByLevel      bool   // a plant of a higher level has it smaller, by its vigour

	least, most float64
	field       reflect.Value
}

// Numbers lists the values in r that its edition and its pool know. A recording needs these and no others.
func (r *Rules) Numbers() []Number {
	all := r.generalNumbers()
	for d := range r.Pool.Days.All() {
		all = append(all, r.NumbersOf(&d.Thing)...)
	}
	for k := range r.Pool.Kinds.All() {
		all = append(all, r.KindNumbers(k)...)
	}
	for c := range r.Pool.Cards.All() {
		all = append(all, r.NumbersOf(&c.Thing)...)
	}
	return all
}

// Set changes the number of that name, such as "ice-comet.rain_beds".
func (r *Rules) Set(name string, value float64) error {
	for _, n := range r.Numbers() {
		if n.Name() == name {
			return n.Set(value)
		}
	}
	return fmt.Errorf("there is no rule called %s in edition %d", name, r.Edition)
}

func (r *Rules) generalNumbers() (all []Number) {
	for section, values := range reflect.ValueOf(&r.General).Elem().Fields() {
		if r.knows(section.Tag) {
			all = append(all, r.tagged(joinWords(section.Name, '-'), values)...)
		}
	}
	return all
}

// KindNumbers lists the values of one kind that the edition knows: those of its family, and then its own.
func (r *Rules) KindNumbers(k *Kind) []Number {
	return append(r.familyNumbers(k), r.NumbersOf(&k.Thing)...)
}

func (r *Rules) familyNumbers(k *Kind) []Number {
	of := func(values reflect.Value) []Number { return r.tagged(k.section, values.Elem()) }
	switch n := &r.kindRules[k.index]; {
	case k.Boss():
		return append(of(reflect.ValueOf(&n.meteor)), of(reflect.ValueOf(&n.boss))...)
	case k.Family() == FamilyMeteor:
		return of(reflect.ValueOf(&n.meteor))
	case k.Family() == FamilyBenign:
		return of(reflect.ValueOf(&n.crop))
	case k.Family() == FamilyParasite:
		return of(reflect.ValueOf(&n.parasite))
	case k.Family() == FamilyCreature:
		return of(reflect.ValueOf(&n.creature))
	}
	return nil
}

// NumbersOf lists a thing's own values that the edition knows.
func (r *Rules) NumbersOf(t *Thing) []Number {
	return slices.DeleteFunc(r.AllNumbersOf(t), func(n Number) bool { return slices.Contains(r.fixed, n.Name()) })
}

// AllNumbersOf is NumbersOf, with those too that came after the edition, which a text may still name.
func (r *Rules) AllNumbersOf(t *Thing) (all []Number) {
	for _, n := range t.numbers {
		all = append(all, Number{
			Section: t.section, Key: n.key, Unit: n.unit, Label: n.label, Own: true, ByLevel: n.byLevel,
			least: n.least, most: n.most, field: reflect.ValueOf(&r.values[n.place]).Elem(),
		})
	}
	return all
}

// Value returns one of a thing's own numbers in the rules' own units, or 0 if it has none of that key. It allocates nothing.
func (r *Rules) Value(t *Thing, key string) int {
	for i := range t.numbers {
		if t.numbers[i].key == key {
			return int(r.values[t.numbers[i].place])
		}
	}
	return 0
}

// tagged lists the fields of a struct by their rule tags.
func (r *Rules) tagged(section string, values reflect.Value) (all []Number) {
	for f, value := range values.Fields() {
		if r.knows(f.Tag) {
			parts := strings.Fields(f.Tag.Get("rule"))
			n := Number{Section: section, Key: joinWords(f.Name, '_'), Unit: Unit(parts[0]), field: value}
			n.least, _ = strconv.ParseFloat(parts[1], 64)
			n.most, _ = strconv.ParseFloat(parts[2], 64)
			all = append(all, n)
		}
	}
	return all
}

func (r *Rules) knows(tag reflect.StructTag) bool {
	since, until := tag.Get("since"), tag.Get("until")
	edition := strconv.Itoa(int(r.Edition)) // of one digit, so that texts compare as numbers do
	return edition >= since && (until == "" || edition <= until)
}

// joinWords turns ShedEvery into shed_every.
func joinWords(camel string, joint rune) string {
	var words strings.Builder
	for i, letter := range camel {
		if i > 0 && unicode.IsUpper(letter) {
			words.WriteRune(joint)
		}
		words.WriteRune(unicode.ToLower(letter))
	}
	return words.String()
}

// Name returns the number's section and key: "ice-comet.rain_beds".
func (n Number) Name() string { return n.Section + "." + n.Key }

// Range returns the least and the greatest value that the number may have.
func (n Number) Range() (least, most float64) { return n.least, n.most }

// Value returns the number exactly enough that [Number.Set] restores it.
func (n Number) Value() float64 {
	return max(n.least, min(float64(n.field.Int())/n.Unit.scale(), n.most))
}

// Set changes the number, unless the value is out of its range.
func (n Number) Set(value float64) error {
	if !(value >= n.least && value <= n.most) { // in this form it refuses NaN too
		return fmt.Errorf("%s is %v, but must be from %v to %v", n.Name(), value, n.least, n.most)
	}
	if n.Unit.scale() == 1 && value != math.Trunc(value) {
		return fmt.Errorf("%s is %v, but must be a whole number", n.Name(), value)
	}
	n.field.SetInt(int64(math.Round(value * n.Unit.scale())))
	return nil
}

// Written returns the number as a file would have it: "0.35".
func (n Number) Written() string {
	return strconv.FormatFloat(math.Round(n.Value()*100)/100, 'f', -1, 64)
}
