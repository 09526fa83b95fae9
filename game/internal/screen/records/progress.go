package records

import (
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/curve"
	"duskbloom/game/internal/describe"
	"duskbloom/game/internal/progress"
	"duskbloom/game/internal/screen"
	"duskbloom/game/internal/screen/results"
	"duskbloom/game/internal/session"
	"duskbloom/game/internal/sim"
	"duskbloom/game/internal/text"
	"duskbloom/game/internal/ui"
	"duskbloom/game/internal/view/cards"
	"duskbloom/game/internal/view/cast"
	"duskbloom/render/draw"
)

var progressPanel = draw.Rect{X: 30, Y: 112, W: 1220, H: 544}

// The tabs of the progress page. All but the last are tiles.
const (
	TabLadder = iota
	TabFeats
	TabCards
	TabHistory
)

var progressTabs = []text.Message{TabLadder: "Ladder", TabFeats: "Feats", TabCards: "Cards", TabHistory: "History"}

// progressPage shows what has been done, and what is left to do.
type progressPage struct {
	screen.Panel
	tab     int
	boards  [TabHistory]board
	history history
	tilesAt int // the place of the first tile's widget
}

// board is a tab of tiles, each of which explains itself when it is pointed at.
type board struct {
	summary string
	heads   []tile // on every page
	tiles   []tile
	pages   screen.Pages
}

// The tiles on a page of each board.
const gardenersShown, featsShown, cardsShown = 6, 24, 48

// shown yields the tiles of the page that is open.
func (b *board) shown(yield func(int, *tile) bool) {
	for i := range b.heads {
		if !yield(i, &b.heads[i]) {
			return
		}
	}
	page := screen.OnPage(&b.pages, b.tiles)
	for i := range page {
		if !yield(len(b.heads)+i, &page[i]) {
			return
		}
	}
}

type tile struct {
	rect          draw.Rect
	name          ui.Name
	state, detail string
	paint         func(b *draw.Batch, r draw.Rect, clock float32)
}

// NewProgress returns the progress page, open at a tab.
func NewProgress(s *session.Session, tab int) screen.Screen {
	s.Store.Refresh()
	return &progressPage{
		tab:     tab,
		boards:  [...]board{TabLadder: ladderBoard(s), TabFeats: featsBoard(s), TabCards: cardsBoard(s)},
		history: newHistory(s.Store.Progress().Seasons),
	}
}

func (*progressPage) Name() string { return "progress" }

func (p *progressPage) Reword(d *screen.Director) { d.Top().Screen = NewProgress(d.Session, p.tab) }

func (p *progressPage) Update(d *screen.Director) {
	p.tab = screen.TabRow(d, progressPanel.Y-22, progressTabs, p.tab)
	if screen.BackButton(d, screen.Middle, screen.ButtonsLine) {
		d.Back()
		return
	}
	if p.tab == TabHistory {
		p.history.update(d)
		return
	}
	p.boards[p.tab].pages.Turn(d, ui.Around(screen.Middle+420, screen.ButtonsLine, 380, 44))
	p.tilesAt = len(d.UI.Widgets)
	for _, t := range p.boards[p.tab].shown {
		w := t.name.Area(t.rect)
		w.Text = t.state
		d.UI.Add(w)
	}
}

func (p *progressPage) Draw(d *screen.Director, b *draw.Batch) {
	b.Text(text.Format("Progress"), screen.Middle, 34, ui.Sized(ui.Title, 40))
	art.Panel(b, progressPanel)
	if p.tab == TabHistory {
		p.history.draw(d, b)
		return
	}
	foot := p.boards[p.tab].summary
	for i, t := range p.boards[p.tab].shown {
		w := &d.UI.Widgets[p.tilesAt+i]
		if w.Focused {
			foot = t.detail
		}
		art.Plate(b, t.rect.Inset(-2), 12, ui.Gold.Fade(w.Glow))
		art.Plate(b, t.rect, 10, ui.Plum.Mix(ui.Night, 0.35))
		t.paint(b, t.rect, d.Clock)
	}
	ui.Box(b, foot, screen.Middle, progressPanel.Y+progressPanel.H-32, progressPanel.W-100, 42, ui.Centred(ui.Sized(ui.Body, 19)))
}

