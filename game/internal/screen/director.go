// Package screen holds the Director, which stacks screens over a living world, and what the screens share.
// The screens themselves are in the packages beneath it.
package screen

import (
	"cmp"
	"time"

	"duskbloom/audio"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/round"
	"duskbloom/game/internal/save"
	"duskbloom/game/internal/session"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/input"
)

// Layer is a screen on the stack and the world behind it.
type Layer struct {
	Screen
	Round          *round.Round
	Frozen         bool    // the round stands still
	Halted         bool    // the world stands still, but not its effects
	Veiled         bool    // what can be shot at is hidden
	Pace           float64 // of the round, unless it is 0: then 1
	HUD            bool
	NoSigns        bool // the world shows no indicators or points
	MeteorsInFront bool // meteors fly in front of the screen
	HasFooter      bool // the screen has the foot of the field
	Hidden         bool // the screen covers the whole world
	Focus          int  // to return to
}

// Routes lead to the screens that all others come back to, and so cannot import.
type Routes struct {
	Menu, Modes func(*Director)
	Season, Map func(*Director) // lead to a season, and to the journey
	LevelOver   func(*Director)
	Dropped     func(*Director) // opens the files dropped on the window
}

// Director runs the screen on top of the stack.
type Director struct {
	Session  *session.Session
	Settings *save.Settings // the session's
	Routes   Routes
	Notices  Notices
	UI       *ui.UI
	Input    *input.Snapshot
	Guard    inputGuard
	Backdrop *round.Round // the garden behind the menus
	Scratch  []byte       // for a line with a number in it

	Seconds float32 // of this frame
	Clock   float32
	Age     float32 // since the top screen came up
	Idle    float32 // since the last input or change
	Fade    float32 // 1 as the world behind is changed, falling to 0
	Changed bool    // the stack, during this update
	Quit    bool    // the player has asked to leave

	ClipWanted bool // of the best moment of the replay on show
	Filming    bool // a clip is being made, and has the round to itself

	stack              []Layer
	backdropRun        uint64 // the won season whose garden the backdrop has
	clipboard          Clipboard
	pasted             *string
	worldElapsed       time.Duration
	shade              float32 // follows the top screen's
	wasFocused, hadPad bool
	cues               []audio.Cue
}

// NewDirector returns a director with no screen yet.
func NewDirector(s *session.Session, routes Routes) *Director {
	return &Director{
		Routes: routes, Session: s, Settings: &s.Settings,
		cues: make([]audio.Cue, 0, 128), Scratch: make([]byte, 0, 512), UI: ui.New(), Input: &input.Snapshot{}, wasFocused: true,
	}
}

// Update answers one frame of input. The screens move on by elapsed, and the
// world behind them by worldElapsed, which the workbench may slow or stop.
func (d *Director) Update(in *input.Snapshot, elapsed, worldElapsed time.Duration) {
	d.Input, d.Seconds, d.worldElapsed = in, float32(elapsed.Seconds()), worldElapsed
	d.Clock += d.Seconds
	d.Age += d.Seconds
	d.Fade = max(0, d.Fade-d.Seconds/fadeSeconds)
	if d.Idle += d.Seconds; len(in.Presses) > 0 || in.PointerMoved || in.Held(input.MouseLeft) {
		d.Idle = 0
	}
	d.cues = d.cues[:0]
	d.Guard.drop(in, d.Seconds)
	d.watchDevices()
	if len(in.Dropped) > 0 {
		d.Routes.Dropped(d)
		d.UI.Reset(d.Top().Focus)
	}
	d.updateScreens()

	top := d.Top()
	d.shade = curve.Approach(d.shade, top.Shade(), 12, d.Seconds)
	top.Round.View.NoShake, top.Round.View.NoFlashes = !d.Settings.Shake, !d.Settings.Flashes
	top.Round.View.HideTargets = top.Veiled
	top.Round.View.MeteorsOnTop, top.Round.View.HandAtTop = top.MeteorsInFront, top.HasFooter
	top.Round.View.TextSize = d.Settings.TextSize
	top.Round.View.HighContrast = d.Settings.HighContrast
	top.Round.View.NoSigns = top.Round == d.Backdrop || top.NoSigns
	if unseen := in.Minimised && top.Round == d.Backdrop; top.Halted {
		top.Round.View.Advance(float32(worldElapsed.Seconds()))
	} else if !top.Frozen && !unseen {
		top.Round.Advance(time.Duration(float64(worldElapsed) * cmp.Or(top.Pace, 1)))
	}
	if cues := top.Round.View.Cues(); top.Round != d.Backdrop {
		d.cues = append(d.cues, cues...)
	}
	d.Session.Advance(d.Seconds)
	d.takeNotices()
	if d.Notices.advance(d.Seconds) {
		d.cues = append(d.cues, audio.Cue{Sound: audio.Notice})
	}
}

