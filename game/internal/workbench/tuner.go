package workbench

import (
	"slices"
	"strings"

	"duskbloom/game/internal/art"
	"duskbloom/game/internal/workbench/panel"
	"duskbloom/input"
	"duskbloom/render/draw"
	"duskbloom/shaders"
)

// tuner is the state of the Shaders tab, and what the other tabs that tune share with it.
type tuner struct {
	controls []control       // of the game's own shaders and the sky
	listed   map[string]bool // the names that have had a control since the look was opened
	groups   []string
	group    string
	covers   int // allDays, or the day being tuned
	before   bool
	reveal   string // a new uniform to scroll to
	texture  string // the one that a dropped image is for

	search string
	found  []control
}

// listControls makes the controls for the set's tunables, and turns to any that is new.
func (wb *Workbench) listControls() {
	t, set := &wb.tuner, wb.looks.set
	first := t.listed == nil || !wb.files.answered
	if t.listed == nil {
		t.listed = map[string]bool{}
	}
	t.controls, t.groups, wb.stack.controls = nil, nil, map[*shaders.Effect][]control{}
	owners := map[string]*shaders.Effect{}
	for _, e := range set.Effects() {
		for _, tunable := range e.Tunables {
			owners[tunable.Name] = e
		}
	}
	for _, tunable := range set.Tunables() {
		c, owner := newControl(tunable, tunable.Label()), owners[tunable.Name]
		c.fresh = !first && !t.listed[c.Name] && c.Group != "land" && (owner == nil || t.listed[owner.File])
		if t.listed[c.Name] = true; owner != nil && owner != set.Sky() {
			if wb.stack.controls[owner] = append(wb.stack.controls[owner], c); c.fresh {
				wb.tab, wb.stack.open, t.reveal = effectsTab, slices.Index(wb.looks.stack.Effects, owner.File), c.Name
			}
			continue
		}
		if c.fresh {
			wb.tab, t.group, t.reveal = shadersTab, c.Group, c.Name
		}
		t.controls = append(t.controls, c)
	}
	for _, e := range set.Effects() {
		t.listed[e.File] = true
	}
	t.listGroups(set.Sky())
	wb.find(t.search)
}

// listGroups puts a foreign sky's group first, where sky.frag's would be.
func (t *tuner) listGroups(sky *shaders.Effect) {
	if sky != nil && len(sky.Tunables) > 0 {
		t.groups = []string{sky.Name()}
	}
	for _, c := range t.controls {
		if !slices.Contains(t.groups, c.Group) {
			t.groups = append(t.groups, c.Group)
		}
	}
	if !slices.Contains(t.groups, t.group) && len(t.groups) > 0 {
		t.group = t.groups[0]
	}
}

func (wb *Workbench) markUnused(names []string) {
	mark := func(controls []control) {
		for i := range controls {
			if c := &controls[i]; !c.unused && slices.Contains(names, c.Name) {
				c.unused, c.help = true, c.help+"  The driver found that nothing reads it."
			}
		}
	}
	mark(wb.tuner.controls)
	for _, controls := range wb.stack.controls {
		mark(controls)
	}
}

// find lists the controls of the shaders and the effects that have every word of a search.
func (wb *Workbench) find(search string) {
	t := &wb.tuner
	t.search, t.found = search, nil
	words := strings.Fields(strings.ToLower(search))
	if len(words) == 0 {
		return
	}
	all := slices.Clone(t.controls)
	for _, e := range wb.looks.set.Effects() {
		for _, c := range wb.stack.controls[e] {
			all = append(all, newControl(c.Tunable, c.Group+" "+c.label))
		}
	}
	for _, c := range all {
		if !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(c.words, word) }) {
			c.Section = c.Group
			t.found = append(t.found, c)
		}
	}
}

// day returns which day of the look is on show.
func (wb *Workbench) day() int {
	if wb.tuner.covers != allDays || wb.stage.Look <= 0 {
		return wb.tuner.covers
	}
	return (wb.stage.Look-1)%shaders.Days + 1
}

func (wb *Workbench) showing() *resolved { return wb.looks.shown(wb.day(), wb.tuner.before) }

func (wb *Workbench) tuning(group string) bool {
	return wb.tab == shadersTab && wb.tuner.group == group && wb.tuner.search == ""
}