// cardDetail says what a gardener or a card does, and how it is opened unless it is open.
func cardDetail(s *session.Session, c *sim.Card) string {
	does := describe.CardText(c, s.Rules)
	if s.Open(c) {
		return does
	}
	return text.Sentences(does, text.Format("To open it: {task}", text.Str("task", describe.FeatText(s.Store.Progress().KeyTo(c)))))
}

// ladderBoard has a row for each gardener and a column for each rung.
func ladderBoard(s *session.Session) (ladder board) {
	const left, width = 304, 924
	pitch := width / float32(len(s.Rules.Rungs())+1)
	record, wins := s.Store.Progress(), 0
	column := func(rung int) float32 { return left + pitch*(float32(rung)+0.5) }
	for rung := range len(s.Rules.Rungs()) + 1 {
		card, rule := (*sim.Card)(nil), text.Format("No extra rules.")
		if rung > 0 {
			card = s.Rules.Rungs()[rung-1]
			rule = describe.CardText(card, s.Rules)
		}
		ladder.heads = append(ladder.heads, tile{
			rect: ui.Around(column(rung), 170, pitch-8, 76), name: screen.RungName(rung),
			detail: text.Format("{rung}. {rule}", text.Str("rung", describe.RungTitle(s.Rules.Rungs(), rung)), text.Str("rule", rule)),
			paint: func(b *draw.Batch, r draw.Rect, _ float32) {
				x, _ := r.Centre()
				if card == nil {
					b.Place(art.SkinSprout, x, r.Y+28, 1.2, draw.White)
				} else {
					cards.Token(b, card, x, r.Y+28, 44, 0)
				}
				ui.Number(b, rung, x, r.Y+63, ui.Centred(ui.Sized(ui.Label, 17)))
			},
		})
	}
	gardeners := s.Rules.Gardeners()
	shown := min(len(gardeners), gardenersShown)
	ladder.pages = screen.NewPages(len(gardeners), shown)
	high := 385 / float32(shown)
	for i, gardener := range gardeners {
		open, cells := s.Open(gardener), make([]draw.Picture, len(s.Rules.Rungs())+1)
		for rung := range cells {
			switch {
			case record.Has(progress.Deed{Winner: gardener.Name, Rung: rung}):
				cells[rung], wins = art.IconTrophy, wins+1
			case open && rung <= s.TopRung(gardener):
				cells[rung] = art.IconPlay
			default:
				cells[rung] = art.IconLock
			}
		}
		ladder.tiles = append(ladder.tiles, tile{
			rect: draw.Rect{X: 52, Y: 216 + high*float32(i%shown), W: 1176, H: high - 7}, name: ui.Named(describe.CardTitle(gardener)), state: describe.BestWin(record, gardener), detail: cardDetail(s, gardener),
			paint: func(b *draw.Batch, r draw.Rect, clock float32) {
				_, y := r.Centre()
				mark := b.Mark()
				if cast.GardenerPortrait(b, gardener.String(), r.X+48, y, r.H-6, clock); !open {
					b.Since(mark).Light(screen.Unlit)
				}
				ui.Fit(b, describe.CardTitle(gardener).String(), r.X+98, y, left-r.X-98, ui.Heading)
				for rung, icon := range cells {
					won := curve.If(icon == art.IconTrophy)
					b.Place(icon, column(rung), y, 0.62+0.5*won, draw.White.Fade(1-0.75*curve.If(icon == art.IconLock)))
				}
			},
		})
	}
	ladder.summary = text.Sentences(
		text.Plural{"{count} of {all} won."}.Format(wins, text.Int("all", len(s.Rules.Gardeners())*(len(s.Rules.Rungs())+1))),
		text.Format("A win opens the next rung for that gardener."))
	return ladder
}

