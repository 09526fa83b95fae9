package game

import (
	"cmp"
	"os"
	"slices"

	"duskbloom/assets"
	"duskbloom/game/internal/language"
	"duskbloom/game/internal/mods"
	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/save"
	"duskbloom/game/internal/text"
	"duskbloom/render/draw/font"
)

// Notice is a sentence for the player, to be shown in their language.
type Notice struct {
	Message text.Message      // in English, with placeholders such as {file}
	Values  map[string]string // of the placeholders
}

// Tell translates a notice, and shows and logs it as [Game.Notify] does.
func (g *Game) Tell(n Notice) {
	var args []text.Arg
	for name, value := range n.Values {
		args = append(args, text.Str(name, value))
	}
	g.Notify(text.Format(n.Message, args...))
}

// speaker puts a game's language into use, for the whole program.
type speaker struct {
	font   *font.Font
	system []string // the tags that the system asks for, the dearest first

	wanted string // and the book, as they were last followed
	book   *rulebook.Book
	spoken language.Language
	packs  []*pack.Pack
	notice string // of what was wrong
}

// newSpeaker starts on one of the game's own languages, so that what is wrong with the stored files is told in it.
func newSpeaker(config Config) speaker {
	s := speaker{font: font.New(), system: config.SystemLanguages}
	if config.Atlas != nil && config.Atlas.Font != nil {
		s.font = config.Atlas.Font
	}
	wanted := config.Language
	if wanted == "" {
		wanted = save.ReadSettings(config.DataDir).Language
	}
	_, _ = s.speak(wanted, language.All(), nil) // a pack may yet have it
	return s
}

// speak falls back on the system's language, and reports whether it has the one that is wanted.
func (s *speaker) speak(wanted string, among []language.Language, packs []*pack.Pack) (faults pack.Faults, found bool) {
	l, found := language.Match(among, wanted)
	if !found {
		l, _ = language.Match(among, s.system...)
	}
	if l != s.spoken || !slices.Equal(packs, s.packs) {
		s.spoken, s.packs, faults = l, packs, l.Use(s.font, packs...)
		if os.Getenv("DUSKBLOOM_PSEUDO") != "" { // see docs/text.md
			text.Use(text.Pseudo(assets.Template))
		}
	}
	return faults, found || wanted == text.Auto
}

// followLanguage takes up a change to the player's choice or to the packs, and reports whether there was one.
func (g *Game) followLanguage() bool {
	s, session := &g.speaker, g.session
	wanted, book := session.Language(), session.Packs.Book
	if wanted == s.wanted && book == s.book {
		return false
	}
	if book != s.book {
		session.Languages = language.All(book.Mods...)
	}
	faults, found := s.speak(wanted, session.Languages, book.Mods)
	s.wanted, s.book, session.Spoken = wanted, book, s.spoken.Tag
	g.director.Notices.Withdraw(s.notice)
	s.notice = text.If(!found, "The game has no language called “{tag}”.", text.Str("tag", wanted))
	if faults != nil {
		s.notice = cmp.Or(s.notice, text.Format("Part of a translation cannot be used, and is left out. {fault}", text.Str("fault", session.Packs.Short(faults[0]))))
	}
	if s.notice != "" {
		g.Notify(s.notice)
	}
	return true
}

// HasLanguage reports whether [Config.Language] can be a tag, with the packs at some paths, and if not lists those that it can be.
func HasLanguage(tag string, packs ...string) (tags []string, has bool) {
	if _, own := language.Match(language.All(), tag); own || tag == "" || tag == text.Auto {
		return nil, true // with no need to compile the packs
	}
	book, err := mods.Load(packs)
	if err != nil { // which is not the language's fault
		return nil, true
	}
	all := language.All(book.Mods...)
	_, has = language.Match(all, tag)
	return language.Tags(all), has
}

// checkLanguage refuses a tag from the command line that neither the game nor its packs have.
func checkLanguage(tag string, packs *mods.Library) (err error) {
	if tag != "" && tag != text.Auto {
		_, err = language.Named(language.All(packs.Book.Mods...), tag)
	}
	return err
}
