package workbench

import (
	"slices"

	"duskbloom/render/draw"
	"duskbloom/shaders"
)

// Choice is the effects that a player has picked in Options. They come after the look's.
type Choice struct {
	Effect string // the name of a built-in one, or empty
	Sight  int    // which kind of sight colour-aid.frag is for, from 1, or 0
}

const colourAid = "effects/colour-aid.frag"

type playerEffects struct {
	choice Choice
	set    *shaders.Set
	values shaders.Values
	runs   []*shaders.Run
}

// Choose sets the player's effects.
func (wb *Workbench) Choose(choice Choice) {
	p := &wb.stack.player
	if choice == p.choice {
		return
	}
	var stack shaders.Stack
	if choice.Effect != "" {
		stack.Effects = []string{"effects/" + choice.Effect + ".frag"}
	}
	if choice.Sight > 0 {
		stack.Effects = append(stack.Effects, colourAid)
	}
	*p = playerEffects{choice: choice, set: shaders.Sources{Stack: &stack}.Read(shaders.Builtin())}
	p.values = shaders.Values{"effects/colour-aid/sight": {float32(choice.Sight - 1)}}
	for _, file := range stack.Effects {
		p.runs = append(p.runs, p.set.Effect(file).Start())
	}
}

// append adds the passes of those that the look does not have already. An aid to sight is never left to the look.
func (p *playerEffects) append(to []draw.Effect, inLook []string, m *shaders.Moment) []draw.Effect {
	for _, run := range p.runs {
		if run.File == colourAid || !slices.Contains(inLook, run.File) {
			to = run.Append(to, p.set, p.values, m)
		}
	}
	return to
}
