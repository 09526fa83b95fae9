package bot

const SwitchTime = switchTime

func (b *Bot) Aiming() bool { return b.target != 0 }
func (b *Bot) InSky() bool  { return b.inSky }
