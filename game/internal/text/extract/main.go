// Extract prints the translators' template: every message in the game's source and in the built-in pack.
package main

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"log"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"

	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/rulebook"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/text/template"
)

// Translators: the short description on the store's page, in docs/itch/README.md. The game does not show it.
const _ text.Message = "{#the store page's summary}Tend an alien garden with one hand. Pop meteors with the other. Feed the city for seven days."

func main() {
	file, err := extract()
	if err == nil {
		_, err = os.Stdout.Write(file)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func extract() ([]byte, error) {
	var t template.Template
	if err := addSource(&t); err != nil {
		return nil, err
	}
	t.AddPack("assets/packs/base", pack.Base(), rulebook.Base())
	return t.Encode("Duskbloom")
}

// addSource finds messages by their type, so the source needs no marks.
func addSource(t *template.Template) error {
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
			notes := notesIn(p.Fset, file)
			for node := range ast.Preorder(file) {
				if expr, ok := node.(ast.Expr); ok {
					t.Add(where, messageIn(p.TypesInfo, expr), notes[p.Fset.Position(expr.Pos()).Line])
				}
			}
		}
	}
	return nil
}

// notesIn returns what comments say after "Translators:", by the line that follows each.
func notesIn(files *token.FileSet, file *ast.File) map[int]string {
	notes := map[int]string{}
	for _, comment := range file.Comments {
		if _, note, has := strings.Cut(comment.Text(), "Translators:"); has {
			notes[files.Position(comment.End()).Line+1] = strings.Join(strings.Fields(note), " ")
		}
	}
	return notes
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
