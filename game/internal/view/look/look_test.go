package look

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	imagedraw "image/draw"
	"image/jpeg"
	"image/png"
	"path"
	"strings"
	"testing"

	"duskbloom/assets"
	"duskbloom/game/internal/art"
	"duskbloom/game/internal/pack"
	"duskbloom/render/draw"
)

var red, green = color.NRGBA{R: 220, G: 30, B: 30, A: 255}, color.NRGBA{R: 30, G: 200, B: 30, A: 255}

// painted returns a PNG of a canvas with a block of one colour on it.
func painted(canvas imagedraw.Image, block image.Rectangle, c color.Color) string {
	imagedraw.Draw(canvas, block, image.NewUniform(c), image.Point{}, imagedraw.Src)
	var file bytes.Buffer
	if err := png.Encode(&file, canvas); err != nil {
		panic(err)
	}
	return file.String()
}

func square(c color.Color) string {
	return painted(image.NewNRGBA(image.Rect(0, 0, 40, 40)), image.Rect(10, 10, 30, 30), c)
}

// claiming returns a PNG whose header claims a size that its data lacks.
func claiming(width, height uint32) string {
	file := []byte(square(red))
	binary.BigEndian.PutUint32(file[16:], width)
	binary.BigEndian.PutUint32(file[20:], height)
	binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
	return string(file)
}

