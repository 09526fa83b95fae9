// Package options is the screen that edits the settings and the controls.
package options

import (
	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/save"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/render/draw"
)

var (
	optionsPanel   = draw.Rect{X: 160, Y: 132, W: 960, H: 520}
	qualityNames   = []text.Message{save.QualityAuto: "{#quality}Auto", save.QualityLow: "{#quality}Low", save.QualityHigh: "{#quality}High"}
	effectNames    = []text.Message{"{#screen effect}None", "CRT", "Heat haze", "{#screen effect}Afterglow", "Storybook"}
	colourAidNames = []text.Message{"{#colour aid}None", "Red-weak", "Green-weak", "Blue-weak"}
)

// The tabs.
const (
	TabGeneral = iota
	TabControls
	TabWorld
	TabAssists
	TabPacks
	TabLanguage
)

var tabNames = [...]text.Message{TabGeneral: "General", TabControls: "Controls", TabWorld: "World", TabAssists: "Assists", TabPacks: "Packs", TabLanguage: "Language"}

// explanations says what the widget with each label does.
var explanations = map[text.Message]text.Message{
	"General":             "Sound and picture. Every change applies at once, and is saved.",
	"World":               "The rules of the rounds that you start from now on.",
	"Assists":             "Ways to make the game gentler on the hands and the eyes.",
	"Master volume":       "Everything that you hear.",
	"Music volume":        "The soundtrack alone.",
	"Effects volume":      "Pops, splashes, footsteps and menus.",
	"Fullscreen":          "Fills the screen that the window is on.",
	"Vertical sync":       "Stops tearing, at the cost of a little delay.",
	"Quality":             "High adds a glow. Auto uses it if your machine keeps up.",
	"Keep pointer inside": "In play the pointer cannot leave the window, so no click strays outside.",
	"Screen effect":       "Redraws the world in another style. It can slow a machine with no graphics card.",
	"Colour aid":          "Makes the colours easier to tell apart, if you are colour-blind.",
	"Difficulty":          "How many meteors fall, how fast and how hard, and how much the city eats.",
	"City health":         "How much the city can take before it falls.",
	"Game speed":          "Slows down or speeds up everything, even the clock.",
	"Round length":        "Of a round, or of each day of a season.",
	"Players":             "Two share one screen: one gardens and one pops, against more meteors.",
	"Open everything":     "Every gardener, rung and card, at once. Feats and wins still count.",
	"Auto-water":          "Thirsty plants water themselves after a second.",
	"City cannot fall":    "The city always keeps its last point of health.",
	"Screen shake":        "Impacts shake the picture.",
	"Flashes":             "Blasts and impacts light up the picture.",
	"Text size":           "Of the numbers, signs and tips during a day.",
	"High contrast":       "Dims the scenery and stops its weather, so that what matters stands out.",
}

// options edits the settings, which take hold at once.
type options struct {
	screen.Panel
	tab       int
	controls  controls
	packs     packs
	languages languages
	texts     map[figure]string
}

// figure is a slider's value with its unit.
type figure struct {
	value int
	unit  text.Message
}

// New returns the options, open at a tab.
func New(d *screen.Director, tab int) screen.Screen {
	o := &options{tab: tab}
	o.Reword(d)
	return o
}

func (o *options) Reword(d *screen.Director) {
	o.texts, o.controls, o.packs.folder = map[figure]string{}, controls{}, ""
	o.languages.read(d)
}

func (*options) Name() string { return "options" }

// Music plays on as it is, so that its volume can be judged.
func (*options) Music(d *screen.Director) audio.Mix { return screen.WorldMusic(d) }

func (o *options) Intercept(d *screen.Director) { o.controls.listen(d) }

