package render

import (
	"cmp"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"duskbloom/render/draw"
)

// drawLayer draws a batch run by run, with the given program unless a run needs another.
func (r *Renderer) drawLayer(f *frame, part string, l layer, through *lens, usual int) {
	r.account.begin(part)
	run := &l.lead
	last := run
	for next := 0; next <= len(l.runs); next++ {
		from, to := min(max(run.From, l.from), len(l.sprites)), len(l.sprites)
		if next < len(l.runs) {
			to = min(max(l.runs[next].From, from), to)
		}
		if to > from || run.Retained != nil {
			r.account.because(run.BreakAfter(last))
			r.drawCheaply(f, run, l.part(from, to), through, usual)
			last = run
		}
		if next < len(l.runs) {
			run = &l.runs[next]
		}
	}
}

// split returns the layer up to one of its sprites, and the rest.
func (l layer) split(at int) (head, tail layer) {
	at = min(max(at, 0), len(l.sprites))
	begun := 0
	for begun < len(l.runs) && l.runs[begun].From <= at {
		begun++
	}
	head = layer{sprites: l.sprites[:at], runs: l.runs[:begun], first: l.first}
	tail = layer{sprites: l.sprites, runs: l.runs[begun:], first: l.first, from: at}
	if begun > 0 {
		tail.lead = l.runs[begun-1]
		tail.lead.Retained = nil // the head has drawn it
	}
	return head, tail
}

func (l layer) part(from, to int) layer {
	return layer{sprites: l.sprites[from:to], first: l.first + from}
}

func (r *Renderer) drawRun(f *frame, run *draw.Run, l layer, through *lens, usual int) {
	if run.Cast && (usual == blockerProgram || run.Shadow.DY == 0) {
		return
	}
	p, from := r.programFor(f, run, through, usual)
	if p == nil {
		return
	}
	if run.Target != nil {
		r.chain.ready(run.Target, f.screen.area.Size())
	}
	r.useQuads(p, from, through)
	if run.Clipped {
		gl.Scissor(box(through.pixels(run.Clip).Intersect(through.scissor)))
	}
	ambient, lit := draw.White, float32(0)
	if usual != spriteProgram && usual != overlayProgram {
		ambient, lit = cmp.Or(f.Ambient, ambient), 1
	}
	gl.Uniform1f(p.at[layerIsLitInput], lit)
	gl.Uniform3f(p.at[ambientInput], float32(ambient.R)/255, float32(ambient.G)/255, float32(ambient.B)/255)
	gl.Uniform2f(p.at[shearInput], 0, 0)

	view := through.projection()
	if run.Retained != nil {
		gl.Uniform4f(p.at[viewInput], view[0], view[1], view[2]+run.X*view[0], view[3]+run.Y*view[1])
		r.drawRetained(p, run.Retained)
		gl.Uniform4f(p.at[viewInput], view[0], view[1], view[2], view[3])
		if len(l.sprites) > 0 {
			r.account.because(draw.NewRetained)
		}
	}
	if shadow := run.Shadow; run.Cast {
		ground, scaleY := shadow.Ground*view[1]+view[3], -shadow.DY*view[1]
		gl.Uniform4f(p.at[viewInput], view[0], scaleY, view[2], ground-shadow.Ground*scaleY)
		gl.Uniform2f(p.at[shearInput], -shadow.DX*view[0]/scaleY, ground)
	}
	r.sprites.bind(recordsUnit)
	switch {
	case run.Triangles:
		gl.Uniform1i(p.at[firstInput], int32(l.first))
		gl.DrawArrays(gl.TRIANGLES, 0, int32(len(l.sprites)))
		r.drew(len(l.sprites) / 3)
	case run.Target != nil:
		r.drawPasted(p, run.Target, span{l.first, len(l.sprites)}, through)
	default:
		for done := 0; done < len(l.sprites); {
			page, count := r.atlas.run(l.sprites[done:])
			r.usePage(p, page)
			r.drawQuads(p, span{l.first + done, count})
			done += count
		}
	}
}

// programFor picks a run's program. If its own shader does not compile, it is drawn without.
func (r *Renderer) programFor(f *frame, run *draw.Run, through *lens, usual int) (*program, tuning) {
	from := f.tuning(through)
	switch {
	case run.Triangles && usual == blockerProgram:
		return r.program(triangleBlockerProgram), tuning{}
	case run.Triangles:
		return r.program(triangleProgram), tuning{}
	case run.Shader != nil && usual != blockerProgram:
		p := r.programs.batchProgram(run.Shader)
		if r.linked(p, r.programs.tunables) {
			from.inputs = run.Inputs
			return p, from
		}
	}
	switch {
	case run.Cast:
		return r.program(litProgram), from
	case usual == overlayProgram:
		from = tuning{}
	}
	return r.program(usual), from
}

// useQuads readies a program that draws quads through a lens.
func (r *Renderer) useQuads(p *program, from tuning, through *lens) {
	r.use(p, from)
	through.bind()
	gl.Viewport(box(through.area.Inset(-guardBand)))
	view, turn, share := through.projection(), through.turn(), through.share()
	gl.Uniform4f(p.at[viewInput], view[0], view[1], view[2], view[3])
	gl.Uniform4f(p.at[cameraTurnInput], turn[0], turn[1], turn[2], turn[3])
	gl.Uniform2f(p.at[toLightMapInput], 0.5/share.X(), 0.5/share.Y())
	gl.Uniform1f(p.at[pixelsPerUnitInput], through.pixelsPerUnit())
}

// retainedBuffer is a draw.Retained on the GPU.
type retainedBuffer struct {
	recordBuffer
	pages []pageRun
}

// pageRun is sprites in a row that are on one page.
type pageRun struct {
	page uint16
	span
}

func (r *Renderer) drawRetained(p *program, retained *draw.Retained) {
	sprites := retained.Sprites()
	if len(sprites) == 0 {
		return
	}
	b := r.retained.get(retained, func() *retainedBuffer {
		b := new(retainedBuffer)
		b.create()
		b.allocate(recordsUnit, len(sprites)*spriteSize, unsafe.Pointer(&sprites[0]), gl.STATIC_DRAW)
		r.stats.Uploaded += len(sprites) * spriteSize
		for done := 0; done < len(sprites); {
			page, count := r.atlas.run(sprites[done:])
			b.pages, done = append(b.pages, pageRun{page, span{done, count}}), done+count
		}
		return b
	})
	r.stats.Sprites += len(sprites)
	b.bind(recordsUnit)
	for _, run := range b.pages {
		r.usePage(p, run.page)
		r.drawQuads(p, run.span)
	}
}
