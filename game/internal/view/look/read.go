package look

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"duskbloom/assets"
	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/particles"
	"duskbloom/render/draw"
)

const (
	lookFile = "look.toml"
	// defaultGardener lends its body to a gardener that has none, and its measures to one that is a picture.
	defaultGardener = "gardener"

	largestNumber = 2000 // where a field's tags do not say
	longestList   = 16
)

// A reader adds the things of a pack to a library.
type reader struct {
	*library
	last   *library    // whose fitted pictures need not be decoded again
	shared *draw.Atlas // which must not be added to
}

// read returns a thing's look. The PNGs of a pack that is past the limits are not to be decoded.
func (r *reader) read(thing pack.Thing, form Form, decode bool) (*Look, pack.Faults) {
	var own Look
	doc, faults := decodeLook(thing, &own)
	l := &Look{Scale: 1, RigScale: 1}
	if form == Gardener && own.Rig == "" {
		own.Like = cmp.Or(own.Like, defaultGardener)
	}
	if like := own.Like; faults == nil && like != "" {
		if lender, found := builtInThing(like); !found {
			faults = pack.Faults{doc.Fault("like", "the game has no thing called %q to look like", like)}
		} else if !formOf[lender.Category].fits(form) || form == Gardener && lender.Category == pack.Fixtures && like != defaultGardener {
			faults = pack.Faults{doc.Fault("like", "%s is one of the %s, whose looks do not fit %s", like, lender.Category.Folder, thing.Category.Folder)}
		} else {
			l, faults = r.read(lender, formOf[lender.Category], true) // read anew, so that no list is shared
		}
	}
	if faults != nil {
		return nil, faults
	}
	if l.Rig != "" && (l.Form == Boss) != (form == Boss) { // a boss like a rock is still as large as a boss
		l.RigScale, l.Frame = 0.9*defaults[form].box.w/defaults[l.Form].box.w, draw.Rect{}
	}
	l.Form = form

	accent := standInAccents[standInAccent(thing.Name)]
	picture, fruit := baked(thing, "picture"), baked(thing, "fruit")
	l.Emblem = cmp.Or(baked(thing, "emblem"), l.Emblem)
	if head := baked(thing, "face"); head != 0 || thing.File(pictureFile) != nil || own.Body.Head != 0 { // a borrowed face would not match
		l.Face = Face{Bust: baked(thing, "bust"), Ears: baked(thing, "face-ear"), Head: head, Front: baked(thing, "face-front")}
	}
	if decode {
		if faults = r.addPictures(thing, l, &picture, &fruit, &accent); faults != nil {
			return nil, faults
		}
	}
	if picture != 0 {
		l.Picture, l.Rig, l.Frame, l.Squat, l.Accent, l.Tableau = picture, "", draw.Rect{}, false, Colour{}, Tableau{}
	}
	if picture != 0 || fruit != 0 {
		l.Scion = Scion{Sprig: baked(thing, "sprig"), Leaf: baked(thing, "leaf"), Gift: baked(thing, "gift")}
	}
	if fruit != 0 {
		l.Fruit, l.OwnFruit = fruit, thing.File(fruitFile) != nil || thing.File(pictureFile) == nil
	}

	_, _ = decodeLook(thing, l) // which has no faults, as the first reading showed
	if faults = r.check(thing, l, &own, doc); faults != nil {
		return nil, faults
	}
	l.complete(accent)
	return l, nil
}

func decodeLook(thing pack.Thing, into *Look) (pack.Document, pack.Faults) {
	if thing.File(lookFile) == nil {
		return pack.Document{}, nil
	}
	return pack.Decode(thing.Pack, thing.Path(lookFile), into)
}

func builtInThing(name string) (pack.Thing, bool) {
	things := pack.Base().Things
	i := slices.IndexFunc(things, func(t pack.Thing) bool { _, drawn := formOf[t.Category]; return drawn && t.Name == name })
	return things[max(i, 0)], i >= 0
}

// baked returns a part of a thing's own sheet, or zero. Only the built-in pack's sheets are baked.
func baked(thing pack.Thing, part string) draw.Picture {
	if thing.Pack != pack.Base() {
		return 0
	}
	picture, _ := assets.Find(thing.Name + "/" + part)
	return picture
}

// check finds what is wrong with a look, of which own is the part that its own file gave.
func (r *reader) check(thing pack.Thing, l, own *Look, doc pack.Document) (faults pack.Faults) {
	if thing.File(lookFile) == nil || thing.Pack == pack.Base() { // a test checks that one, to spare every start
		return nil
	}
	fault := func(key, format string, args ...any) { faults = append(faults, doc.Fault(key, format, args...)) }
	checkNumbers(reflect.ValueOf(*l), "", "", fault)
	if l.Frame != (draw.Rect{}) && min(l.Frame.W, l.Frame.H) < 1 {
		fault("frame", "a frame needs a width w and a height h")
	}
	for key, effect := range map[string]string{"burst": own.Burst, "trail.wake": own.Trail.Wake} {
		if effect != "" && particles.Builtin().Playing(effect) == nil {
			fault(key, "there is no particle effect called %q", effect)
		}
	}
	for i, f := range own.Tableau.Figures {
		lender, found := builtInThing(f.Thing)
		if figure := found && formOf[lender.Category] <= Gardener; figure == (f.Picture != 0) || !figure && f.Thing != "" {
			fault("tableau.figures", "figure %d needs either a picture or the name of a built-in plant, flyer or gardener", i+1)
		}
	}
	if lender := r.looks[own.Rig]; own.Rig != "" && (lender == nil || lender.Rig != own.Rig || !lender.Form.fits(l.Form)) {
		fault("rig", "there is no rig called %q for %s", own.Rig, thing.Category.Folder)
	}
	slices.SortStableFunc(faults, func(a, b pack.Fault) int { return cmp.Or(a.Line-b.Line, strings.Compare(a.Message, b.Message)) })
	return faults
}

// checkNumbers holds every number in v between the min and max of its field's tags, and every list short,
// so that no file can ask for a million sprites or one at infinity.
func checkNumbers(v reflect.Value, key string, tag reflect.StructTag, fault func(key, format string, args ...any)) {
	bound := func(name string, usual float64) float64 {
		if n, err := strconv.ParseFloat(tag.Get(name), 64); err == nil {
			return n
		}
		return usual
	}
	within := func(n, least float64) {
		if least, most := bound("min", least), bound("max", largestNumber); !(n >= least && n <= most) {
			fault(key[1:], "%s must be from %v to %v", key[strings.LastIndex(key, ".")+1:], least, most)
		}
	}
	switch v.Kind() {
	case reflect.Float32:
		within(v.Float(), -largestNumber)
	case reflect.Int:
		within(float64(v.Int()), 0)
	case reflect.Struct:
		for field, value := range v.Fields() {
			checkNumbers(value, key+"."+cmp.Or(field.Tag.Get("toml"), strings.ToLower(field.Name)), field.Tag, fault)
		}
	case reflect.Slice, reflect.Array:
		if v.Len() > longestList {
			fault(key[1:], "a list holds at most %d", longestList)
			return
		}
		for i := range v.Len() {
			checkNumbers(v.Index(i), fmt.Sprint(key, ".", i), tag, fault)
		}
	}
}
