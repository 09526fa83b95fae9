// Extract prints the translators' template: every message in the game's source and in the built-in pack.
package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"log"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/tools/go/packages"

	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
)

func main() {
	template, err := extract()
	if err == nil {
		_, err = os.Stdout.Write(template)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func extract() ([]byte, error) {
	var t template
	if err := errors.Join(t.addSource(), t.addPack(pack.Base())); err != nil {
		return nil, err
	}
	return t.encode(), errors.Join(t.clashes...)
}

// addSource finds messages by their type, so the source needs no marks.
func (t *template) addSource() error {
	const mode = packages.NeedName | packages.NeedSyntax | packages.NeedTypes | packages.NeedTypesInfo
	loaded, err := packages.Load(&packages.Config{Mode: mode}, "duskbloom/game/...", "duskbloom/cmd/app/internal/notice")
	if err != nil {
		return err
	}
	slices.SortFunc(loaded, func(a, b *packages.Package) int { return strings.Compare(a.PkgPath, b.PkgPath) })
	for _, p := range loaded {
		if len(p.Errors) > 0 {
			return p.Errors[0]
		}
		for _, file := range p.Syntax {
			where := path.Join(strings.TrimPrefix(p.PkgPath, "duskbloom/"), filepath.Base(p.Fset.File(file.Pos()).Name()))
			for node := range ast.Preorder(file) {
				if expr, ok := node.(ast.Expr); ok {
					t.add(where, messageIn(p.TypesInfo, expr))
				}
			}
		}
	}
	return nil
}

// messageIn returns the English of an expression that is a constant message, or else nothing.
func messageIn(info *types.Info, expr ast.Expr) (forms text.Plural) {
	english := func(e ast.Expr) string {
		if value := info.Types[e].Value; value != nil {
			return constant.StringVal(value)
		}
		return ""
	}
	named, ok := info.TypeOf(expr).(*types.Named)
	if !ok {
		return forms
	}
	switch literal, _ := expr.(*ast.CompositeLit); strings.TrimPrefix(named.String(), "duskbloom/game/internal/") {
	case "text.Message", "text.Error":
		forms[0] = english(expr)
	case "text.Plural":
		if literal != nil && len(literal.Elts) > 0 {
			forms = text.Plural{english(literal.Elts[0]), english(literal.Elts[len(literal.Elts)-1])}
		}
	}
	return forms
}

// definitions returns the paths of each thing's own definition, and of those that earlier editions play.
func definitions(p *pack.Pack) (paths []string) {
	for _, thing := range p.Things {
		paths = append(paths, thing.Path(thing.Category.File))
		for edition := range sim.LatestEdition {
			if earlier := thing.Path(fmt.Sprintf("edition%d.toml", edition)); p.File(earlier) != nil {
				paths = append(paths, earlier)
			}
		}
	}
	return paths
}

// addPack takes the strings under [text] and [labels] in each definition. One with {count} in it is a plural.
func (t *template) addPack(p *pack.Pack) error {
	for _, where := range definitions(p) {
		var definition struct{ Text, Labels map[string]any }
		if err := toml.Unmarshal(p.File(where), &definition); err != nil {
			return fmt.Errorf("%s: %w", where, err)
		}
		var whole map[string]any
		if err := toml.Unmarshal(p.File(where), &whole); err != nil {
			return fmt.Errorf("%s: %w", where, err)
		}
		t.addSayings(path.Join("assets/packs", p.Name, where), whole)
		for _, table := range []map[string]any{definition.Text, definition.Labels} {
			for _, key := range slices.Sorted(maps.Keys(table)) {
				english, _ := table[key].(string)
				forms := text.Plural{english}
				if strings.Contains(english, "{count}") {
					forms[1] = english
				}
				t.add(path.Join("assets/packs", p.Name, where), forms)
			}
		}
	}
	return nil
}

// addSayings takes each string whose key is "say", however deep in a definition it lies.
func (t *template) addSayings(where string, value any) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			t.addSayings(where, item)
		}
	case map[string]any:
		if english, ok := value["say"].(string); ok {
			t.add(where, text.Plural{english})
		}
		for _, key := range slices.Sorted(maps.Keys(value)) {
			t.addSayings(where, value[key])
		}
	}
}
