package main_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const root = "../.."

// layer is a package, with those of its sub-packages that have no layer of their own.
type layer struct {
	imports []string // our other layers that it may import
	tests   []string // and those that only its tests may
	native  bool     // it may use cgo, GLFW, OpenGL or the speaker
}

const (
	alloctest = "game/internal/alloctest"
	art       = "game/internal/art"
	curve     = "game/internal/curve"
	formula   = "game/internal/formula"
	bot       = "game/internal/bot"
	workbench = "game/internal/workbench"
	pack      = "game/internal/pack"
	mods      = "game/internal/mods"
	balance   = "game/internal/balance"
	particles = "game/internal/particles"
	night     = "game/internal/night"
	pilot     = "game/internal/pilot"
	progress  = "game/internal/progress"
	round     = "game/internal/round"
	replay    = "game/internal/replay"
	rulebook  = "game/internal/rulebook"
	save      = "game/internal/save"
	screen    = "game/internal/screen"
	search    = "game/internal/search"
	session   = "game/internal/session"
	sounds    = "game/internal/sounds"
	disk      = "assets/disk"
	sim       = "game/internal/sim"
	text      = "game/internal/text"
	language  = "game/internal/language"
	describe  = "game/internal/describe"
	ui        = "game/internal/ui"
	view      = "game/internal/view"
	drawList  = "render/draw"
	xvfb      = "render/xvfb"
)

var (
	pure = []string{mods, balance, "assets", disk, "audio", "input", drawList, "shaders", art, bot, curve, workbench, pack, particles, night, pilot, progress, replay, round, rulebook, save, screen, session, sounds, sim, text, language, describe, ui, view}
	// A test of something that plays rounds needs the rule numbers and a player.
	rounds = []string{rulebook, bot}
)

// layers are the import rules of docs/architecture.md.
var layers = map[string]layer{
	"cmd/app": {native: true, imports: []string{
		"assets", disk, "audio", "audio/speaker", "game", "input", "input/glfwinput", "render", drawList, xvfb, "shaders"}},
	"render":          {native: true, imports: []string{drawList, "shaders"}, tests: []string{xvfb, "game", "assets", "input"}},
	"render/window":   {native: true, imports: []string{"render", drawList, "input", "input/glfwinput"}, tests: []string{xvfb}},
	"render/example":  {imports: []string{"render/window", drawList}},
	"render/lander":   {imports: []string{"render/window", drawList, "input"}},
	"render/peers":    {native: true, imports: []string{"render", drawList, xvfb, "game", "assets"}},
	"input/glfwinput": {native: true, imports: []string{"input"}},
	"audio/speaker":   {native: true, imports: []string{"audio"}},

	drawList:  {},
	xvfb:      {},
	disk:      {},
	"shaders": {imports: []string{disk, drawList}},
	"input":   {},
	"audio":   {},
	"assets":  {imports: []string{drawList}},

	"game":                  {imports: pure},
	"game/internal/balance": {imports: []string{search, sim, bot, rulebook}, tests: []string{pack}},
	mods:                    {imports: []string{"assets", disk, language, pack, progress, rulebook, sim, sounds, text, text + "/template", view}},
	search:                  {imports: []string{sim, bot}, tests: rounds},
	alloctest:               {tests: []string{drawList}},
	art:                     {imports: []string{curve, drawList, "assets"}},
	text:                    {},
	language:                {imports: []string{"assets", disk, drawList, pack, text}},
	text + "/extract":       {imports: []string{text, text + "/template", pack, rulebook}, tests: []string{"assets"}},
	text + "/template":      {imports: []string{text, describe, pack, rulebook, sim}},
	describe:                {imports: []string{text, sim, progress, rulebook}, tests: []string{"assets"}},
	curve:                   {},
	sounds:                  {imports: []string{pack, "audio"}},
	pack:                    {imports: []string{"assets", disk}},
	bot:                     {imports: []string{sim}, tests: append([]string{replay}, rounds...)},
	workbench:               {imports: []string{text, particles, disk, ui, view, sim, round, replay, art, drawList, "input", "assets", "shaders"}, tests: rounds},
	replay:                  {imports: []string{text, sim, rulebook}, tests: append([]string{pack}, rounds...)},
	night:                   {imports: []string{text, describe, sim, ui, view, art, curve, drawList, "input", "audio"}, tests: []string{rulebook, bot, "assets"}},
	pilot:                   {imports: []string{sim, "input"}, tests: rounds},
	round:                   {imports: []string{sim, bot, pilot, replay, view, drawList, "input", "audio"}, tests: []string{rulebook, "assets"}},
	progress:                {imports: []string{formula, text, sim, bot}, tests: append([]string{describe}, rounds...)},
	rulebook:                {imports: []string{pack, progress, sim, disk}, tests: []string{bot, replay, describe}},
	save:                    {imports: []string{rulebook, text, "input", disk, sim, progress, replay}, tests: rounds},
	screen:                  {imports: pure},
	session:                 {imports: []string{describe, language, mods, text, sim, bot, pilot, progress, replay, round, rulebook, save, disk, "input"}, tests: append([]string{pack}, rounds...)},
	formula:                 {},
	sim:                     {imports: []string{formula}, tests: append([]string{replay, describe, pack}, rounds...)},
	ui:                      {imports: []string{text, art, curve, drawList, "input", "assets", "audio"}},
	particles:               {imports: []string{art, curve, drawList, "shaders"}},
	view:                    {imports: []string{pack, sounds, text, describe, particles, sim, art, curve, drawList, "assets", "audio"}, tests: []string{rulebook, bot, replay, "shaders"}},
}

