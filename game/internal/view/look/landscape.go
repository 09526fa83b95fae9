package look

import (
	"fmt"
	"slices"
	"strings"
)

// Landscape is a land, its city and its arrangement of the music. A town's look names one, and scenery draws it.
type Landscape uint8

// The landscapes.
const (
	Lakeside Landscape = iota
	Oasis
	Fjord
	Highmoor
	Tidewater
	Landscapes // how many there are
)

var landscapeNames = [Landscapes]string{"lakeside", "oasis", "fjord", "highmoor", "tidewater"}

// UnmarshalText reads a landscape's name.
func (l *Landscape) UnmarshalText(text []byte) error {
	i := slices.Index(landscapeNames[:], string(text))
	if i < 0 {
		return fmt.Errorf("there is no landscape called %q; there are %s", text, strings.Join(landscapeNames[:], ", "))
	}
	*l = Landscape(i)
	return nil
}
