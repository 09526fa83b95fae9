package sim

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
)

// compiler turns definitions into content. It goes on past a fault, so that all of them are named at once.
type compiler struct {
	*Content
	defaults *Rules // the things' own numbers
	sound    bool
}

// Compile makes content of definitions, whose names must all differ. If any has a fault, it is told, and the result is nil.
func Compile(defs *Definitions) *Content {
	content := &Content{
		Origin: defs.Origin, deck: newDeck(), kinds: []*Kind{nil}, weathers: []*Weather{nil}, editions: []*Rules{nil},
		kindsByName: map[string]*Kind{}, weatherByName: map[string]*Weather{}, kindsByID: map[int]*Kind{},
	}
	c := &compiler{Content: content, sound: true}
	c.defaults = &Rules{Content: content, Edition: LatestEdition, kindRules: make([]kindRules, 1+len(defs.Kinds))}
	// Things name each other, so all are declared before any rule is compiled.
	for _, def := range defs.Kinds {
		c.declareKind(def)
	}
	for _, def := range defs.Cards {
		c.declareCard(def)
	}
	for _, def := range defs.Weathers {
		c.declareWeather(def)
	}
	if len(c.kinds) != 1+len(defs.Kinds) || len(c.cards) != 1+len(defs.Cards) || len(c.weathers) != 1+len(defs.Weathers) {
		return nil
	}
	usual := c.cast(defs.Editions[len(defs.Editions)-1])
	for _, builtIn := range [...]bool{true, false} { // whose numbers the others' are filled in from
		for i, def := range defs.Kinds {
			if def.BuiltIn == builtIn {
				c.defineKind(c.kinds[i+1], def, &usual)
			}
		}
	}
	for i, def := range defs.Cards {
		c.defineCard(c.cards[i+1], def)
	}
	for i, def := range defs.Weathers {
		c.setNumbers(&def.ThingDef, c.defaults.AllNumbersOf(&c.weathers[i+1].Thing), true)
		c.compileRules(&c.weathers[i+1].Thing, &def.ThingDef, nil)
	}
	for _, def := range defs.Levels {
		c.compileLevel(def)
	}
	c.compileEditions(defs, c.earlierContents(defs))
	if !c.sound {
		return nil
	}
	return content
}

// earlierContents returns the content again with each earlier deck.
func (c *compiler) earlierContents(defs *Definitions) map[string]*Content {
	latest, contents := c.Content, map[string]*Content{"": c.Content}
	defer func() { c.Content = latest }()
	for _, name := range slices.Sorted(maps.Keys(defs.Earlier)) {
		earlier := *latest
		earlier.deck, c.Content, contents[name] = newDeck(), &earlier, &earlier
		for _, def := range defs.Earlier[name] {
			c.declareCard(def)
		}
		for i, def := range defs.Earlier[name] {
			c.defineCard(c.cards[i+1], def)
		}
	}
	return contents
}

func (c *compiler) fault(s *Source, key, format string, args ...any) {
	c.sound = false
	s.Fault(key, fmt.Sprintf(format, args...))
}

// choose returns the place of a name in a list, or faults it and returns 0.
func (c *compiler) choose(s *Source, key string, names []string, name string) int {
	i := slices.Index(names, strings.ToLower(strings.TrimSpace(name)))
	if i < 0 {
		c.fault(s, key, "%s is %q, but must be one of: %s", key[strings.LastIndex(key, ".")+1:], name, strings.Trim(strings.Join(names, ", "), ", "))
	}
	return max(i, 0)
}

func (c *compiler) within(s *Source, key string, value, least, most int) int {
	if value < least || value > most {
		c.fault(s, key, "%s is %d, but must be from %d to %d", key[strings.LastIndex(key, ".")+1:], value, least, most)
	}
	return clamp(value, least, most)
}

// kindNamed returns a kind that passes a test, or faults the name and returns nil.
func (c *compiler) kindNamed(s *Source, key, name, what string, test func(*Kind) bool) *Kind {
	if k := c.Kind(name); k != nil && test(k) {
		return k
	}
	c.fault(s, key, "there is no %s called %q", what, name)
	return nil
}

