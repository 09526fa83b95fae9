package menu

import (
	"errors"
	"slices"
	"strings"

	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/screen/play"
	"duskbloom/game/internal/session"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/input"
	"duskbloom/render/draw"
)

var codePanel = ui.Around(screen.Middle, 340, 760, 600)

// codeEntry takes a season's code: typed, pasted, or picked out on its own keys.
type codeEntry struct {
	session *session.Session
	screen.Panel
	letters, shown string
	verdict        string
	code           progress.Code // has no gardener unless the letters are sound
}

// NewCodeEntry returns the screen that takes a season's code.
func NewCodeEntry(d *screen.Director) screen.Screen {
	c := &codeEntry{session: d.Session}
	c.set("")
	return c
}

func (c *codeEntry) Reword(*screen.Director) { c.set(c.letters) }

func (c *codeEntry) set(letters string) {
	c.letters = letters[:min(len(letters), progress.LongestCode)]
	c.shown = progress.Grouped(c.letters)
	code, err := progress.ParseCode(c.letters)
	if err == nil {
		err = c.session.Packs.Playable(code)
	}
	switch c.code = (progress.Code{}); {
	case err == nil:
		c.code, c.verdict = code, describeCode(code, c.session.Rules.Rungs())
	case len(c.letters) < progress.ShortestCode || errors.Is(err, progress.ErrCodeShort):
		c.verdict = text.Format("Type it or paste it. A season's code is on its results.")
	default:
		c.verdict = text.Sentence(err.Error())
	}
}

// describeCode lists what a code fixes, but for the seed and the pool.
func describeCode(code progress.Code, ladder []*sim.Card) string {
	o := code.Options(sim.DefaultOptions(sim.ModeSeason, 0))
	return text.Dots(describe.Gardener(o).String(), describe.RungTitle(ladder, o.Rung), text.If(code.FixesOptions(), describe.Difficulties[o.Difficulty]), describe.Departures(o))
}

func (c *codeEntry) sound() bool { return c.code.Gardener != "" }

func (*codeEntry) Name() string { return "code" }

// playButton is the place of the button that starts the season, after the keys.
const playButton = len(progress.CodeLetters)

// Intercept takes what is typed, so that W, A, S, D and Space do not work the menu as well.
func (c *codeEntry) Intercept(d *screen.Director) {
	was := c.letters
	d.Input.Presses = slices.DeleteFunc(d.Input.Presses, func(p input.Press) bool {
		if p.Button == input.KeyBackspace || p.Button == input.PadX {
			c.erase()
		}
		return p.Button >= 'A' && p.Button <= 'Z' || p.Button == input.KeySpace
	})
	if d.Input.Paste {
		d.AskForPaste()
	}
	if len(d.Input.Typed) > 0 {
		c.add(progress.Letters(string(d.Input.Typed)))
		d.UI.Focus(playButton)
	}
	if pasted, arrived := d.TakePasted(); arrived {
		c.paste(d, pasted)
	}
	if c.letters != was {
		d.Cue(audio.Hover)
	}
}

// add takes letters until the code is whole. Only one of the shortest can be the start of another.
func (c *codeEntry) add(letters string) {
	for _, letter := range letters {
		if !c.sound() || len(c.letters) == progress.ShortestCode {
			c.set(c.letters + string(letter))
		}
	}
}

func (c *codeEntry) erase() { c.set(c.letters[:max(0, len(c.letters)-1)]) }

func (c *codeEntry) paste(d *screen.Director, pasted string) {
	code, found := progress.FindCode(pasted)
	letters := progress.Letters(pasted)
	_, slip := progress.ParseCode(letters) // nil for a word that passes by chance
	switch {
	case found:
		c.set(progress.Letters(code.String()))
		d.UI.Focus(playButton)
	case len(strings.Fields(pasted)) == 1 && letters != "" && len(letters) <= progress.LongestCode && slip != nil: // to be mended by hand
		c.set(letters)
	default:
		c.verdict = text.Format("The clipboard holds no code.")
	}
}

func (c *codeEntry) Update(d *screen.Director) {
	const across = 8
	for i := range len(progress.CodeLetters) {
		letter := progress.CodeLetters[i : i+1]
		r := ui.Around(screen.Middle+76*(float32(i%across)-3.5), codePanel.Y+262+54*float32(i/across), 66, 44)
		if d.UI.Press(ui.Widget{Kind: ui.KindKey, Rect: r, Label: text.Message(letter), Text: letter}) {
			if c.add(letter); c.sound() {
				d.UI.Focus(playButton)
			}
		}
	}
	if d.UI.Press(ui.Widget{Rect: ui.Around(screen.Middle+110, screen.ButtonsLine, 190, 48), Label: "Begin", Text: c.shown, Icon: art.IconPlay, Disabled: !c.sound()}) {
		play.AskForCode(d, c.code)
		return
	}
	row := ui.Row(screen.Middle, codePanel.Y+492, 200, 46, 30, 2)
	if d.UI.Press(ui.Widget{Rect: row.Next(), Label: "Paste", Icon: art.IconCopy}) {
		d.AskForPaste()
	}
	if d.UI.Press(ui.Widget{Rect: row.Next(), Label: "Erase", Icon: art.IconUndo}) {
		c.erase()
	}
	if screen.BackButton(d, screen.Middle-110, screen.ButtonsLine) {
		d.Back()
	}
}

func (c *codeEntry) Draw(d *screen.Director, b *draw.Batch) {
	screen.TitledPanel(b, codePanel, text.Format("Play a season by its code"))
	box, style := ui.Around(screen.Middle, codePanel.Y+146, 600, 66), ui.Centred(ui.Coloured(ui.Sized(ui.Heading, 38), ui.Cream))
	screen.Outlined(b, box, ui.Lilac.Fade(0.5), ui.Night)
	style = ui.Fitted(b.Atlas, c.shown, box.W-40, style)
	width, _ := b.Atlas.Measure(c.shown, style)
	b.Text(c.shown, screen.Middle, codePanel.Y+146, style)
	b.Rect(ui.Around(screen.Middle+width/2+5, codePanel.Y+146, 3, 40), ui.Gold.Fade(0.6+0.4*curve.Wave(d.Clock, 1)))
	for i := range playButton { // a pale key needs a broader ring than other widgets to show the focus
		key := &d.UI.Widgets[i]
		ui.Plate(b, key.Rect.Inset(-9), ui.Mint.Fade(key.Glow))
	}
	verdict := ui.Centred(ui.Body)
	if c.sound() {
		verdict.Color = ui.Mint
	}
	ui.Fit(b, c.verdict, screen.Middle, codePanel.Y+206, codePanel.W-60, verdict)
	ui.Fit(b, text.Format("A code plays even what is not open yet. It has its own scores."), screen.Middle, codePanel.Y+556, codePanel.W-60, ui.Centred(ui.Sized(ui.Aside, 17)))
}
