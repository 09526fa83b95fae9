package dialect

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"duskbloom/render/draw"
	"duskbloom/shaders/internal/glsl"
	"duskbloom/shaders/internal/store"
)

// export is a Shadertoy as the site exports it. Its API and its "export all" wrap that, and name some fields otherwise.
type export struct {
	Renderpass []struct {
		Type, Name, Code string
		Inputs           []exportInput
		Outputs          []struct{ ID json.RawMessage }
	}
	Shader  *export
	Shaders []export
}

type exportInput struct {
	ID            json.RawMessage
	Type, Ctype   string
	Filepath, Src string
	Channel       int
	Sampler       struct {
		Filter, Wrap string
		VFlip        json.RawMessage
	}
}

var exportOpening = regexp.MustCompile(`^\s*(\[\s*)?\{\s*"`)

// IsExport reports whether a file's text is that of a Shadertoy's export.
func IsExport(text string) bool {
	return exportOpening.MatchString(text) && strings.Contains(text, `"renderpass"`)
}

func isExport(s *glsl.Shader) bool {
	return store.HasExtension(s.Name, ".json") || IsExport(s.Files[s.Name].Content)
}

func readExport(text string) (toy export, err error) {
	if strings.HasPrefix(strings.TrimSpace(text), "[") {
		err = json.Unmarshal([]byte(text), &toy.Shaders)
	} else {
		err = json.Unmarshal([]byte(text), &toy)
	}
	switch {
	case err != nil:
		return toy, fmt.Errorf("it is not a whole Shadertoy export: %w", err)
	case len(toy.Shaders) > 1:
		return toy, fmt.Errorf("it holds %d Shadertoys: export one by itself", len(toy.Shaders))
	case len(toy.Shaders) == 1:
		toy = toy.Shaders[0]
	}
	return *cmp.Or(toy.Shader, &toy), nil
}

// bufferIDs are those of Buffers A to D, in the site's exports and then in its API's.
var bufferIDs = []string{"4dXGR8", "XsXGR8", "4sXGR8", "XdfGR8", "257", "258", "259", "260"}

func bufferWithID(id json.RawMessage) source {
	if at := slices.Index(bufferIDs, strings.Trim(string(id), `"`)); at >= 0 {
		return fromBufferA + source(at%4)
	}
	return fromNothing
}

// translateExport makes a toy of an export's tabs, wired as they were on the site.
func translateExport(files *store.Store, e *Effect, before *glsl.Shader) []store.Problem {
	f := e.Fragment.Files[e.File]
	toy, err := readExport(f.Content)
	if err != nil {
		return []store.Problem{{File: e.File, Message: err.Error()}}
	}
	e.Fragment = glsl.Generated(e.File, "")
	e.Fragment.Files = map[string]store.File{e.File: f}
	var common []glsl.Part
	tabs, inputs := map[source]tab{}, map[source][]exportInput{}
	ids := map[string]source{} // of the buffers that tabs draw into
	for _, p := range toy.Renderpass {
		code := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(p.Code)
		draws := map[string]source{"image": fromPicture, "cubemap": fromCube}[p.Type]
		switch p.Type {
		case "common":
			common = []glsl.Part{{File: f, Tab: "Common", Text: code}}
		case "sound":
			e.warn("its Sound tab is not played")
		case "buffer":
			for draws = fromBufferA; draws < sources-1 && tabs[draws].draws != 0; {
				draws++
			}
			for _, out := range p.Outputs {
				if known := bufferWithID(out.ID); known != fromNothing {
					draws = known
				}
				ids[string(out.ID)] = draws
			}
		}
		if draws != 0 {
			name := sourceLabels[draws]
			if draws == fromPicture {
				name = "Image"
			}
			tabs[draws], inputs[draws] = tab{Part: glsl.Part{File: f, Tab: name, Text: code}, draws: draws}, p.Inputs
		}
	}
	if tabs[fromPicture].draws == 0 {
		return []store.Problem{{File: e.File, Message: "it is not a Shadertoy export with an Image tab"}}
	}
	var ordered []tab
	for _, draws := range slices.Backward(slices.Sorted(maps.Keys(tabs))) { // the picture is last, and the cube before it
		t := tabs[draws]
		for i := range t.channels {
			t.channels[i] = &channel{source: fromNothing}
		}
		for _, in := range inputs[draws] {
			if in.Channel >= 0 && in.Channel < len(t.channels) {
				t.refusals[in.Channel] = e.wire(files, t.channels[in.Channel], in, ids[string(in.ID)], tabs[fromCube].draws != 0)
			}
		}
		if draws >= fromBufferA {
			ordered = slices.Insert(ordered, 0, t)
		} else {
			ordered = append(ordered, t)
		}
	}
	return translateToy(files, e, before, common, ordered)
}

// wire sets a channel up as an export has it, or says why it cannot be. Buffer is the one with the input's id, if a tab draws that.
func (e *Effect) wire(files *store.Store, c *channel, in exportInput, buffer source, hasCube bool) error {
	kind, file := cmp.Or(in.Type, in.Ctype), path.Base(cmp.Or(in.Filepath, in.Src))
	c.sampling = draw.Sampling{
		Filter: map[string]draw.Filter{"nearest": draw.Nearest, "mipmap": draw.Mipmap}[in.Sampler.Filter],
		Repeat: in.Sampler.Wrap == "repeat", TopDown: kind == "volume" || strings.Trim(string(in.Sampler.VFlip), `"`) == "false",
	}
	c.shape = map[string]string{"cubemap": "samplerCube", "volume": "sampler3D"}[kind]
	switch {
	case kind == "buffer":
		c.source = cmp.Or(buffer, fromNothing)
	case kind == "keyboard":
		c.source = fromKeyboard
	case kind == "cubemap" && strings.HasPrefix(file, "cubemap0"):
		if hasCube {
			c.source = fromCube
		}
	case kind == "texture" || c.shape != "":
		return e.wireTexture(files, c, file)
	case kind == "music" || kind == "musicstream" || kind == "mic":
		return fmt.Errorf("is sound (%s), and the game gives shaders none", kind)
	case kind == "video" || kind == "webcam":
		return fmt.Errorf("is video (%s), and the game gives shaders none", kind)
	default:
		return fmt.Errorf("is of the type %q, which the game does not know", kind)
	}
	return nil
}

// wireTexture gives a channel the user's copy of one of the site's textures, or else a stand-in.
func (e *Effect) wireTexture(files *store.Store, c *channel, file string) error {
	needed, site := []string{file}, siteTextureOf(file, c.shape)
	for face := 1; face < cubeFaces && c.shape == "samplerCube"; face++ {
		needed = append(needed, fmt.Sprint(store.Stem(file), "_", face, path.Ext(file)))
	}
	c.source, c.texture, c.standIn = fromTexture, site.standIn(), strings.Join(slices.Compact([]string{file, needed[len(needed)-1]}), " to ")
	var names []string
	for _, each := range needed {
		export := e.Fragment.Files[e.File]
		if _, err := files.Optional(export, each); errors.Is(err, store.ErrMissing) || !store.IsImage(each) {
			return nil
		}
		name, err := e.Fragment.AddTexture(files, export, each)
		if err != nil {
			return fmt.Errorf("has a texture, and the game %w", err)
		}
		names = append(names, name)
	}
	c.texture, c.standIn = site.copied(names), ""
	return nil
}
