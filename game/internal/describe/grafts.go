package describe

import (
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
)

// Moment says when a plant has its moment: "When it ripens". It is empty for a kind that has none.
func Moment(k *sim.Kind, r *sim.Rules) string {
	return text.If(k.Text().Moment != "", "When {moment}", momentArg(k, r))
}

// MomentWorth says how many gifts one of a plant's moments brings, if it is more than one.
func MomentWorth(k *sim.Kind) string {
	if k.Gifts() < 2 {
		return ""
	}
	return text.Plural{"Each trigger gives {count} gifts."}.Format(k.Gifts())
}

// GiftName names what a plant gives as a scion: "Light".
func GiftName(k *sim.Kind) text.Message { return text.Message(k.Text().GiftName) }

// Gift says what a plant's gift does, with its numbers and limits. It is empty for a kind that has none.
func Gift(k *sim.Kind, r *sim.Rules) string {
	return text.Sentences(kindWords(k.Text().Gift, k, r), Limits(r, k.Text().Terms...))
}

// GraftName names a pair, with [GraftArgs]: "Dewcap on Spitter".
const GraftName text.Message = "{scion} on {stock}"

// GraftArgs are a pair's titles as {stock} and {scion}.
func GraftArgs(stock, scion *sim.Kind) []text.Arg {
	return []text.Arg{text.Msg("scion", Title(scion)), text.Msg("stock", Title(stock))}
}

// GraftTitle is a pair's name.
func GraftTitle(stock, scion *sim.Kind) string {
	return text.Format(GraftName, GraftArgs(stock, scion)...)
}

// GraftLine says in short what a pair does: "When it ripens: Rain, 3 times."
func GraftLine(stock, scion *sim.Kind, r *sim.Rules) string {
	moment, gift := momentArg(stock, r), text.Msg("gift", GiftName(scion))
	if stock.Gifts() < 2 {
		return text.Format("When {moment}: {gift}.", moment, gift)
	}
	return text.Plural{"When {moment}: {gift}, {count} times."}.Format(stock.Gifts(), moment, gift)
}

// Graft is GraftLine, and then what the gift does.
func Graft(stock, scion *sim.Kind, r *sim.Rules) string {
	return text.Sentences(GraftLine(stock, scion, r), Gift(scion, r))
}

func momentArg(k *sim.Kind, r *sim.Rules) text.Arg {
	return text.Str("moment", kindWords(k.Text().Moment, k, r))
}

func kindWords(words string, k *sim.Kind, r *sim.Rules) string {
	if words == "" {
		return ""
	}
	return text.Format(text.Message(words), append(placeholders(r.KindNumbers(k), 100), borrowed(words, r)...)...)
}

// GraftNote gives the limit that every graft has.
func GraftNote(r *sim.Rules) string { return Limits(r, sim.TermMoment) }
