package sim

// Term is an entry of the glossary, which a card's text may call for. The rules never read it.
type Term uint8

// The terms, from the least known.
const (
	TermMoment Term = iota
	TermGift
	TermCascade
	TermPlump
	TermBonus
	TermUmbrella
	TermSpark
	TermBestCrop
	TermLowLine
	TermPinch
	TermParasite
	TermPlanted
	TermWild
	TermFormation
	TermHelper
	TermImpact
	TermChain
	TermBlast
	TermMiss
	TermRation
	TermGuard
	TermStardust
)

var termNames = []string{
	"moment", "gift", "cascade", "plump", "bonus", "umbrella", "spark", "best crop",
	"low line", "pinch", "parasite", "planted", "wild", "formation", "helper", "impact", "chain", "blast", "miss", "ration", "guard", "stardust",
}

// UnmarshalText reads a term's name.
func (t *Term) UnmarshalText(name []byte) (err error) {
	*t, err = parse[Term]("term", termNames, string(name))
	return err
}
