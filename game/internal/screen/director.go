// Package screen is everything that the player can be looking at, one file a
// screen, and the Director that stacks them over a living world.
package screen

import (
	"cmp"
	"time"

	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/round"
	"duskbloom/game/internal/save"
	"duskbloom/game/internal/session"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/input"
)

// scene is a screen on the stack and the world behind it.
type scene struct {
	screen
	round    *round.Round
	frozen   bool    // the round stands still
	halted   bool    // the world stands still, but not its effects
	veiled   bool    // what can be shot at is hidden
	pace     float64 // of the round, unless it is 0: then 1
	hud      bool
	unsigned bool // the world shows no indicators or points
	raised   bool // meteors fly in front of the screen
	footer   bool // the screen has the foot of the field
	hidden   bool // the screen covers the whole world
	focus    int  // to return to
}

// Director runs the screen on top of the stack. It knows no screen by name: a
// screen's helpers are functions in its own file.
type Director struct {
	Notices Notices

	session  *session.Session
	settings *save.Settings // the session's

	ui          *ui.UI
	stack       []scene
	backdrop    *round.Round
	backdropRun uint64 // the won season whose garden it has

	clipboard Clipboard
	pasted    *string

	in           *input.Snapshot
	seconds      float32 // of this frame
	worldElapsed time.Duration
	clock        float32
	age          float32 // since the top screen came up
	curtain      float32 // 1 as the world behind is changed, falling to 0
	shade        float32 // follows the top screen's
	calm         float32 // since the last input or change
	strays       strays
	changed      bool // the stack, during this update
	quit         bool

	wasFocused, hadPad bool
	cues               []audio.Cue
	text               []byte // scratch space for a line with a number in it
}

// NewDirector returns a director with no screen yet: hand it to Splash, Play, Watch or Stage.
func NewDirector(s *session.Session) *Director {
	return &Director{
		session: s, settings: &s.Settings,
		cues: make([]audio.Cue, 0, 128), text: make([]byte, 0, 512), ui: ui.New(), in: &input.Snapshot{}, wasFocused: true,
	}
}

// Update answers one frame of input. The screens move on by elapsed, and the
// world behind them by worldElapsed, which the workbench may slow or stop.
func (d *Director) Update(in *input.Snapshot, elapsed, worldElapsed time.Duration) {
	d.in, d.seconds, d.worldElapsed = in, float32(elapsed.Seconds()), worldElapsed
	d.clock += d.seconds
	d.age += d.seconds
	d.curtain = max(0, d.curtain-d.seconds/curtainSeconds)
	if d.calm += d.seconds; len(in.Presses) > 0 || in.PointerMoved || in.Held(input.MouseLeft) {
		d.calm = 0
	}
	d.cues = d.cues[:0]
	d.strays.drop(in, d.seconds)
	d.watchDevices()
	if len(in.Dropped) > 0 {
		watchDropped(d)
		d.ui.Reset(d.top().focus)
	}
	d.updateScreens()

	top := d.top()
	d.shade = curve.Approach(d.shade, top.shade(), 12, d.seconds)
	top.round.View.NoShake, top.round.View.NoFlashes = !d.settings.Shake, !d.settings.Flashes
	top.round.View.Veiled = top.veiled
	top.round.View.Raised, top.round.View.HandAtTop = top.raised, top.footer
	top.round.View.TextSize = d.settings.TextSize
	top.round.View.Contrast = d.settings.HighContrast
	top.round.View.NoSigns = top.round == d.backdrop || top.unsigned
	if unseen := in.Minimised && top.round == d.backdrop; top.halted {
		top.round.View.Advance(float32(worldElapsed.Seconds()))
	} else if !top.frozen && !unseen {
		top.round.Advance(time.Duration(float64(worldElapsed) * cmp.Or(top.pace, 1)))
	}
	if cues := top.round.View.Cues(); top.round != d.backdrop {
		d.cues = append(d.cues, cues...)
	}
	d.session.Advance(d.seconds)
	d.takeNotices()
	if d.Notices.advance(d.seconds) {
		d.cues = append(d.cues, audio.Cue{Sound: audio.Notice})
	}
}

// updateScreens runs the top screen. If that puts another on top, the new one
// runs too, without input, so that it is never drawn or traced without its widgets.
func (d *Director) updateScreens() {
	d.top().listen(d)
	if d.in.SwitchFullscreen || d.settings.Bindings.Pressed(d.in, input.Fullscreen) {
		d.session.SetFullscreen(!d.session.Fullscreen())
	}
	d.changed = false
	d.ui.Begin(d.in, d.seconds)
	d.top().update(d)
	d.cues = append(d.cues, d.ui.Cues...)
	for d.changed {
		d.changed = false
		d.in.Presses = d.in.Presses[:0]
		d.ui.Reset(d.top().focus)
		d.top().update(d)
	}
}

// watchDevices pauses a round when the window loses the focus or the pad is unplugged.
func (d *Director) watchDevices() {
	focused := !d.in.Unfocused && !d.in.Minimised
	lostFocus, lostPad := d.wasFocused && !focused, d.hadPad && !d.in.PadConnected
	d.wasFocused, d.hadPad = focused, d.in.PadConnected
	if lostPad {
		d.Notices.Add(text.Format("The gamepad was disconnected."))
	}
	if (lostFocus || lostPad) && d.top().interrupt(d) {
		d.ui.Reset(d.top().focus)
	}
}

func (d *Director) top() *scene { return &d.stack[len(d.stack)-1] }

// show replaces the whole stack with a screen in front of a round.
func (d *Director) show(s screen, r *round.Round) {
	d.restack(append(d.stack[:0:0], scene{screen: s, round: r}))
}

// open puts a screen on the stack, in front of the same world.
func (d *Director) open(s screen) { d.openOver(s, d.top().round) }

// openOver puts a screen on the stack, in front of a world of its own.
func (d *Director) openOver(s screen, r *round.Round) {
	top := d.top()
	top.focus = d.ui.Focused()
	next := scene{screen: s, round: r}
	if top.round == r {
		next.frozen, next.halted, next.veiled = top.frozen, top.halted, top.veiled
	}
	d.restack(append(d.stack, next))
}

// back returns to the screen beneath.
func (d *Director) back() { d.restack(d.stack[:len(d.stack)-1]) }

func (d *Director) restack(stack []scene) {
	if len(d.stack) == 0 || d.top().round != stack[len(stack)-1].round {
		d.curtain = 1
	}
	d.stack, d.age, d.calm, d.changed = stack, 0, 0, true
	d.ui.PointerOnly, d.ui.Covered = false, false
}

// Close closes the session, and logs what it has left to say.
func (d *Director) Close() {
	d.session.Close()
	d.takeNotices()
}

func (d *Director) takeNotices() {
	for _, notice := range d.session.Notices() {
		d.Notices.Add(notice)
	}
	for _, feat := range d.session.Feats() {
		d.Notices.cheer(art.IconRosette, text.Sentences(text.Format("Feat: {feat}.", featArg(feat)), opensText(feat)))
	}
}