// declare gives a thing its name and its place in a table, if there is room.
func declare[T Member[T]](c *compiler, m T, def *ThingDef, byName map[string]T) bool {
	t, table := m.place()
	*t = Thing{Name: def.Name, Pack: def.Pack, Modded: !def.BuiltIn, text: def.Text, section: cmp.Or(def.Section, def.Name), index: len(*table)}
	t.text.Title = cmp.Or(t.text.Title, titleOf(t.Name))
	if t.id = t.index; !def.Listed {
		t.id = maxOfASort + 1 + int(crc32.ChecksumIEEE([]byte(t.Name))>>2)
	}
	switch {
	case t.index > maxOfASort:
		c.fault(&def.Source, "", "the game has room for %d things of this sort, and this is one more", maxOfASort)
		return false
	case !def.BuiltIn && def.Section != "":
		c.fault(&def.Source, "section", "only the built-in things have a section: leave this line out")
	case !def.BuiltIn && reservedNames[def.Name]:
		c.fault(&def.Source, "", "the rules use the name %s themselves: rename the folder", def.Name)
	}
	*table, byName[t.Name] = append(*table, m), m
	return true
}

// reservedNames is the sections of a rules file that belong to no one thing, and the name of nothing.
var reservedNames = func() map[string]bool {
	names := map[string]bool{"none": true, "cards": true, "weather": true, "version": true}
	for section := range reflect.TypeFor[General]().Fields() {
		names[joinWords(section.Name, '-')] = true
	}
	return names
}()

// MaxNumbers is the most numbers that a thing may have of its own.
const MaxNumbers = 16

var goodKey = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)

// usualRanges is how far a number may go unless its definition says otherwise.
var usualRanges = map[Unit]float64{Count: 1_000_000, Percent: 100_000, Seconds: 600, Pixels: 4000, Speed: 4000}

// declareNumbers declares those of a definition's numbers that its family and its behaviour have not.
func (c *compiler) declareNumbers(t *Thing, def *ThingDef, family []Number) {
	p := params{t, &c.defaults.values}
	given := len(t.numbers)
	for _, key := range slices.Sorted(maps.Keys(def.Numbers)) {
		if slices.ContainsFunc(family, func(n Number) bool { return n.Key == key }) || t.number(key) != nil {
			continue
		}
		if !goodKey.MatchString(key) {
			c.fault(&def.Source, "numbers."+key, "a number's name has only small letters, digits and underscores")
		}
		unit := cmp.Or(def.Numbers[key].Unit, Count)
		p.need(key, unit, 0, usualRanges[unit])
	}
	if len(t.numbers) > MaxNumbers {
		c.fault(&def.Source, "numbers", "it has more than %d numbers of its own", MaxNumbers)
	}
	for _, key := range slices.Sorted(maps.Keys(def.Ranges)) {
		i, limits := slices.IndexFunc(t.numbers, func(n numberSpec) bool { return n.key == key }), def.Ranges[key]
		if i < given {
			c.fault(&def.Source, "ranges."+key, "%s is not a number of its own", key)
		} else if n := &t.numbers[i]; len(limits) != 2 || !(n.least <= limits[0] && limits[0] <= limits[1] && limits[1] <= n.most) {
			c.fault(&def.Source, "ranges."+key, "a range is [least, most], within %v to %v", n.least, n.most)
		} else {
			n.least, n.most = limits[0], limits[1]
		}
	}
	for _, key := range slices.Sorted(maps.Keys(def.Labels)) {
		if n := t.number(key); n != nil {
			n.label = def.Labels[key]
		} else {
			c.fault(&def.Source, "labels."+key, "%s is not a number of its own", key)
		}
	}
}

func (t *Thing) number(key string) *numberSpec {
	if i := slices.IndexFunc(t.numbers, func(n numberSpec) bool { return n.key == key }); i >= 0 {
		return &t.numbers[i]
	}
	return nil
}

func (c *compiler) setNumbers(def *ThingDef, numbers []Number, required bool) {
	for _, n := range numbers {
		key := "numbers." + n.Key
		switch amount, given := def.Numbers[n.Key]; {
		case !given && required:
			c.fault(&def.Source, key, "[numbers] needs %s, from %v to %v%s", n.Key, n.least, n.most, strings.TrimSuffix(" "+string(n.Unit), " n"))
		case !given:
		case amount.Unit != "" && n.Unit == Count:
			c.fault(&def.Source, key, "%s is a plain number, with no %s", n.Key, amount.Unit)
		case amount.Unit != "" && amount.Unit != n.Unit:
			c.fault(&def.Source, key, "%s is in %s, not %s", n.Key, n.Unit, amount.Unit)
		default:
			if err := n.Set(amount.Value); err != nil {
				c.fault(&def.Source, key, "%v", err)
			}
		}
	}
}

func (c *compiler) declareWeather(def *WeatherDef) {
	w := &Weather{table: &c.weathers, hard: def.Hard, day: c.within(&def.Source, "day", def.Day, 0, MaxSeasonDays)}
	if declare(c, w, &def.ThingDef, c.weatherByName) {
		c.declareNumbers(&w.Thing, &def.ThingDef, nil)
	}
}
