package render

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"duskbloom/render/draw"
)

// drawCheaply draws a run, and spares stretches of it the usual program where a cheaper one gives the same pixels.
func (r *Renderer) drawCheaply(f *frame, run *draw.Run, l layer, through *lens, usual int) {
	if run.Cast || run.Shader != nil || run.Retained != nil || run.Triangles || usual == blockerProgram {
		r.drawRun(f, run, l, through, usual)
		return
	}
	for len(l.sprites) > 0 {
		solid := r.firstSolid(l.sprites, through, usual)
		r.drawLitMiddle(f, run, l.part(0, solid), through, usual)
		if solid == len(l.sprites) {
			return
		}
		r.account.because(draw.NewSolid)
		r.drawRun(f, run, l.part(solid, solid+1), through, solidProgram)
		r.account.because(draw.NewSolid)
		l = l.part(solid+1, len(l.sprites))
	}
}

// firstSolid finds an unlit rectangle that is worth a draw call to fill with no texture, such as the veil behind a
// menu. Reading texels is two thirds of what software GL spends on a pixel. With none, it returns the sprites' number.
func (r *Renderer) firstSolid(sprites []draw.Sprite, through *lens, usual int) int {
	const leastPixels = 200 * 200
	if !r.software || !r.atlas.hasSquare || usual == overlayProgram || len(sprites) > smallestChunk || r.programs.edited(spriteProgram) {
		return len(sprites)
	}
	leastArea := leastPixels / (through.pixelsPerUnit() * through.pixelsPerUnit())
	found := slices.IndexFunc(sprites, func(s draw.Sprite) bool {
		return s.Picture == draw.Square && mgl32.Abs(s.ScaleX*s.ScaleY) >= leastArea && (usual == spriteProgram || s.Glows())
	})
	if found < 0 {
		return len(sprites)
	}
	return found
}

// drawLitMiddle spares the glowing sprites at each end of a run the program that lights them, which at each pixel is twice as dear.
func (r *Renderer) drawLitMiddle(f *frame, run *draw.Run, l layer, through *lens, usual int) {
	from, to, ends := 0, len(l.sprites), usual
	if usual == rimProgram || usual == litProgram {
		ends = spriteProgram
		for from < to && l.sprites[from].Glows() {
			from++
		}
		for from < to && l.sprites[to-1].Glows() {
			to--
		}
	}
	for i, part := range [...]layer{l.part(0, from), l.part(from, to), l.part(to, len(l.sprites))} {
		if len(part.sprites) > 0 {
			r.account.because(draw.NewGlow)
			r.drawRun(f, run, part, through, [...]int{ends, usual, ends}[i])
		}
	}
}
