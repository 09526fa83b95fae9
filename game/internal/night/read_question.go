package night

import (
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/faces"
	"duskbloom/render/draw"
)

// readQuestion puts what must be answered first in place of the stall. The rest of the night stays as it is.
func (r reader) readQuestion(s state) {
	switch prize := r.freshPrize(); {
	case s.target != nowhere:
		r.askAboutBed(s.carried, int(s.target-atBed))
	case prize != nil && !s.prizeSeen:
		r.handOver(prize)
	case r.w.Market.Caller != nil:
		r.askForCaller(r.w.Market.Caller)
	}
	if r.question.topic == noQuestion {
		r.readPrompt(s.carried)
		return
	}
	for at := atOffer; at < atBed; at++ {
		r.entries[at].name = ui.Name{}
	}
	r.entries[atReroll].name = ui.Name{}
}

func (r reader) readPrompt(carried spot) {
	_, seed := carried.offer()
	grafts := r.bedsWhere(func(i int) bool { return r.beds[i].drop.act == actGraft }) != beds{}
	var line text.Message
	switch {
	case !r.portable(carried):
		return
	case seed && !r.w.Deals(sim.ChooseBuy):
		line = "Choose the plant to graft it on"
	case seed && grafts:
		line = "Choose a wild bed to plant it, or a plant to graft it on."
	case grafts:
		line = "Choose a wild bed to move it, or a plant to graft on or swap with."
	case seed:
		line = "Choose a bed for the seed"
	default:
		line = "Choose the bed to swap it with"
	}
	r.prompt = advice{text: line.String(), mood: faces.Plain}
}

func (r reader) askAboutBed(carried spot, bed int) {
	q, answers := &r.question, r.entries[atAnswer:][:answerCount]
	q.topic = aboutBed
	r.entries[atCancel] = titled("Cancel", text.Format("Put it back. Nothing has been paid."))
	r.entries[atCancel].verb = text.Format("{#action}put back")

	other, option := r.readPlainDrop(carried, bed)
	if other.name, other.priced = ui.Named("Replace"), true; other.command.Choice == sim.ChooseSwap {
		other.name = ui.Named("{#verb}Swap")
	}
	if !r.w.WouldAllow(graftCommand(carried, bed)) {
		answers[0], q.options[0] = other, option
		r.places[atAnswer] = ui.Around(middle, 238, 400, 264)
		return
	}
	answers[0], q.options[0] = r.readGraft(carried, bed)
	answers[0].name, answers[0].value, answers[0].priced = ui.Named("{#verb}Graft"), q.options[0].text, true
	if !r.w.Deals(other.command.Choice) { // a level has only grafts
		r.places[atAnswer] = ui.Around(middle, 238, 760, 264)
		return
	}
	answers[1], q.options[1] = other, option
	r.places[atAnswer], r.places[atAnswer+1] = draw.Rect{X: 70, Y: 106, W: 760, H: 264}, draw.Rect{X: 850, Y: 106, W: 360, H: 264}
}

// freshPrize returns the prize that today's boss left, if it is new to the hand and nothing has been done since.
func (r reader) freshPrize() *sim.Card {
	w := r.w
	held := w.Hand.Find(w.Today.Boss.Prize().String())
	if held == nil || !w.Today.Broken || held.Season != (sim.Credit{}) || w.Market.Rerolls > 0 || w.Allows(sim.Command{Choice: sim.ChooseUndo}) {
		return nil
	}
	return held.Card
}

func (r reader) handOver(prize *sim.Card) {
	r.question = question{
		topic: aboutPrize, card: prize, title: describe.CardTitle(prize).String(), terms: describe.CardText(prize, r.w.Rules),
		speech: text.Format("You beat the {boss:lower}, and it left this behind.", text.Msg("boss", describe.Title(r.w.Today.Boss))),
	}
	e := titled("Take it", text.Sentences(text.Format("A keepsake is yours for the rest of the season, and needs no slot."), describe.CardNote(prize, r.w.Rules)))
	e.value, e.verb = r.question.title, text.Format("{#action}take")
	r.entries[atAnswer], r.places[atAnswer] = e, answerPlace(0)
}

func (r reader) askForCaller(caller *sim.Card) {
	rules := r.w.Rules
	r.question = question{
		topic: aboutCaller, card: caller, title: describe.CardTitle(caller).String(), terms: describe.Bargain(caller, rules),
		speech: text.Format("“{greeting}”", text.Str("greeting", describe.Greeting(caller, rules))),
	}
	accept := titled(describe.Accept(caller), text.Sentences(describe.CardNote(caller, rules), text.Format("Take the bargain. It needs no slot. You can undo this until you reroll.")))
	r.offerAction(&accept, "{#action}accept", sim.Command{Choice: sim.ChooseAccept}, "It would do nothing for you now")
	decline := titled(describe.Decline(caller), text.Format("Go on to the stall. No visitor comes twice in a season. You can undo this until you reroll."))
	r.offerAction(&decline, "{#action}decline", sim.Command{Choice: sim.ChooseDecline}, "")
	accept.name.Label, decline.name.Label = ui.Named("{#a bargain}Accept").Label, ui.Named("{#a bargain}Decline").Label // whoever calls
	accept.value, accept.priced = r.question.terms, accept.price > 0
	for i, e := range [...]entry{accept, decline} {
		r.entries[atAnswer+spot(i)], r.places[atAnswer+spot(i)] = e, answerPlace(i)
	}
}

func answerPlace(i int) draw.Rect {
	return draw.Rect{X: callerPanel.X + 280 + 304*float32(i), Y: callerPanel.Y + callerPanel.H - 68, W: 288, H: 50}
}
