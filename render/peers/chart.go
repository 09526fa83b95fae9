//go:build linux

package main

import (
	"bytes"
	"os"
	"path/filepath"
	"text/template"
)

var chart = template.Must(template.New("chart").Parse(
	`<svg xmlns="http://www.w3.org/2000/svg" width="900" height="{{.Height}}" font-family="sans-serif" font-size="13" fill="#FFF3D6">
<rect width="100%" height="100%" rx="12" fill="#170F2F"/>
{{- range .Panels}}
<g transform="translate({{.X}} {{.Y}})">
<text font-size="14" font-weight="bold">{{.Title}}</text>
{{- range .Bars}}
<g transform="translate(175 {{.Y}})"><text x="-8" y="13" text-anchor="end">{{.Name}}</text><rect width="{{.Width}}" height="17" rx="3" fill="{{.Fill}}"/><text x="{{.Width}}" dx="6" y="13">{{.Label}}</text></g>
{{- end}}
</g>
{{- end}}
</svg>
`))

type (
	panel struct {
		Title string
		X, Y  int
		Bars  []bar
	}
	bar struct {
		Name, Label, Fill string
		Y, Width          int
	}
)

// drawChart draws four panels of bars, one bar an engine. Shorter is faster.
func (b *bench) drawChart(path string) error {
	const longestBar, rowHeight = 200, 23
	panelHeight := 46 + rowHeight*len(b.engines)
	var panels []panel
	for i, figure := range []struct{ title, scene, unit string }{
		{overhead.title, overhead.name, frameMS},
		{"Submitting them", overhead.name, submitNS},
		{busy.title, busy.name, frameMS},
		{typical.title, typical.name, frameMS},
	} {
		p := panel{Title: figure.title + ", " + figure.unit, X: 20 + i%2*440, Y: 32 + i/2*panelHeight}
		var longest float64
		for _, e := range b.engines {
			longest = max(longest, b.get(e.name, figure.scene, figure.unit).median())
		}
		for row, e := range b.engines {
			value, fill := b.get(e.name, figure.scene, figure.unit).median(), "#8F4784"
			if e.name == ours {
				fill = "#A5F0B5"
			}
			p.Bars = append(p.Bars, bar{e.name, digits(value), fill, 12 + row*rowHeight, max(int(longestBar*value/longest), 1)})
		}
		panels = append(panels, p)
	}
	var out bytes.Buffer
	err := chart.Execute(&out, struct {
		Height int
		Panels []panel
	}{2*panelHeight + 14, panels})
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, out.Bytes(), 0o644)
}
