package mods

import (
	"cmp"
	"errors"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"duskbloom/game/internal/language"
	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/sounds"
	"duskbloom/game/internal/view/look"
)

// Check reads the pack at a path, with any others that are to be on beside it, and finds all that is wrong with its
// rules, words, art and sounds. The pack and the book are nil where faults have kept them from being made.
func Check(path string, others []string) (*pack.Pack, *rulebook.Book, pack.Faults) {
	packs, faults := openAll(append([]string{path}, others...))
	if faults != nil {
		return nil, nil, faults
	}
	book, err := rulebook.Compile(packs...)
	faults, _ = errors.AsType[pack.Faults](err)
	faults = slices.Concat(faults, checkWords(packs[0], book), checkMedia(packs[0]), language.Check(packs[0]), language.CheckLetters(packs[0], packs[1:]...))
	slices.SortStableFunc(faults, func(a, b pack.Fault) int { return cmp.Or(strings.Compare(a.File, b.File), a.Line-b.Line) })
	return packs[0], book, faults
}

func checkMedia(p *pack.Pack) pack.Faults { return slices.Concat(look.Check(p), sounds.Check(p)) }

// longest is the most letters that the screens have room for, by key of a thing's [text].
var longest = map[string]int{
	"title": 24, "description": 200, "edition_1": 200, "try": 90, "meet": 90, "pitch": 90, "does": 130, "does_at_level_3": 130,
	"trick": 80, "duty": 24, "duty_heading": 24, "duty_count": 24, "tactics": 90, "shut": 36, "note": 130,
	"moment": 60, "gift": 100, "gift_name": 16, "greeting": 90, "accept": 20, "decline": 20,
}

// longestDescription has the sorts of thing whose description has less room than most.
var longestDescription = map[pack.Category]int{pack.Cards: 100, pack.Gardeners: 140, pack.Rungs: 100, pack.Days: 70, pack.Feats: 70}

// longestTownNote is more than a card's, since a town's rule is short and has no warning beside it.
const longestTownNote = 160

var placeholder = regexp.MustCompile(`\{([^{}:]*)(:[^{}]*)?\}`)

// checkWords finds text that is missing or too long, and, given the compiled book, placeholders that name nothing.
func checkWords(p *pack.Pack, book *rulebook.Book) (faults pack.Faults) {
	for _, t := range p.Things {
		var def struct{ Text sim.Text }
		file := t.Path(t.Category.File)
		doc, _ := pack.Decode(p, file, &def) // it has other keys, and their faults are the rules' to name
		if _, unreadable := pack.Decode(p, file, new(map[string]any)); unreadable != nil || t.Category == pack.Seasons {
			continue
		}
		for field, value := range reflect.ValueOf(def.Text).Fields() {
			if value.Kind() != reflect.String {
				continue
			}
			key, words := field.Tag.Get("toml"), value.String()
			fault := func(format string, args ...any) { faults = append(faults, doc.Fault("text."+key, format, args...)) }
			most := longest[key]
			switch {
			case key == "description":
				most = cmp.Or(longestDescription[t.Category], most)
			case key == "note" && t.Category == pack.Towns:
				most = longestTownNote
			}
			if letters := utf8.RuneCountInString(placeholder.ReplaceAllString(words, "000")); letters > most && most > 0 {
				fault("the %s has %d letters, and there is room to show %d", key, letters, most)
			}
			if strings.TrimSpace(words) == "" && required(t, key, book) {
				fault("it has no %s: give it one under [text]", key)
			}
			if book == nil {
				continue
			}
			for _, found := range placeholder.FindAllStringSubmatch(words, -1) {
				switch known := placeholders(t, key, book); {
				case strings.HasPrefix(found[1], "#") && strings.HasPrefix(words, found[0]): // a note for translators
				case known == nil:
					fault("%s would be shown as it is written: no number can be named in this %s", found[0], key)
				case !known[found[1]] && (t.Category == pack.Feats || key == "duty_count" || !borrows(found[1], book)):
					plain := slices.DeleteFunc(slices.Sorted(maps.Keys(known)), func(name string) bool { return strings.HasPrefix(name, "×") })
					fault("%s names no number: choose from %s", found[0], cmp.Or(strings.Join(plain, ", "), "those under [numbers]"))
				}
			}
		}
	}
	return faults
}

// borrows reports whether a placeholder names another kind's number, as {dewcap.gift_beds} does.
func borrows(name string, book *rulebook.Book) bool {
	owner, key, _ := strings.Cut(strings.TrimPrefix(name, "×"), ".")
	kind := book.Kind(owner)
	return kind != nil && slices.ContainsFunc(book.Rules(sim.LatestEdition).KindNumbers(kind), func(n sim.Number) bool { return n.Key == key })
}

// required reports whether a thing must have a key of its [text]. A moment or a gift with no words could not be chosen.
func required(t pack.Thing, key string, book *rulebook.Book) bool {
	if key == "title" || key == "description" && t.Category != pack.Journeys || t.Category == pack.Callers && key == "greeting" {
		return true
	}
	if book == nil || t.Category != pack.Plants {
		return false
	}
	kind := book.Kind(t.Name)
	scion := sim.SetOf(slices.Collect(book.Kinds())...).Where(func(stock *sim.Kind) bool { return stock.Bears(kind) }).Len() > 0
	return key == "moment" && kind.Gifts() > 0 || (key == "gift" || key == "gift_name") && scion
}

// placeholders returns the names that package describe fills in for one of a thing's texts, or nil if it fills in none.
func placeholders(t pack.Thing, key string, book *rulebook.Book) map[string]bool {
	var numbers []sim.Number
	known := map[string]bool{}
	switch card, kind := book.Card(t.Name), book.Kind(t.Name); {
	case t.Category == pack.Feats && key == "description":
		known["goal"] = true
	case kind != nil && key == "duty_count":
		known["count"] = true
	case kind != nil && (key == "does" || key == "does_at_level_3"):
		numbers, known["reach"] = book.Rules(sim.LatestEdition).KindNumbers(kind), true
	case kind != nil && (key == "moment" || key == "gift"):
		numbers = book.Rules(sim.LatestEdition).KindNumbers(kind)
	case card != nil && (key == "description" || key == "edition_1" || key == "note" || key == "greeting"):
		numbers, known["usual_most_dust"] = book.Rules(sim.LatestEdition).AllNumbersOf(&card.Thing), true
	case t.Category == pack.Days && key == "description":
		numbers = book.Rules(sim.LatestEdition).AllNumbersOf(&book.Weather(t.Name).Thing)
	default:
		return nil
	}
	for _, n := range numbers {
		known[n.Key], known["×"+n.Key] = true, true
	}
	return known
}