var nativeImports = []string{"C", "github.com/go-gl/gl", "github.com/go-gl/glfw", "github.com/ebitengine/oto"}

func within(path, folder string) bool { return path == folder || strings.HasPrefix(path, folder+"/") }

// layerOf returns the innermost layer that holds a package. Each part of game/internal must have its own.
func layerOf(pkg string) string {
	found := ""
	for name := range layers {
		if within(pkg, name) && len(name) > len(found) && (name != "game" || !within(pkg, "game/internal")) {
			found = name
		}
	}
	return found
}

// eachImport visits the imports of every Go file, whatever system it is built for.
func eachImport(t *testing.T, visit func(file, imported string)) {
	t.Helper()
	err := fs.WalkDir(os.DirFS(root), ".", func(file string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && slices.Contains([]string{".git", "bin", "dist", "testdata"}, entry.Name()) {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(file, ".go") {
			return err
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), filepath.Join(root, file), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range parsed.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			visit(file, imported)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestPackagesKeepToTheImportRules(t *testing.T) {
	eachImport(t, func(file, imported string) {
		from := layerOf(file)
		rule, known := layers[from]
		if !known {
			t.Fatalf("%s belongs to no layer: add one here and to docs/architecture.md", file)
		}
		if !rule.native && slices.ContainsFunc(nativeImports, func(native string) bool { return within(imported, native) }) {
			t.Errorf("%s imports %s, but %s must build without cgo", file, imported, from)
		}
		pkg, ours := strings.CutPrefix(imported, "duskbloom/")
		to := layerOf(pkg)
		allowed := to == from || slices.Contains(rule.imports, to) ||
			strings.HasSuffix(file, "_test.go") && (to == alloctest || slices.Contains(rule.tests, to))
		if ours && !allowed {
			t.Errorf("%s imports %s, which %s may not", file, pkg, from)
		}
	})
}

func TestTheRulesHaveNoClockFilesOrSharedRandomness(t *testing.T) {
	impure := []string{"time", "os", "net", "log", "sync", "math/rand", "crypto/rand", "github.com/go-gl/mathgl"}
	eachImport(t, func(file, imported string) {
		if layerOf(file) == sim && !strings.HasSuffix(file, "_test.go") &&
			slices.ContainsFunc(impure, func(pkg string) bool { return within(imported, pkg) }) {
			t.Errorf("%s imports %s", file, imported)
		}
	})
}

func TestTheTopLevelHoldsOnlyTheAgreedFolders(t *testing.T) {
	agreed := []string{"assets", "audio", "cmd", "docs", "game", "input", "render", "scripts", "shaders", "bin", "dist"}
	entries, err := os.ReadDir(root)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		name := entry.Name()
		if entry.IsDir() && name[0] != '.' && !slices.Contains(agreed, name) || strings.HasSuffix(name, ".go") {
			t.Errorf("%s does not belong at the top level", name)
		}
	}
}

func TestEachPartOfTheViewImportsOnlyTheTiersBelowIt(t *testing.T) {
	tiers := map[string]int{"geom": 1, "query": 1, "paint": 2, "fx": 3, "sfx": 3, "sky": 4, "garden": 4, "hud": 4, "cascade": 4, "lighting": 4, "aim": 5}
	eachImport(t, func(file, imported string) {
		part, _, _ := strings.Cut(strings.TrimPrefix(file, view+"/"), "/")
		other, _ := strings.CutPrefix(imported, "duskbloom/"+view+"/")
		if tiers[part] > 0 && tiers[other] >= tiers[part] {
			t.Errorf("%s imports %s", file, other)
		}
	})
}
