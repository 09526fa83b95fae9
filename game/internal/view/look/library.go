package look

import (
	"cmp"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"duskbloom/assets"
	"duskbloom/game/internal/pack"
	"duskbloom/game/internal/sim"
	"duskbloom/render/draw"
)

// A library is the looks of some packs, and the atlas that holds their pictures. Once in use it never changes.
type library struct {
	atlas    *draw.Atlas
	looks    map[string]*Look
	standIns *[forms][len(standInAccents)]Look
	fitted   map[source]*fitted // kept so that a reload decodes only the PNGs that have changed
}

// inUse is shared by all that draws, as the atlas is. It is nil until packs are given.
var inUse atomic.Pointer[library]

var builtIn = sync.OnceValue(func() *library {
	lib := &library{atlas: assets.PagedAtlas(), looks: map[string]*Look{}, standIns: new([forms][len(standInAccents)]Look)}
	lib, faults := lib.with(nil, pack.Base())
	if faults != nil {
		panic(faults) // tests read it, so no build gets this far
	}
	for form := range forms {
		for i, accent := range standInAccents {
			l := &lib.standIns[form][i]
			if *l = (Look{Scale: 1}); form == Gardener {
				*l = *lib.looks[defaultGardener]
			}
			l.Form = form
			l.complete(accent)
		}
	}
	return lib
})

func current() *library {
	if lib := inUse.Load(); lib != nil {
		return lib
	}
	return builtIn()
}

// Use has everything drawn from now on with the art of these packs, and that of the built-in one, which they may
// include. Call it between frames. A thing with a fault is drawn as a stand-in.
func Use(packs ...*pack.Pack) pack.Faults {
	lib, faults := builtIn().with(current(), slices.DeleteFunc(slices.Clone(packs), func(p *pack.Pack) bool { return p == pack.Base() })...)
	inUse.Store(lib)
	return faults
}

// Check returns the faults in a pack's art, each with its file and line.
func Check(p *pack.Pack) pack.Faults {
	_, faults := builtIn().with(current(), p)
	return faults
}

// with returns the library and the things of some more packs. Pictures that last has fitted are taken from it.
func (lib *library) with(last *library, packs ...*pack.Pack) (*library, pack.Faults) {
	next := &library{atlas: lib.atlas, looks: maps.Clone(lib.looks), standIns: lib.standIns, fitted: map[source]*fitted{}}
	var faults pack.Faults
	for _, p := range packs {
		r := reader{library: next, last: cmp.Or(last, next), shared: lib.atlas}
		refused := checkPictures(p)
		faults = append(faults, refused...)
		for _, thing := range p.Things {
			if form, drawn := formOf[thing.Category]; drawn {
				l, wrong := r.read(thing, form, refused == nil)
				if faults = append(faults, wrong...); wrong == nil {
					next.looks[thing.Name] = l
				}
			}
		}
	}
	return next, faults
}

// Atlas returns the game's atlas with the pictures of the packs in use. It is another one whenever those change.
func Atlas() *draw.Atlas { return current().atlas }

// Of returns the look of the thing of a name. If that is gone, or is now another sort of thing, it is a stand-in.
func Of(name string, form Form) *Look {
	lib := current()
	if l := lib.looks[name]; l != nil && l.Form == form {
		return l
	}
	return &lib.standIns[form][standInAccent(name)]
}

// Named returns the look of the thing of a name, of whatever form. If that is gone it is a character's stand-in.
func Named(name string) *Look { return cmp.Or(current().looks[name], Of(name, Character)) }

// BuiltIn returns the look of a built-in thing, or nil.
func BuiltIn(name string) *Look { return builtIn().looks[name] }

// OfKind returns the look of a kind.
func OfKind(k *sim.Kind) *Look {
	if k == nil {
		return &none
	}
	form := Plant
	switch family := k.Family(); {
	case k.Boss():
		form = Boss
	case family == sim.FamilyMeteor:
		form = Meteor
	case family == sim.FamilyCreature:
		form = Creature
	case family == sim.FamilyFixture:
		form = Fixture
	}
	return Of(k.String(), form)
}

var none = Look{Scale: 1}