func (o *options) Update(d *screen.Director) {
	o.tab = screen.TabRow(d, optionsPanel.Y-21, tabNames[:], o.tab)
	rows := ui.Column(draw.Rect{X: screen.Middle - 400, Y: optionsPanel.Y + 30, W: 800, H: 46}, 5)
	s := d.Settings
	switch o.tab {
	case TabGeneral:
		o.slider(d, rows.Next(), "Master volume", describe.InPercent, &s.Master, save.VolumeRange)
		o.slider(d, rows.Next(), "Music volume", describe.InPercent, &s.Music, save.VolumeRange)
		o.slider(d, rows.Next(), "Effects volume", describe.InPercent, &s.Effects, save.VolumeRange)
		fullscreen := d.Session.Fullscreen()
		if d.UI.Toggle(rows.Next(), "Fullscreen", &fullscreen); fullscreen != d.Session.Fullscreen() {
			d.Session.SetFullscreen(fullscreen)
		}
		d.UI.Toggle(rows.Next(), "Vertical sync", &s.VSync)
		s.Quality = save.Quality(d.UI.Stepper(rows.Next(), "Quality", int(s.Quality), qualityNames))
		s.Effect = save.Effect(d.UI.Stepper(rows.Next(), "Screen effect", int(s.Effect), effectNames))
		d.UI.Toggle(rows.Next(), "Keep pointer inside", &s.ConfinePointer)
	case TabControls:
		o.controls.update(d)
	case TabWorld:
		DifficultyRow(d, rows.Next())
		o.slider(d, rows.Next(), "City health", describe.Plainly, &s.CityHealth, save.CityHealthRange)
		o.slider(d, rows.Next(), "Game speed", describe.InPercent, &s.Speed, save.SpeedRange)
		o.slider(d, rows.Next(), "Round length", describe.InSeconds, &s.RoundSeconds, save.RoundSecondsRange)
		PlayersRow(d, rows.Next())
		d.UI.Toggle(rows.Next(), "Open everything", &s.OpenEverything)
	case TabPacks:
		o.packs.update(d, &rows)
	case TabLanguage:
		o.languages.update(d)
	case TabAssists:
		d.UI.Toggle(rows.Next(), "Auto-water", &s.AutoWater)
		d.UI.Toggle(rows.Next(), "City cannot fall", &s.Unfallable)
		d.UI.Toggle(rows.Next(), "Screen shake", &s.Shake)
		d.UI.Toggle(rows.Next(), "Flashes", &s.Flashes)
		d.UI.Toggle(rows.Next(), "High contrast", &s.HighContrast)
		o.slider(d, rows.Next(), "Text size", describe.InPercent, &s.TextSize, save.TextSizeRange)
		s.ColourAid = save.ColourAid(d.UI.Stepper(rows.Next(), "Colour aid", int(s.ColourAid), colourAidNames))
	}
	if screen.BackButton(d, screen.Middle, 686) {
		d.Back()
	}
}

func (o *options) slider(d *screen.Director, r draw.Rect, label, unit text.Message, value *int, limits save.Range) {
	shown := figure{*value, unit}
	if o.texts[shown] == "" {
		o.texts[shown] = text.Format(unit, text.Int("number", *value))
	}
	d.UI.Slider(r, label, o.texts[shown], value, ui.Range(limits))
}

// DifficultyRow adds the choice of difficulty.
func DifficultyRow(d *screen.Director, r draw.Rect) {
	was := d.Session.Difficulty()
	if now := sim.Difficulty(d.UI.Stepper(r, "Difficulty", int(was), describe.Difficulties)); now != was {
		d.Session.SetDifficulty(now)
	}
}

var playerNames = []text.Message{"{#players}One", "{#players}Two"}

// PlayersRow adds the choice of one player or two.
func PlayersRow(d *screen.Director, r draw.Rect) {
	d.Settings.Players = 1 + d.UI.Stepper(r, "Players", d.Settings.Players-1, playerNames)
}

// caveat says what else a player should know about the open tab.
func (o *options) caveat(d *screen.Director) text.Message {
	switch {
	case o.tab == TabWorld && d.Session.Run != nil:
		return "Changes here apply from the next round."
	case o.tab == TabAssists && d.Session.Run != nil:
		return "Auto-water and a city that cannot fall apply from the next round."
	case o.tab == TabWorld || o.tab == TabAssists:
		return "A score is ranked only among scores made under the same rules."
	}
	return ""
}

func (o *options) Draw(d *screen.Director, b *draw.Batch) {
	b.Text(text.Format("Options"), screen.Middle, 46, ui.Title)
	art.Panel(b, optionsPanel)
	foot := optionsPanel.Y + optionsPanel.H
	ui.Divider(b, screen.Middle, foot-68, 1)
	help := explanations[d.UI.Widgets[min(d.UI.Focused(), len(d.UI.Widgets)-1)].Label].String()
	switch o.tab {
	case TabControls:
		help = o.controls.help(d)
		o.controls.draw(b)
	case TabLanguage:
		help = languageNote.String()
	case TabPacks:
		help = o.packs.folder
		o.packs.draw(d, b)
	}
	ui.Box(b, help, screen.Middle, foot-36, optionsPanel.W-120, 46, ui.Centred(ui.Sized(ui.Aside, 19)))
	ui.Fit(b, o.caveat(d).String(), screen.Middle, foot-112, optionsPanel.W-120, ui.Centred(ui.Coloured(ui.Body, ui.Gold)))
}
