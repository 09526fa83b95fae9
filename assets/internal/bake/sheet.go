package main

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
)

const defaultScale = 2

// A part is one picture of a sheet, cut loose from the rest.
type part struct {
	name   string  // its id
	x, y   float64 // the pivot, in the sheet
	scale  float64 // texels to a field unit
	page   string  // its data-page, or its sheet's; empty for the atlas's first
	markup string  // the part and only what it refers to, so that editing another leaves its cache entry good
}

// A block is a child of the root or of a <defs>: the unit that a part can borrow.
type block struct {
	xml.StartElement
	text   string
	inDefs bool
}

var (
	partID    = regexp.MustCompile(`^[a-z0-9]+([-_][a-z0-9]+)*$`)
	translate = regexp.MustCompile(`^\s*translate\(\s*([-+\d.]+)(?:[\s,]+([-+\d.]+))?\s*\)`)
	defines   = regexp.MustCompile(`\sid=["']([^"']+)["']`)
	refers    = regexp.MustCompile(`(?:href=["']|url\(["']?)#([^"')]+)`)
)

// parseSheet cuts the SVG source of a sheet into its parts. They may
// also refer to the shared blocks, unless the sheet gives an id a meaning of its own.
func parseSheet(source []byte, shared []block) ([]part, error) {
	root, blocks, err := splitBlocks(source)
	if err != nil {
		return nil, err
	}
	owner := map[string]int{}
	for i, b := range blocks {
		for _, m := range defines.FindAllStringSubmatch(b.text, -1) {
			if _, taken := owner[m[1]]; taken {
				return nil, fmt.Errorf("the id %q is used twice", m[1])
			}
			owner[m[1]] = i
		}
	}
	for _, b := range shared {
		for _, m := range defines.FindAllStringSubmatch(b.text, -1) {
			if _, taken := owner[m[1]]; !taken {
				owner[m[1]] = len(blocks)
			}
		}
		b.inDefs = true
		blocks = append(blocks, b)
	}
	var parts []part
	for i, b := range blocks {
		id := attr(b.StartElement, "id")
		if b.inDefs || b.Name.Local != "g" || id == "" {
			continue
		}
		p, err := newPart(root, b)
		if err == nil {
			p.markup, err = isolate(root, blocks, owner, i)
		}
		if err != nil {
			return nil, fmt.Errorf("part %q: %w", id, err)
		}
		parts = append(parts, p)
	}
	return parts, nil
}

func newPart(root xml.StartElement, b block) (p part, err error) {
	id := attr(b.StartElement, "id")
	if !partID.MatchString(id) {
		return p, errors.New("an id is lower-case words joined by hyphens")
	}
	p = part{name: id, scale: defaultScale}
	if p.page = cmp.Or(attr(b.StartElement, "data-page"), attr(root, "data-page")); p.page != "" && !partID.MatchString(p.page) {
		return p, fmt.Errorf("data-page %q is not lower-case words joined by hyphens", p.page)
	}
	if t := attr(b.StartElement, "transform"); t != "" {
		m := translate.FindStringSubmatch(t)
		if m == nil {
			return p, errors.New("its transform must begin with translate(x y), the pivot")
		}
		if p.x, err = strconv.ParseFloat(m[1], 64); err == nil && m[2] != "" {
			p.y, err = strconv.ParseFloat(m[2], 64)
		}
		if err != nil {
			return p, fmt.Errorf("pivot: %w", err)
		}
	}
	if s := attr(b.StartElement, "data-scale"); s != "" {
		if p.scale, err = strconv.ParseFloat(s, 64); err != nil || !(p.scale > 0 && p.scale <= 16) {
			return p, fmt.Errorf("data-scale %q is not a number above 0 and at most 16", s)
		}
	}
	return p, nil
}

// isolate returns block i, preceded by the style sheets and every block that it refers to, however indirectly.
func isolate(root xml.StartElement, blocks []block, owner map[string]int, i int) (string, error) {
	queue := []int{i}
	for j, b := range blocks {
		if b.Name.Local == "style" {
			queue = append(queue, j)
		}
	}
	needed := make([]bool, len(blocks))
	for ; len(queue) > 0; queue = queue[1:] {
		if needed[queue[0]] {
			continue
		}
		needed[queue[0]] = true
		for _, m := range refers.FindAllStringSubmatch(blocks[queue[0]].text, -1) {
			j, ok := owner[m[1]]
			if !ok {
				return "", fmt.Errorf("it refers to #%s, which the sheet does not define", m[1])
			}
			queue = append(queue, j)
		}
	}
	var out strings.Builder
	out.WriteString("<g")
	for _, a := range root.Attr {
		if strings.HasPrefix(a.Name.Local, "stroke") || strings.HasPrefix(a.Name.Local, "fill") || a.Name.Local == "color-interpolation-filters" {
			fmt.Fprintf(&out, " %s=%q", a.Name.Local, a.Value) // inherited by every part
		}
	}
	out.WriteString("><defs>")
	for j, b := range blocks {
		if needed[j] && j != i {
			out.WriteString(b.text)
		}
	}
	out.WriteString("</defs>" + blocks[i].text + "</g>")
	return out.String(), nil
}

func splitBlocks(source []byte) (root xml.StartElement, blocks []block, err error) {
	d := xml.NewDecoder(bytes.NewReader(source))
	for inDefs := false; ; {
		start := d.InputOffset()
		token, err := d.Token()
		if errors.Is(err, io.EOF) {
			return root, blocks, nil
		} else if err != nil {
			return root, nil, err
		}
		switch t := token.(type) {
		case xml.EndElement:
			inDefs = false
		case xml.StartElement:
			switch {
			case root.Name.Local == "":
				root = t.Copy()
			case t.Name.Local == "defs":
				inDefs = true
			default:
				if err := d.Skip(); err != nil {
					return root, nil, err
				}
				blocks = append(blocks, block{t.Copy(), string(source[start:d.InputOffset()]), inDefs})
			}
		}
	}
}

func attr(e xml.StartElement, name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// goName turns "ice-comet-head" into "IceCometHead".
func goName(words string) string {
	var name strings.Builder
	for _, w := range strings.FieldsFunc(words, func(r rune) bool { return r == '-' || r == '_' }) {
		name.WriteString(strings.ToUpper(w[:1]) + w[1:])
	}
	return name.String()
}