// cell returns the place of a tile in a grid that fills the panel.
func cell(i, across, count int) draw.Rect {
	room := draw.Rect{X: progressPanel.X + 20, Y: progressPanel.Y + 20, W: progressPanel.W - 40, H: progressPanel.H - 74}
	w, h := room.W/float32(across), room.H/float32((count+across-1)/across)
	return draw.Rect{X: room.X + w*float32(i%across), Y: room.Y + h*float32(i/across), W: w, H: h}.Inset(3)
}

func featsBoard(s *session.Session) (feats board) {
	count := 0
	for i, f := range s.Store.Progress().Feats {
		done, opens, task := s.Store.Progress().Done(f), f.Opens, describe.FeatText(f)
		title := ui.Coloured(ui.Sized(ui.Heading, 19), ui.Cream)
		if done {
			count, title.Color = count+1, ui.Gold
		}
		feats.tiles = append(feats.tiles, tile{
			rect: cell(i%featsShown, 3, featsShown), name: ui.Named(describe.FeatTitle(f)),
			state: text.If(done, "{#feat}Done"), detail: text.Sentences(task, describe.FeatReward(f)),
			paint: func(b *draw.Batch, r draw.Rect, _ float32) {
				_, y := r.Centre()
				mark := b.Mark()
				if results.FeatIcon(b, opens, r.X+28, y); done {
					b.Place(art.IconTick, r.X+r.W-20, y-10, 0.7, draw.White)
				} else {
					b.Since(mark).Light(screen.Unlit)
				}
				ui.Fit(b, describe.FeatTitle(f).String(), r.X+58, y-11, r.W-96, title)
				ui.Fit(b, task, r.X+58, y+13, r.W-66, ui.Sized(ui.Aside, 16))
			},
		})
	}
	feats.pages = screen.NewPages(len(feats.tiles), featsShown)
	feats.summary = text.Sentences(
		text.Plural{"{count} of {all} done."}.Format(count, text.Int("all", len(s.Store.Progress().Feats))),
		text.Format("Feats count with assists on. Options, under World, can open everything at once."))
	return feats
}

func cardsBoard(s *session.Session) (deck board) {
	all, record := s.Store.Progress().Collection(), s.Store.Progress()
	if s.Rules.Edition == sim.LatestEdition {
		all = all.Where(s.Rules.Pool.Cards.Has)
	}
	for suit := range sim.SuitGardener {
		for card := range all.Where(func(c *sim.Card) bool { return c.Suit() == suit }).All() {
			won, open := record.InAWin(card), s.Open(card)
			deck.tiles = append(deck.tiles, tile{
				rect: cell(len(deck.tiles)%cardsShown, 8, cardsShown), name: ui.Named(describe.CardTitle(card)), state: text.If(won, "{#a card}Won with"),
				detail: cardDetail(s, card),
				paint: func(b *draw.Batch, r draw.Rect, _ float32) {
					x, _ := r.Centre()
					mark, name := b.Mark(), ui.Centred(ui.Sized(ui.Heading, 16))
					if cards.Token(b, card, x, r.Y+27, 46, 0); won {
						b.Place(art.IconTrophy, x+42, r.Y+27, 0.6, draw.White)
					} else {
						b.Since(mark).Light(screen.Unlit.Mix(draw.White, 0.25))
						name.Color = ui.Lilac
					}
					if !open {
						b.Place(art.IconLock, x+42, r.Y+27, 0.6, draw.White)
					}
					title := describe.CardTitle(card).String()
					name, _, height := ui.Boxed(b.Atlas, title, r.W-8, 2*ui.Sized(name, ui.Readable+0.5).LineHeight(), name)
					name.Outline = ui.Night.Fade(curve.If(height > name.LineHeight())) // a second line lies over the token's foot
					b.Text(title, x, r.Y+r.H-12-height+name.LineHeight(), name)
				},
			})
		}
	}
	deck.pages = screen.NewPages(len(deck.tiles), cardsShown)
	deck.summary = text.Plural{"You have won with {count} of {all} cards."}.Format(all.Where(record.InAWin).Len(), text.Int("all", all.Len()))
	return deck
}
