package game

import (
	"fmt"
	"path/filepath"
	"slices"

	"duskbloom/game/internal/mods"
	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/save"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/sounds"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/view/look"
	"duskbloom/input"
)

// packsFolder returns where a data folder keeps its packs.
func packsFolder(dataDir string) string {
	if dataDir == "" {
		return ""
	}
	folder, _ := filepath.Abs(filepath.Join(dataDir, "packs")) // with no working directory there is no such folder either
	return folder
}

// openPacks puts into use the packs that the settings and the config name. A fault in one of the config's is an error.
func openPacks(config Config, settings save.Settings) (*mods.Library, []mods.Change, error) {
	if len(config.Packs) > 0 {
		if _, err := rulesFor(config.Packs, config.Edition, ""); err != nil {
			return nil, nil, err
		}
	}
	library := mods.Open(packsFolder(config.DataDir), mods.Choice{On: settings.PacksOn.All(), Off: settings.PacksOff.All()}, config.Packs)
	news := slices.DeleteFunc(library.Update(), func(c mods.Change) bool { return c.What == mods.Started })
	for _, c := range news {
		if c.Given() {
			library.Close()
			return nil, nil, c.Faults
		}
	}
	return library, news, nil
}

// refusePacks is the error for packs with rules that take none.
func refusePacks(edition sim.Edition) error {
	return fmt.Errorf("edition %d of the rules is kept as it was released, and takes no packs: leave out --pack, or play edition %d", edition, sim.LatestEdition)
}

// updatePacks turns on the packs that are dropped on the window, and takes up any change to the packs.
func (g *Game) updatePacks(in *input.Snapshot) {
	s := g.session
	in.Dropped = slices.DeleteFunc(in.Dropped, g.takeDroppedPack)
	book, version := s.Packs.Book, s.Packs.Version
	news := s.Packs.Update()
	if s.Packs.Version == version {
		return
	}
	if choice := s.Packs.Choice(); s.Packs.Folder != "" {
		s.Settings.PacksOn, s.Settings.PacksOff = save.PathsOf(choice.On), save.PathsOf(choice.Off)
	}
	if s.Packs.Book != book {
		g.useBook(s.Packs.Book, s.Rules.Edition)
		g.followLanguage()
		g.director.Reload()
		g.director.Reword()
	}
	g.tellOfPacks(news)
	g.drawn = false
}

func (g *Game) takeDroppedPack(path string) bool {
	if !mods.LooksLikePack(path) {
		return false
	}
	switch e, err := g.session.Packs.Add(path); {
	case err != nil:
		g.Notify(text.Format("That is not a replay or a pack that the game can read. {cause}.", text.Cause(err)))
	case e.InUse != nil && !e.Stale():
		g.director.Notices.Tell(text.Format("{pack} is already on.", text.Str("pack", e.Title())))
	}
	return true
}

// useBook has a book's art and sounds used at once, and its rules by new rounds.
func (g *Game) useBook(book *rulebook.Book, edition sim.Edition) {
	s := g.session
	_, _ = look.Use(book.Mods...), sounds.Use(book.Mods) // the library has checked both
	s.Store.UseBook(book)
	if s.Rules, s.CustomRules = book.Rules(edition), false; g.rules.watcher != nil {
		g.loadRules()
	}
}

// tellOfPacks shows the latest news, in place of any that it outdates.
func (g *Game) tellOfPacks(news []mods.Change) {
	notices := &g.director.Notices
	for _, c := range news {
		notices.Withdraw(g.packNotices[c.Path])
		var notice string
		title := text.Str("pack", c.Title())
		switch {
		case c.What == mods.Gone:
			notice = text.Format("{pack} is no longer at {path}, so the game goes on without it.", title, text.Str("path", pack.Plain(c.Path)))
		case c.What == mods.Refused && c.Stale():
			notice = text.Format("{pack} has a fault, so its last good version stays in use. {fault}", title, text.Str("fault", c.FirstFault()))
		case c.What == mods.Refused:
			notice = text.Format("{pack} cannot be used. {fault}", title, text.Str("fault", c.FirstFault()))
		case c.What == mods.Started:
			notice = text.Sentences(text.Format("{pack} is on.", title), g.fromNextRound())
		default:
			notice = text.Sentences(text.Format("{pack} has been reloaded.", title), g.fromNextRound())
		}
		if g.packNotices[c.Path] = notice; c.What == mods.Started || c.What == mods.Reloaded {
			notices.Tell(notice)
		} else {
			notices.Add(notice)
		}
	}
}

func (g *Game) fromNextRound() string {
	s := g.session
	return text.If(s.Run != nil && s.Run.World.Rules.Fingerprint != s.Rules.Fingerprint, "Its rules apply from the next round.")
}