// preview makes the picture show what is being tuned.
func (wb *Workbench) preview(list *draw.List) {
	if wb.tuner.covers != allDays {
		list.Sky.Day = wb.tuner.covers
	}
	if wb.tuning("bloom") {
		list.Quality = draw.High
	}
}

func (wb *Workbench) layShaders() {
	p, t := wb.panel, &wb.tuner
	wb.laySearch()
	if t.search != "" {
		p.Scroll()
		if wb.layControls(t.found, func(*control) bool { return true }); t.found == nil {
			p.Note("No control has those words.")
		}
		return
	}
	const mostRows = 4
	grid := p.Grid(max(min(len(t.groups), 5), (len(t.groups)+mostRows-1)/mostRows))
	for _, group := range t.groups {
		if cell, _ := grid.Next(); p.Toggle(cell, group, group == t.group) {
			t.group = group
			p.ScrollToTop()
		}
	}
	p.Space()
	p.Scroll()
	wb.layControls(t.controls, func(c *control) bool { return c.Group == t.group })
	wb.laySamples()
}

func (wb *Workbench) laySearch() {
	p, t := wb.panel, &wb.tuner
	row, _ := p.Row(1)
	if p.ResetButton(panel.CutRight(&row, panel.ResetWidth), "Search", t.search != "") {
		wb.find("")
	}
	if typed, done := p.Text(row, "Search", t.search, "Search"); done {
		wb.find(typed)
	}
	p.Help(searchHelp)
	if typed, open := p.Typed("Search"); open && string(typed) != t.search {
		wb.find(string(typed))
	}
}

// layHandles puts a handle in the scene for each point that has a control on show.
func (wb *Workbench) layHandles() {
	for i := range wb.tuner.controls {
		if c := &wb.tuner.controls[i]; c.Kind == shaders.Point && wb.tuning(c.Group) && (c.Label() != shaders.SkyCentre || !wb.views.solo) { // Solo ignores the centre
			wb.layHandle(c)
		}
	}
	if controls := wb.openEffect(); wb.tab == effectsTab {
		for i := range controls {
			if controls[i].Kind == shaders.Point {
				wb.layHandle(&controls[i])
			}
		}
	}
	if wb.tab == sceneTab || wb.tab == particlesTab || wb.tuning("particles") {
		at, _ := wb.panel.Handle("effects", wb.dock.toWindow(wb.trials.at), wb.dock.scene, panel.Amber)
		wb.trials.at = wb.dock.toScene(at)
	}
}

func (wb *Workbench) layHandle(c *control) {
	look, sunk := wb.showing().values, float32(0)
	if strings.HasSuffix(c.Name, "Sun") { // its point is where it starts, and its handle follows it down
		sunk = look["sunDrop"][0] * wb.clock.hour
	}
	at := wb.dock.toWindow(input.Point{X: look[c.Name][0], Y: look[c.Name][1] + sunk})
	if to, dragged := wb.panel.Handle(c.label, at, wb.dock.scene, panel.Accent); dragged {
		to = wb.dock.toScene(to)
		wb.tune(c, [4]float32{whole(to.X), whole(to.Y - sunk)})
	}
}

func whole(x float32) float32 { return float32(int(x + 0.5)) }

// laySamples gives a group something to be seen on, where the scene may have nothing.
func (wb *Workbench) laySamples() {
	p := wb.panel
	switch wb.tuner.group {
	case "tint":
		p.Section("Samples: none, half, whole, danger")
		if row, ok := p.Row(3); ok {
			p.Batch.Rect(row, panel.Well)
			tints := [...]draw.Color{{}, draw.White.Fade(0.5), draw.Hex(0xFFD98A), draw.Hex(0xFF5A3C).Fade(0.7)}
			for i, tint := range tints {
				x, y := panel.Cell(row, i, len(tints)).Centre()
				p.Batch.Add(draw.Sprite{X: x, Y: y, ScaleX: 1.2, ScaleY: 1.2, Color: draw.White, Tint: tint, Picture: art.IconTrophy})
			}
		}
	case "particles":
		p.Note("These act on all particles. The Particles tab tunes each effect.")
		wb.layFiring()
	case "bloom":
		p.Note("Quality is held at high while this group is open.")
	case "land":
		p.Note("The sky in use lacks these, and the land is coloured by them.")
	}
}
