package screen

import (
	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/save"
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

const (
	tabGeneral = iota
	tabControls
	tabWorld
	tabAssists
)

var tabNames = [...]text.Message{tabGeneral: "General", tabControls: "Controls", tabWorld: "World", tabAssists: "Assists"}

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
	"Quality":             "High adds bloom. Auto picks it when your machine keeps up.",
	"Keep pointer inside": "In play the pointer cannot leave the window, so no click strays outside.",
	"Screen effect":       "Redraws the world in another style. It can slow a machine with no graphics card.",
	"Colour aid":          "Shifts the world's colours apart, for an eye that confuses some of them.",
	"Difficulty":          "How many meteors fall, how fast and how hard, and how much the city eats.",
	"City health":         "How much the city can take before it falls.",
	"Game speed":          "Slows or hastens everything, the clock included.",
	"Round length":        "Of a round, or of each day of a season.",
	"Players":             "Two share one screen: a gardener and a gunner, against more meteors.",
	"Open everything":     "Every gardener, rung and card, at once. Feats and wins still count.",
	"Auto-water":          "Thirsty plants water themselves after a second.",
	"City cannot fall":    "The city always keeps its last point of health.",
	"Screen shake":        "Impacts shake the picture.",
	"Flashes":             "Blasts and impacts light up the picture.",
	"Text size":           "Of the figures, signs and advice during a day.",
	"High contrast":       "Dims the land and stills its weather, so that all that matters stands out.",
}

// options edits the settings, which take hold at once.
type options struct {
	panelled
	tab      int
	controls controls
	texts    map[figure]string
}

// figure is a slider's value with its unit.
type figure struct {
	value int
	unit  text.Message
}

const (
	inPercent text.Message = "{number}%"
	inSeconds text.Message = "{number} s"
	plainly   text.Message = "{number}"
)

func newOptions() *options { return &options{texts: map[figure]string{}} }

func (*options) name() string { return "options" }

// music plays on as it is, so that its volume can be judged.
func (*options) music(d *Director) audio.Mix { return worldMusic(d) }

func (o *options) listen(d *Director) { o.controls.listen(d) }

func (o *options) update(d *Director) {
	o.tab = tabRow(d, optionsPanel.Y-21, tabNames[:], o.tab)
	rows := ui.Column(draw.Rect{X: middle - 400, Y: optionsPanel.Y + 30, W: 800, H: 46}, 5)
	s := d.settings
	switch o.tab {
	case tabGeneral:
		o.slider(d, rows.Next(), "Master volume", inPercent, &s.Master, save.VolumeRange)
		o.slider(d, rows.Next(), "Music volume", inPercent, &s.Music, save.VolumeRange)
		o.slider(d, rows.Next(), "Effects volume", inPercent, &s.Effects, save.VolumeRange)
		fullscreen := d.session.Fullscreen()
		if d.ui.Toggle(rows.Next(), "Fullscreen", &fullscreen); fullscreen != d.session.Fullscreen() {
			d.session.SetFullscreen(fullscreen)
		}
		d.ui.Toggle(rows.Next(), "Vertical sync", &s.VSync)
		s.Quality = save.Quality(d.ui.Stepper(rows.Next(), "Quality", int(s.Quality), qualityNames))
		s.Effect = save.Effect(d.ui.Stepper(rows.Next(), "Screen effect", int(s.Effect), effectNames))
		d.ui.Toggle(rows.Next(), "Keep pointer inside", &s.ConfinePointer)
	case tabControls:
		o.controls.update(d)
	case tabWorld:
		difficultyRow(d, rows.Next())
		o.slider(d, rows.Next(), "City health", plainly, &s.CityHealth, save.CityHealthRange)
		o.slider(d, rows.Next(), "Game speed", inPercent, &s.Speed, save.SpeedRange)
		o.slider(d, rows.Next(), "Round length", inSeconds, &s.RoundSeconds, save.RoundSecondsRange)
		playersRow(d, rows.Next())
		d.ui.Toggle(rows.Next(), "Open everything", &s.OpenEverything)
	case tabAssists:
		d.ui.Toggle(rows.Next(), "Auto-water", &s.AutoWater)
		d.ui.Toggle(rows.Next(), "City cannot fall", &s.Unfallable)
		d.ui.Toggle(rows.Next(), "Screen shake", &s.Shake)
		d.ui.Toggle(rows.Next(), "Flashes", &s.Flashes)
		d.ui.Toggle(rows.Next(), "High contrast", &s.HighContrast)
		o.slider(d, rows.Next(), "Text size", inPercent, &s.TextSize, save.TextSizeRange)
		s.ColourAid = save.ColourAid(d.ui.Stepper(rows.Next(), "Colour aid", int(s.ColourAid), colourAidNames))
	}
	if backButton(d, middle, 686) {
		d.back()
	}
}

func (o *options) slider(d *Director, r draw.Rect, label, unit text.Message, value *int, limits save.Range) {
	shown := figure{*value, unit}
	if o.texts[shown] == "" {
		o.texts[shown] = text.Format(unit, text.Int("number", *value))
	}
	d.ui.Slider(r, label, o.texts[shown], value, ui.Range(limits))
}

func difficultyRow(d *Director, r draw.Rect) {
	was := d.session.Difficulty()
	if now := sim.Difficulty(d.ui.Stepper(r, "Difficulty", int(was), describe.Difficulties)); now != was {
		d.session.SetDifficulty(now)
	}
}

func playersRow(d *Director, r draw.Rect) {
	d.settings.Players = 1 + d.ui.Stepper(r, "Players", d.settings.Players-1, playerNames)
}

// caveat says what else a player should know about the open tab.
func (o *options) caveat(d *Director) text.Message {
	switch {
	case o.tab == tabWorld && d.session.Run != nil:
		return "Changes here apply from the next round."
	case o.tab == tabAssists && d.session.Run != nil:
		return "Auto-water and a city that cannot fall apply from the next round."
	case o.tab == tabWorld || o.tab == tabAssists:
		return "A score is ranked only among scores made under the same rules."
	}
	return ""
}

func (o *options) draw(d *Director, b *draw.Batch) {
	b.Text(text.Format("Options"), middle, 46, ui.Title)
	art.Panel(b, optionsPanel)
	foot := optionsPanel.Y + optionsPanel.H
	ui.Divider(b, middle, foot-68, 1)
	help := explanations[d.ui.Widgets[min(d.ui.Focused(), len(d.ui.Widgets)-1)].Label].String()
	if o.tab == tabControls {
		help = o.controls.help(d)
		o.controls.draw(b)
	}
	ui.Fit(b, help, middle, foot-36, optionsPanel.W-120, ui.Centred(ui.Sized(ui.Aside, 19)))
	b.Text(o.caveat(d).String(), middle, foot-112, ui.Centred(ui.Coloured(ui.Body, ui.Gold)))
}