// packOf makes a pack of files, and gives each folder an empty definition.
func packOf(t testing.TB, files map[string]string) *pack.Pack {
	t.Helper()
	all := map[string][]byte{"pack.toml": []byte("format = 1\nname = \"trial\"")}
	for name, text := range files {
		all[name] = []byte(text)
		for _, c := range pack.Categories {
			if strings.HasPrefix(name, c.Folder+"/") {
				all[path.Join(path.Dir(name), c.File)] = []byte{}
			}
		}
	}
	p, err := pack.New("trial", all)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func use(t *testing.T, files map[string]string) {
	t.Helper()
	t.Cleanup(func() { _ = Use() })
	if faults := Use(pack.Base(), packOf(t, files)); faults != nil {
		t.Fatal(faults)
	}
}

// middle returns the texel at the middle of a picture.
func middle(t *testing.T, p draw.Picture) color.NRGBA {
	t.Helper()
	region := Atlas().Pictures[p]
	page, err := Atlas().Pages[region.Page].Image()
	if err != nil {
		t.Fatal(err)
	}
	at := region.Texels.Min.Add(region.Texels.Size().Div(2))
	return color.NRGBA(page.RGBAAt(at.X, at.Y))
}

func TestAPictureAloneGivesAnyThingALook(t *testing.T) {
	for category, form := range formOf {
		use(t, map[string]string{category.Folder + "/kite/picture.png": square(red)})
		l, room := Of("kite", form), defaults[form].box
		quad := Atlas().Pictures[l.Picture].Quad
		if side := min(room.w, room.h); quad.W < side-1 || quad.W > side+2 || room.rooted != (quad.Y+quad.H < 1) {
			t.Errorf("%s: the picture covers %+v of a box of %+v", category.Folder, quad, room)
		}
		if l.Rig != "" || middle(t, l.Picture) != red || l.Accent.R < 3*l.Accent.G {
			t.Errorf("%s: the look is %+v", category.Folder, l)
		}
		if small := Atlas().Pictures[l.Picture+1]; !art.HasSmallCopy(l.Picture) || 2*small.Texels.Dx() > Atlas().Pictures[l.Picture].Texels.Dx() {
			t.Errorf("%s: the next picture, %+v, is no small copy", category.Folder, small)
		}
	}
}

func TestAPNGReadsAlikeHoweverItWasSaved(t *testing.T) {
	for name, canvas := range map[string]imagedraw.Image{
		"palette": image.NewPaletted(image.Rect(0, 0, 16, 16), color.Palette{color.Transparent, red}),
		"16 bits": image.NewNRGBA64(image.Rect(0, 0, 700, 300)),
		"opaque":  image.NewRGBA(image.Rect(0, 0, 9, 9)),
		"one dot": image.NewNRGBA(image.Rect(0, 0, 1, 1)),
		"a hair":  image.NewNRGBA(image.Rect(0, 0, maxSide, 1)),
	} {
		use(t, map[string]string{"plants/kite/picture.png": painted(canvas, canvas.Bounds(), red)})
		if got := middle(t, Of("kite", Plant).Picture); got != red {
			t.Errorf("%s: the picture is %v", name, got)
		}
	}
}

func TestTheAccentIsThePicturesChiefColourAndNotAGreyMean(t *testing.T) {
	canvas := image.NewNRGBA(image.Rect(0, 0, 40, 40))
	painted(canvas, canvas.Rect, color.NRGBA{R: 200, G: 30, B: 200, A: 255})
	use(t, map[string]string{"meteors/kite/picture.png": painted(canvas, image.Rect(0, 0, 40, 24), green)})
	if l := Of("kite", Meteor); l.Accent.G < 3*l.Accent.R || l.Trail.Colour != l.Accent || l.Trail.Wake == "" {
		t.Errorf("its accent is %v and its trail %+v", l.Accent, l.Trail)
	}
}

func TestAPlantIsItsOwnFruitUnlessItHasAnother(t *testing.T) {
	use(t, map[string]string{"plants/kite/picture.png": square(red), "plants/lamp/picture.png": square(red), "plants/lamp/fruit.png": square(green)})
	for name, want := range map[string]color.NRGBA{"kite": red, "lamp": green} {
		if l := Of(name, Plant); middle(t, l.Fruit) != want || Atlas().Pictures[l.Fruit].Quad.W > 38 || l.OwnFruit != (want == green) {
			t.Errorf("%s: its fruit is %v, in %+v", name, middle(t, l.Fruit), Atlas().Pictures[l.Fruit].Quad)
		}
	}
}

func TestALookIsBorrowedAndChangedWithoutChangingTheLender(t *testing.T) {
	before := fmt.Sprint(*BuiltIn("wisp"))
	use(t, map[string]string{
		"gardeners/kite/look.toml": "like = \"wisp\"\ntint = \"#FF000080\"\n[body]\nhat = \"\"\neyes = [{ x = 1, y = 2, size = 3 }]",
		"meteors/lamp/look.toml":   "like = \"seeker\"", "meteors/lamp/picture.png": square(green),
		"bosses/crag/look.toml": "like = \"rock\"",
	})
	kite, wisp := Of("kite", Gardener), BuiltIn("wisp")
	if kite.Body.Head != wisp.Body.Head || kite.Body.Hat != 0 || len(kite.Body.Eyes) != 1 || kite.Tint.A != 128 || fmt.Sprint(*wisp) != before {
		t.Errorf("the kite is %+v, and the wisp %+v", kite, wisp)
	}
	if lamp := Of("lamp", Meteor); lamp.Rig != "" || lamp.Trail.Colour != BuiltIn("seeker").Trail.Colour {
		t.Errorf("a picture should keep the borrowed trail and not the rig: %+v", lamp)
	}
	if crag := Of("crag", Boss); crag.Rig != "rock" || crag.RigScale < 2 {
		t.Errorf("a boss like a rock is %+v", crag)
	}
}

func TestAPacksTownBorrowsALandscape(t *testing.T) {
	use(t, map[string]string{"towns/kite/look.toml": `landscape = "tidewater"`, "towns/lamp/look.toml": `like = "highmoor"`, "towns/bare/look.toml": ""})
	for name, want := range map[string]Landscape{"kite": Tidewater, "lamp": Highmoor, "bare": Lakeside, "gone": Lakeside} {
		if got := Of(name, Card).Landscape; got != want {
			t.Errorf("%s has landscape %d, want %d", name, got, want)
		}
	}
}

func TestWhatHasNoArtOrIsGoneOrHasChangedItsSortIsAStandIn(t *testing.T) {
	use(t, map[string]string{"plants/bare/look.toml": "", "cards/kite/picture.png": square(red)})
	for _, name := range []string{"bare", "kite", "gone"} {
		for form, want := range map[Form]draw.Picture{Plant: art.StandInPlant, Meteor: art.StandInMeteor, Boss: art.StandInBoss, Creature: art.StandInCreature} {
			if l := Of(name, form); l.Picture != want || l.Accent.A == 0 || l.Frame.W == 0 || l.Scale != 1 {
				t.Errorf("%s as form %d is %+v", name, form, l)
			}
		}
		if l := Of(name, Gardener); l.Rig == "" || l.Body.Head == 0 {
			t.Errorf("%s as a gardener is %+v", name, l)
		}
	}
	if n := testing.AllocsPerRun(5, func() { Of("gone", Plant) }); n != 0 {
		t.Errorf("a stand-in costs %v allocations", n)
	}
}

func TestAReloadBringsAnotherAtlasAndLeavesTheBuiltInOneAlone(t *testing.T) {
	pictures := len(assets.PagedAtlas().Pictures)
	use(t, map[string]string{"cards/kite/picture.png": square(red)})
	first := Atlas()
	use(t, map[string]string{"cards/kite/picture.png": square(green)})
	if Atlas() == first || Atlas().Base != assets.PagedAtlas() || middle(t, Of("kite", Card).Picture) != green {
		t.Error("the new picture is not in a new atlas, based on the built-in one")
	}
	if _ = Use(); Atlas() != assets.PagedAtlas() || len(Atlas().Pictures) != pictures || Of("kite", Card).Picture != 0 {
		t.Error("something of the pack is left without it")
	}
}

func TestAFaultNamesItsFileAndLine(t *testing.T) {
	var photo bytes.Buffer
	if err := jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 8, 8)), nil); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ file, text, want string }{
		{"picture.png", photo.String(), "picture.png: it is not a PNG"},
		{"picture.png", "", "picture.png: it is not a PNG"},
		{"picture.png", square(red)[:70], "picture.png: it is damaged"},
		{"picture.png", square(color.Transparent), "picture.png: it is wholly transparent"},
		{"fruit.png", claiming(30000, 30000), "fruit.png: it is 30000 by 30000 pixels"},
		{"picture.png.png", square(red), "picture.png.png: it is not used"},
		{"picture.jpg", photo.String(), "picture.jpg: it is not used"},
		{"look.toml", "\nacent = 1", "look.toml:2: there is no such key"},
		{"look.toml", "\naccent = \"red\"", `look.toml:2: "red" is not a colour`},
		{"look.toml", "\nlike = \"turnip\"", `look.toml:2: the game has no thing called "turnip"`},
		{"look.toml", "\nlike = \"rock\"", "look.toml:2: rock is one of the meteors"},
		{"look.toml", "\nrig = \"rock\"", `look.toml:2: there is no rig called "rock" for plants`},
		{"look.toml", "\nlandscape = \"moon\"", `look.toml:2: there is no landscape called "moon"`},
		{"look.toml", "\nscale = nan", "look.toml:2: scale must be from 0.2 to 5"},
		{"look.toml", "\nframe = { x = 1 }", "look.toml:2: a frame needs"},
		{"look.toml", "\nburst = \"bang\"", `look.toml:2: there is no particle effect called "bang"`},
		{"look.toml", "[body]\nlegs = 1000000", "look.toml:2: legs must be from 0 to 4"},
		{"look.toml", "[body]\nhat = \"../hat.png\"", "look.toml:2: the game has no picture"},
		{"look.toml", "[[weather.drift]]\n[[weather.drift]]\ncount = -1", "look.toml:3: count must be from 0 to 200"},
		{"look.toml", strings.Repeat("[[weather.drift]]\n", 17), "a list holds at most 16"},
		{"look.toml", "[tableau]\nfigures = [{ thing = \"splash\" }]", "look.toml:2: figure 1 needs"},
	} {
		p := packOf(t, map[string]string{"plants/kite/" + c.file: c.text})
		if faults := Check(p); len(faults) != 1 || !strings.Contains(faults.Error(), c.want) {
			t.Errorf("faults = %v, want %s", faults, c.want)
		}
	}
}

