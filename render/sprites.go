package render

import (
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"duskbloom/render/draw"
)

const spriteSize = int(unsafe.Sizeof(draw.Sprite{}))

// spriteStream is the ring that sprites are written to, a slot to a frame. It is
// never written where the GPU may be reading, and never waited for: if a slot is
// still in use when its turn comes, the driver is asked for new storage.
type spriteStream struct {
	recordBuffer
	slotSize, slot int
	fences         [framesInRing]uintptr // each passes when the GPU is done with its slot
}

const (
	framesInRing = 3
	smallestSlot = 1 << 13 // sprites
)

// reserve maps room for count sprites, and returns it and where it lies in the buffer.
func (s *spriteStream) reserve(count int) (room []draw.Sprite, first int) {
	gl.BindBuffer(gl.TEXTURE_BUFFER, s.buffer)
	s.slot = (s.slot + 1) % framesInRing
	if count > s.slotSize || s.inUse() {
		s.forgetFences()
		s.slotSize = max(count+count/4, smallestSlot)
		s.allocate(recordsUnit, framesInRing*s.slotSize*spriteSize, nil, gl.STREAM_DRAW)
	}
	first = s.slot * s.slotSize
	return mapRecords[draw.Sprite](span{first, count}), first
}

func (s *spriteStream) inUse() bool {
	fence := s.fences[s.slot]
	return fence != 0 && gl.ClientWaitSync(fence, 0, 0) == gl.TIMEOUT_EXPIRED
}

// endFrame marks the end of the draws that read the present slot.
func (s *spriteStream) endFrame() {
	gl.DeleteSync(s.fences[s.slot])
	s.fences[s.slot] = gl.FenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0)
}

func (s *spriteStream) forgetFences() {
	for i, fence := range s.fences {
		gl.DeleteSync(fence)
		s.fences[i] = 0
	}
}

func (s *spriteStream) delete() {
	s.forgetFences()
	s.recordBuffer.delete()
}

// layers is where a list's batches and lights lie in the ring, one after another.
type layers struct {
	scenery, world, controls, overlay layer
	lamps, shadowLamps                span
	canvases                          []layer
}

// layer is a batch, and the place of its first sprite in the ring.
type layer struct {
	sprites []draw.Sprite
	runs    []draw.Run
	first   int

	from int      // the first sprite to draw
	lead draw.Run // says how to draw those before the first run
}

// uploadSprites copies every batch, and the lights, to the GPU in one go.
func (r *Renderer) uploadSprites(list *draw.List) layers {
	sprites := len(list.Scenery.Sprites) + len(list.World.Sprites) + len(list.Interface.Sprites) + len(list.Overlay.Sprites)
	for _, canvas := range list.Canvases {
		sprites += len(canvas.Sprites)
	}
	var room []draw.Sprite
	var first int
	if count := sprites + len(list.Lights); count > 0 {
		if room, first = r.sprites.reserve(count); room == nil {
			return layers{}
		}
		defer gl.UnmapBuffer(gl.TEXTURE_BUFFER)
		r.stats.Sprites, r.stats.Uploaded = sprites, count*spriteSize
	}
	take := func(count int) span {
		room, first = room[count:], first+count
		return span{first - count, count}
	}
	put := func(batch *draw.Batch) layer {
		return layer{sprites: batch.Sprites, runs: batch.Runs, first: take(copy(room, batch.Sprites)).first}
	}
	lamps := func(shadows bool) span { return take(writeLamps(room, list.Lights, shadows)) }
	r.canvases = r.canvases[:0]
	for _, canvas := range list.Canvases {
		r.canvases = append(r.canvases, put(&canvas.Batch))
	}
	return layers{put(&list.Scenery), put(&list.World), put(&list.Interface), put(&list.Overlay), lamps(false), lamps(true), r.canvases}
}

// quads is the vertex array. It has no attributes, only indices that make two
// triangles of each four vertices.
type quads struct {
	array, indices uint32
	capacity       int
}

func (q *quads) create() {
	gl.GenVertexArrays(1, &q.array)
	gl.BindVertexArray(q.array)
	gl.GenBuffers(1, &q.indices)
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, q.indices)
	q.grow(smallestSlot)
}

func (q *quads) grow(capacity int) {
	indices := make([][6]uint32, capacity)
	for i := range indices {
		v := uint32(i) * 4
		indices[i] = [6]uint32{v, v + 1, v + 2, v + 2, v + 1, v + 3}
	}
	gl.BufferData(gl.ELEMENT_ARRAY_BUFFER, capacity*int(unsafe.Sizeof(indices[0])), unsafe.Pointer(&indices[0]), gl.STATIC_DRAW)
	q.capacity = capacity
}

func (q *quads) delete() {
	gl.DeleteVertexArrays(1, &q.array)
	gl.DeleteBuffers(1, &q.indices)
}

const smallestChunk, mostChunks = 1 << 13, 32

// drawQuads draws records with p, the program in use: on a GPU, in one call. Software
// GL gets a long run in chunks, since it shades vertices on the calling thread
// and its other threads idle until they are given a scene.
func (r *Renderer) drawQuads(p *program, records span) {
	for chunk := max(smallestChunk, records.count/mostChunks+1); r.software && records.count > chunk; {
		r.submit(p, span{records.first, chunk})
		r.cutScene()
		r.account.because(draw.NewChunk)
		records = span{records.first + chunk, records.count - chunk}
	}
	r.submit(p, records)
}

func (r *Renderer) submit(p *program, records span) {
	if records.count > r.quads.capacity {
		r.quads.grow(records.count + records.count/4)
		r.stats.Uploaded += r.quads.capacity * 6 * 4
	}
	// Not a base vertex, which some drivers leave out of gl_VertexID.
	gl.Uniform1i(p.at[firstInput], int32(records.first))
	gl.DrawElementsWithOffset(gl.TRIANGLES, int32(records.count*6), gl.UNSIGNED_INT, 0)
	r.drew(records.count)
}
