package sim

import (
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"
)

// ErrUnknownName is wrapped by the error for a kind, a card or a weather that the content does not have.
var ErrUnknownName = errors.New("unknown name")

// Bind finds the definitions for a value that was read from a file, where kinds and cards have only their names.
// One that the content lacks stays as it is, which is enough to show it by, and the error names it.
func Bind[T any](c *Content, value *T) error {
	b := binder{content: c}
	bindAll(&b, value)
	return b.unknown
}

// binder walks over stored state. It binds names, and holds each whole number to its field's range tag,
// or with no tag to what a count of points can be. So a new field needs no code in order to be restored and checked.
type binder struct {
	content    *Content
	unknown    error
	outOfRange bool
}

func bindAll[T any](b *binder, value *T) { b.walk(reflect.ValueOf(value).Elem(), "") }

func (b *binder) walk(v reflect.Value, limits string) {
	switch field := v.Addr().Interface().(type) {
	case **Kind:
		rebind(b, field, b.content.kindsByName)
	case **Card:
		rebind(b, field, b.content.cardsByName)
	case **Weather:
		rebind(b, field, b.content.weatherByName)
	case interface{ bind(*binder) }:
		field.bind(b)
	default:
		b.descend(v, limits)
	}
}

func (b *binder) descend(v reflect.Value, limits string) {
	switch {
	case v.Kind() == reflect.Struct:
		for f, value := range v.Fields() {
			if f.IsExported() {
				b.walk(value, f.Tag.Get("range"))
			}
		}
	case v.Kind() == reflect.Array || v.Kind() == reflect.Slice:
		for i := range v.Len() {
			b.walk(v.Index(i), limits)
		}
	case v.CanInt():
		least, most := 0.0, float64(MostPoints)
		if low, high, given := strings.Cut(limits, " "); given {
			least, _ = strconv.ParseFloat(low, 64)
			most, _ = strconv.ParseFloat(high, 64)
		}
		b.outOfRange = b.outOfRange || float64(v.Int()) < least || float64(v.Int()) > most
	}
}

func rebind[T Member[T]](b *binder, field *T, byName map[string]T) {
	var none T
	if *field == none {
		return
	}
	thing, _ := (*field).place()
	if found, known := byName[thing.Name]; known || thing.Name == noKind.Name {
		*field = found
		return
	}
	if b.unknown == nil {
		b.unknown = fmt.Errorf("%w: %q", ErrUnknownName, thing.Name)
	}
	if thing.index != 0 { // it is of other content, whose numbers these rules do not have
		standIn := reflect.New(reflect.TypeFor[T]().Elem()).Interface().(T)
		copied, _ := standIn.place()
		*copied, *field = Thing{Name: thing.Name, Pack: thing.Pack, text: thing.text}, standIn
	}
}
