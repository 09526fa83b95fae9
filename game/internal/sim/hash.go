package sim

import (
	"hash/crc32"
	"reflect"
)

// Hash sums up all state that can bear on what happens next. It allocates nothing.
func (w *World) Hash() uint64 {
	h := w.edition.hash(w)
	h.addTagged(reflect.ValueOf(w).Elem(), newState, 0)
	return scramble(uint64(h))
}

// newState leads to the fields that came after the released editions' hashes were frozen. Such a field has a tag,
// hash:"its name", and needs no more. While it is zero it counts for nothing, so older recordings still verify.
var newState = taggedFields(reflect.TypeFor[World](), false)

// taggedField is a field that has a hash tag, or holds others that have.
type taggedField struct {
	index  int
	key    uint64 // of its tag, or of its name beneath a tag
	within []taggedField
}

func taggedFields(t reflect.Type, all bool) (found []taggedField) {
	for t.Kind() == reflect.Array || t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	if t.Kind() != reflect.Struct {
		return nil
	}
	for i := range t.NumField() {
		f := t.Field(i)
		name := f.Tag.Get("hash")
		if name == "" && all {
			name = f.Name
		}
		if within := taggedFields(f.Type, name != ""); name != "" || within != nil {
			found = append(found, taggedField{i, uint64(crc32.ChecksumIEEE([]byte(name))), within})
		}
	}
	return found
}

// addTagged adds whatever is not zero among the tagged fields of a value, each with the path that leads to it.
func (h *hasher) addTagged(v reflect.Value, fields []taggedField, path uint64) {
	switch {
	case v.Kind() == reflect.Array || v.Kind() == reflect.Slice:
		for i := range v.Len() {
			h.addTagged(v.Index(i), fields, 31*path+uint64(i))
		}
	case v.Kind() == reflect.Struct:
		for _, f := range fields {
			h.addTagged(v.Field(f.index), f.within, path+f.key)
		}
	case v.IsZero():
	case v.Kind() == reflect.Pointer: // to a definition, whose Thing begins with its id
		h.addWords(path, uint64(v.Elem().Field(0).Field(0).Int()))
	case v.CanInt():
		h.addWords(path, uint64(v.Int()))
	case v.CanUint():
		h.addWords(path, v.Uint())
	default:
		h.addWords(path)
	}
}

type hasher uint64

func (h *hasher) addWords(words ...uint64) {
	for _, word := range words {
		*h = ((*h<<5 | *h>>59) + hasher(word) + 1) * 0x9e3779b97f4a7c15
	}
}

func (h *hasher) add(values ...int) {
	for _, v := range values {
		h.addWords(uint64(v))
	}
}

// addSparse adds a list in which a zero counts for nothing.
func (h *hasher) addSparse(values ...int) {
	for i, v := range values {
		if v != 0 {
			h.add(i, v)
		}
	}
	h.add(-1)
}

func (h *hasher) addBody(b *Body, more ...int) {
	h.add(int(b.Pos.X), int(b.Pos.Y), int(b.Prev.X), int(b.Prev.Y), int(b.Vel.X), int(b.Vel.Y))
	h.add(more...)
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