// updateScreens runs the top screen. If that puts another on top, the new one
// runs too, without input, so that it is never drawn or traced without its widgets.
func (d *Director) updateScreens() {
	d.Top().Intercept(d)
	if d.Input.SwitchFullscreen || d.Settings.Bindings.Pressed(d.Input, input.Fullscreen) {
		d.Session.SetFullscreen(!d.Session.Fullscreen())
	}
	d.Changed = false
	d.UI.Begin(d.Input, d.Seconds)
	d.Top().Update(d)
	d.cues = append(d.cues, d.UI.Cues...)
	for d.Changed {
		d.Changed = false
		d.Input.Presses = d.Input.Presses[:0]
		d.UI.Reset(d.Top().Focus)
		d.Top().Update(d)
	}
}

// watchDevices pauses a round when the window loses the focus or the pad is unplugged.
func (d *Director) watchDevices() {
	focused := !d.Input.Unfocused && !d.Input.Minimised
	lostFocus, lostPad := d.wasFocused && !focused, d.hadPad && !d.Input.PadConnected
	d.wasFocused, d.hadPad = focused, d.Input.PadConnected
	if lostPad {
		d.Notices.Add(text.Format("The gamepad was disconnected."))
	}
	if (lostFocus || lostPad) && d.Top().Interrupt(d) {
		d.UI.Reset(d.Top().Focus)
	}
}

// Reload has the screens take up the session's new content. One that cannot is closed, with all that is above it.
func (d *Director) Reload() {
	whole, old := d.stack, d.Backdrop
	d.Top().Focus, d.Backdrop = d.UI.Focused(), nil
	for i := range whole {
		if d.stack = whole[:i+1]; whole[i].Round == old {
			whole[i].Round = Backdrop(d)
		}
		if !whole[i].Reload(d) && i > 0 {
			d.Back()
			break
		}
	}
	d.UI.Reset(d.Top().Focus)
}

// Reword has every screen take up a new language.
func (d *Director) Reword() {
	whole := d.stack
	for i := range whole {
		d.stack = whole[:i+1]
		whole[i].Round.View.Reword(whole[i].Round.World)
		whole[i].Reword(d)
	}
	d.Idle = 0
}

// Top returns the layer on show.
func (d *Director) Top() *Layer { return &d.stack[len(d.stack)-1] }

// Show replaces the whole stack with a screen in front of a round.
func (d *Director) Show(s Screen, r *round.Round) {
	d.restack(append(d.stack[:0:0], Layer{Screen: s, Round: r}))
}

// Open puts a screen on the stack, in front of the same world.
func (d *Director) Open(s Screen) { d.OpenOver(s, d.Top().Round) }

// OpenOver puts a screen on the stack, in front of a world of its own.
func (d *Director) OpenOver(s Screen, r *round.Round) {
	top := d.Top()
	top.Focus = d.UI.Focused()
	next := Layer{Screen: s, Round: r}
	if top.Round == r {
		next.Frozen, next.Halted, next.Veiled = top.Frozen, top.Halted, top.Veiled
	}
	d.restack(append(d.stack, next))
}

// Back returns to the screen beneath.
func (d *Director) Back() { d.restack(d.stack[:len(d.stack)-1]) }

func (d *Director) restack(stack []Layer) {
	if len(d.stack) == 0 || d.Top().Round != stack[len(stack)-1].Round {
		d.Fade = 1
	}
	d.stack, d.Age, d.Idle, d.Changed = stack, 0, 0, true
	d.UI.PointerOnly = false
}

// Close closes the session, and logs what it has left to say.
func (d *Director) Close() {
	d.Session.Close()
	d.takeNotices()
}

func (d *Director) takeNotices() {
	for _, notice := range d.Session.Notices() {
		d.Notices.Add(notice)
	}
	for _, feat := range d.Session.Feats() {
		d.Notices.announce(art.IconRosette, text.Sentences(text.Format("Feat: {feat}.", describe.FeatArg(feat)), describe.FeatReward(feat)))
	}
}
