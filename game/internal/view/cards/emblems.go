package cards

import (
	"duskbloom/game/internal/art"
	"duskbloom/render/draw"
)

// emblems holds each card's emblem by the card's name.
var emblems = map[string]draw.Picture{
	"splash":      art.StardustSplash,
	"daredevil":   art.StardustDaredevil,
	"brimful":     art.StardustBrimful,
	"afterglow":   art.StardustAfterglow,
	"stargazer":   art.StardustStargazer,
	"pollinators": art.StardustPollinators,
	"golden-hour": art.StardustGoldenHour,
	"fools-gold":  art.StardustFoolsGold,

	"aftershock":    art.ChainsAftershock,
	"big-bang":      art.ChainsBigBang,
	"sparkfall":     art.ChainsSparkfall,
	"hot-streak":    art.ChainsHotStreak,
	"tall-tale":     art.ChainsTallTale,
	"lightning-rod": art.ChainsLightningRod,
	"murmuration":   art.ChainsMurmuration,
	"storm-chaser":  art.ChainsStormChaser,

	"glitter-spit": art.GuardsGlitterSpit,
	"drumskin":     art.GuardsDrumskin,
	"watchtower":   art.GuardsWatchtower,
	"bounty":       art.GuardsBounty,
	"garrison":     art.GuardsGarrison,
	"second-dawn":  art.GuardsSecondDawn,
	"long-watch":   art.GuardsLongWatch,
	"unscathed":    art.GuardsUnscathed,

	"sprinkler":    art.WaterSprinkler,
	"cloudburst":   art.WaterCloudburst,
	"starwater":    art.WaterStarwater,
	"hothouse":     art.WaterHothouse,
	"deep-well":    art.WaterDeepWell,
	"morning-dew":  art.WaterMorningDew,
	"fresh-picked": art.WaterFreshPicked,
	"meltwater":    art.WaterMeltwater,

	"overripe":    art.WildOverripe,
	"mulch":       art.WildMulch,
	"meadow":      art.WildMeadow,
	"bouquet":     art.WildBouquet,
	"foundlings":  art.WildFoundlings,
	"ransom":      art.WildRansom,
	"monoculture": art.WildMonoculture,
	"moonbath":    art.WildMoonbath,

	"nest-egg":       art.MarketNestEgg,
	"haggler":        art.MarketHaggler,
	"market-day":     art.MarketMarketDay,
	"rush-hour":      art.MarketRushHour,
	"first-fruits":   art.MarketFirstFruits,
	"feast":          art.MarketFeast,
	"grafting-knife": art.MarketGraftingKnife,
	"granary":        art.MarketGranary,

	"hungry-mouths": art.RungHungryMouths,
	"thick-sky":     art.RungThickSky,
	"dear-prices":   art.RungDearPrices,
	"rank-weeds":    art.RungRankWeeds,
	"heavy-stones":  art.RungHeavyStones,
	"dry-spell":     art.RungDrySpell,
	"iron-bosses":   art.RungIronBosses,
	"lean-wages":    art.RungLeanWages,
	"swift-fall":    art.RungSwiftFall,
	"narrow-hand":   art.RungNarrowHand,
}