func TestTheBuiltInPackPassesTheChecksOfAStrangers(t *testing.T) {
	p, err := pack.Read("base", assets.Base())
	if err != nil {
		t.Fatal(err)
	}
	if faults := Check(p); faults != nil {
		t.Error(faults)
	}
}

func TestAPackPastTheLimitsIsRefusedBeforeAnyPictureIsDecoded(t *testing.T) {
	for count, file := range map[int]string{maxPictures + 1: claiming(41, 41), maxPixels/(maxSide*maxSide) + 1: claiming(maxSide, maxSide)} {
		files := map[string]string{}
		for i := range count {
			files[fmt.Sprintf("cards/c%03d/picture.png", i)] = file // each would be a fault, if it were decoded
		}
		if faults := Check(packOf(t, files)); len(faults) != 1 || !strings.Contains(faults[0].File, fmt.Sprintf("c%03d", count-1)) {
			t.Errorf("%d pictures: %v", count, faults)
		}
	}
}

func FuzzAThingsArt(f *testing.F) {
	for _, name := range []string{"wisp", "gale", "compost", "geode"} {
		thing, _ := builtInThing(name)
		f.Add(string(thing.File(lookFile)), square(red))
	}
	f.Fuzz(func(t *testing.T, look, picture string) {
		for category := range formOf {
			for _, fault := range Check(packOf(t, map[string]string{category.Folder + "/kite/look.toml": look, category.Folder + "/kite/picture.png": picture})) {
				if !strings.Contains(fault.File, "kite") {
					t.Errorf("the fault %v names no file", fault)
				}
			}
		}
	})
}

// BenchmarkBuiltInLooks is what reading them adds to start-up.
func BenchmarkBuiltInLooks(b *testing.B) {
	empty := &library{atlas: Atlas(), looks: map[string]*Look{}}
	for b.Loop() {
		_, _ = empty.with(nil, pack.Base())
	}
}

func TestAMisnamedMoodIsAFaultThatListsTheRightNames(t *testing.T) {
	faults := Check(packOf(t, map[string]string{"characters/aunt/picture.png": square(red), "characters/aunt/happy.png": square(green)}))
	if len(faults) != 1 || !strings.HasSuffix(faults[0].File, "happy.png") || !strings.Contains(faults[0].Message, "glad.png") {
		t.Error(faults)
	}
}
