package render

import (
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"duskbloom/render/draw"
)

const particleSize = int(unsafe.Sizeof(draw.Particle{}))

// particleBuffer holds the living particles of one ring in order of birth. Each
// is written once, after the last; when there is no more room, or another ring is
// shown, the living ones start again in new storage. So, as with sprites, nothing
// is written where the GPU may be reading.
type particleBuffer struct {
	recordBuffer
	source     *draw.Particles
	capacity   int
	base, sent uint64 // the numbers of the first particle held and of the next to send
}

// update sends the particles that the buffer lacks. It returns where the living
// ones are, and how many it sent.
func (b *particleBuffer) update(source *draw.Particles) (living span, sent int) {
	ring, first, end := source.Ring()
	gl.BindBuffer(gl.TEXTURE_BUFFER, b.buffer)
	if source != b.source || first < b.base || end < b.sent || end-b.base > uint64(b.capacity) {
		b.source, b.capacity, b.base, b.sent = source, 2*len(ring), first, first
		b.allocate(recordsUnit, b.capacity*particleSize, nil, gl.STREAM_DRAW)
	}
	from := max(b.sent, first)
	if sent = int(end - from); sent > 0 {
		room := mapRecords[draw.Particle](span{int(from - b.base), sent})
		if room == nil {
			return span{}, 0
		}
		untilWrap := copy(room, ring[from%uint64(len(ring)):])
		copy(room[untilWrap:], ring)
		gl.UnmapBuffer(gl.TEXTURE_BUFFER)
	}
	b.sent = end
	return span{int(first - b.base), source.Len()}, sent
}

func (r *Renderer) drawParticles(f *frame) {
	if f.Particles == nil || f.Particles.Len() == 0 {
		return
	}
	p := r.program(particleProgram)
	if p == nil {
		return
	}
	living, sent := r.particles.update(f.Particles)
	r.stats.Particles = living.count
	r.stats.Uploaded += sent * particleSize

	r.account.begin("particles")
	r.useQuads(p, f.tuning(&f.camera), &f.camera)
	gl.Uniform1f(p.at[clockInput], f.Particles.Clock())
	r.particles.bind(recordsUnit)
	ring, first, _ := f.Particles.Ring()
	pageOf := func(i int) uint16 { return r.atlas.pageOf(ring[(first+uint64(i))%uint64(len(ring))].Picture) }
	for from, to := 0, 0; from < living.count; from = to {
		page := pageOf(from)
		for to < living.count && pageOf(to) == page {
			to++
		}
		r.usePage(p, page)
		r.drawQuads(p, span{living.first + from, to - from})
	}
}
