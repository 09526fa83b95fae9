// Package language knows the languages that the game and its packs have, picks one for a player, and puts its
// catalogue and its font into use. See docs/text.md.
package language

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	bcp47 "golang.org/x/text/language"

	"duskbloom/assets"
	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/text"
)

// Language is one that a player can choose.
type Language struct {
	Tag  string // such as pt-BR
	Name string // in its own words
}

// English is the language of the source.
var English = Language{"en", "English"}

// translated is the languages that have a catalogue in package assets. Their names are here so that none is read to list them.
var translated = []Language{
	{"de", "Deutsch"}, {"es", "Español"}, {"fr", "Français"}, {"it", "Italiano"}, {"pl", "Polski"}, {"pt-BR", "Português (Brasil)"},
	{"tr", "Türkçe"}, {"ru", "Русский"}, {"uk", "Українська"}, {"ja", "日本語"}, {"ko", "한국어"}, {"zh-Hans", "简体中文"},
}

// All lists the game's own languages, English first, and then those that some packs add.
func All(packs ...*pack.Pack) []Language {
	all := append([]Language{English}, translated...)
	own := len(all)
	for _, f := range filesIn(packs, ".po") {
		i := slices.IndexFunc(all, func(l Language) bool { return identify(l.Tag) == f.identity })
		if i < 0 {
			i, all = len(all), append(all, Language{f.tag, f.tag})
		}
		if i >= own {
			c := text.New(f.tag)
			if c.Add(f.text()); c.Get(text.OwnName) != English.Name {
				all[i].Name = pack.Plain(c.Get(text.OwnName))
			}
		}
	}
	return all
}

// Match returns the first of the wanted tags that is among some languages, or failing that has a close relative there:
// pt-PT gets pt-BR, but zh-TW does not get zh-Hans. With no match it returns English and false.
func Match(among []Language, wanted ...string) (Language, bool) {
	for _, tag := range wanted {
		want := identify(tag)
		for _, suits := range [...]func(identity) bool{func(id identity) bool { return id == want }, want.related} {
			if i := slices.IndexFunc(among, func(l Language) bool { return suits(identify(l.Tag)) }); i >= 0 {
				return among[i], true
			}
		}
	}
	return English, false
}

// Named is [Match] for a tag from the command line.
func Named(among []Language, tag string) (Language, error) {
	l, found := Match(among, tag)
	if !found {
		return l, fmt.Errorf("there is no language %q: choose from %s", tag, strings.Join(Tags(among), ", "))
	}
	return l, nil
}

// Tags returns those of some languages.
func Tags(languages []Language) (tags []string) {
	for _, l := range languages {
		tags = append(tags, l.Tag)
	}
	return tags
}

// identity is a tag with its likely script and region filled in, so that zh_CN, zh and zh-Hans are one. It is zero for what is no tag.
type identity struct {
	base   bcp47.Base
	script bcp47.Script
	region bcp47.Region
}

func identify(name string) (id identity) {
	if canonical, is := text.ParseTag(name); is {
		tag := bcp47.Make(canonical)
		id.base, _ = tag.Base()
		id.script, _ = tag.Script()
		id.region, _ = tag.Region()
	}
	return id
}

func (id identity) related(other identity) bool {
	return id.base == other.base && id.script == other.script
}

// own returns the game's own language that another is built on, if it has a relative there.
func (l Language) own() (Language, bool) { return Match(All(), l.Tag) }

// Source returns the game's own catalogue for a language or its relative, or nil.
func (l Language) Source() []byte {
	own, _ := l.own()
	po, _ := fs.ReadFile(assets.Locale(), "locale/"+own.Tag+".po") // English has none
	return po
}
