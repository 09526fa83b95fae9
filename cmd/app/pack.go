package main

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"duskbloom/game"
)

// packs adds --pack. Its paths are made absolute at once, as all are.
func (f *flags) packs(to *[]string, usage string) {
	f.checked("pack", usage+"; may be repeated", "the path of a folder or a zip", func(value string) bool {
		path, err := filepath.Abs(value)
		*to, f.paths = append(*to, path), append(f.paths, namedPath{"pack", path})
		return err == nil && value != "" && !strings.HasPrefix(value, "--")
	})
}

const playWithPack = "play with the pack at `PATH`, a folder or a zip"

func packCommand(args []string) error {
	const usualGames = 200
	var others []string
	var language string
	f, games := newFlags("pack new writes a small pack to start from. pack check names each fault in a pack, and fails if there is any.\n"+
		"pack template writes the file from which a pack is translated."), usualGames
	appraise := f.Bool("balance", false, "have bots say whether each thing in it is dead, fine or broken")
	f.number(&games, "games", fmt.Sprintf("have them play `K` games with each thing, and as many without (default %d)", usualGames), 20, 100_000)
	f.packs(&others, "check it beside the pack at `PATH`, which it needs or might clash with")
	f.language(&language, "have pack new write one that corrects or adds the language `TAG`")
	words, err := f.parse(args, 2)
	switch {
	case err != nil:
		return err
	case len(words) < 2 || !slices.Contains([]string{"new", "check", "template"}, words[0]) || words[1] == "":
		return misuse("pack needs new DIR, check PATH or template DIR")
	case language != "" && (words[0] != "new" || f.NFlag() > 1):
		return misuse("--language goes only with pack new, and with no other flag")
	case language != "":
		return newLanguagePack(words[1], language)
	case words[0] == "template":
		return writeTemplate(words[1], others)
	case words[0] == "check":
		return checkPack(words[1], others, *appraise, games)
	case f.NFlag() > 0:
		return misuse("pack new takes no flags but --language")
	}
	return newPack(words[1])
}

func newPack(dir string) error {
	path, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	name, err := game.NewPack(path)
	if err != nil {
		return err
	}
	fmt.Printf("Wrote the pack %s, with a card and a plant.\nPlay with it:  duskbloom --pack %s\nCheck it:      duskbloom pack check %[2]s\n", name, quoted(dir))
	return nil
}

func quoted(dir string) string {
	if strings.ContainsAny(dir, " '()&") {
		return `"` + dir + `"`
	}
	return dir
}

func newLanguagePack(dir, tag string) error {
	path, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	name, catalogue, err := game.NewLanguagePack(path, tag)
	if err != nil {
		return err
	}
	fmt.Printf("Wrote the pack %s. Edit %s with Poedit.\nPlay with it:  duskbloom --pack %s --language %s\nCheck it:      duskbloom pack check %[3]s\n",
		name, filepath.Join(dir, catalogue), quoted(dir), tag)
	return nil
}

func writeTemplate(dir string, others []string) error {
	path, err := game.WritePackTemplate(dir, others...)
	if err == nil {
		fmt.Printf("Wrote %s. Start a translation from it in Poedit, and save that beside it under its language's tag, such as de.po.\n", path)
	}
	return err
}

func checkPack(path string, others []string, appraise bool, games int) error {
	report := game.CheckPack(path, others...)
	for _, fault := range report.Faults {
		fmt.Println(fault)
	}
	if faults := len(report.Faults); faults > 0 {
		return fmt.Errorf("%s has %s", path, counted(faults, "fault"))
	}
	has := counted(len(report.Things), "thing")
	if len(report.Languages) > 0 {
		has += ", translations into " + strings.Join(report.Languages, ", ")
	}
	fmt.Printf("The pack %s has %s, and no faults.\n", report.Name, has)
	if !appraise {
		return nil
	}
	fmt.Printf("\nBots play %d games on hard with each thing, and the same seeds without it. A figure's true value is\n"+
		"most likely within its brackets; more --games narrow them. A bot's result is no playtest.\n", games)
	report.Appraise(games, func(a game.Appraisal) {
		fmt.Printf("\n%s: %s\n", a.Thing, strings.TrimSuffix(cmp.Or(a.Rating, "not judged by bots")+", since "+a.Reason, ", since "))
		for _, figure := range a.Figures {
			fmt.Println("  " + figure)
		}
	})
	return nil
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
