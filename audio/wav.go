package audio

import (
	"bytes"

	"github.com/faiface/beep/wav"

	"duskbloom/audio/internal/synth"
)

// readWAV returns a note that plays a file from end to end.
func readWAV(faults *Faults, file []byte, longest int) synth.Note {
	const key, unreadable = "file", "it cannot be read: save it as a WAV file of 16 or 24-bit PCM"
	defer func() {
		if recover() != nil { // the decoder trusts the sizes in a file's header
			faults.Add(key, unreadable)
		}
	}()
	stream, format, err := wav.Decode(bytes.NewReader(file))
	if err != nil {
		faults.Add(key, unreadable)
		return synth.Note{}
	}
	rate := int(format.SampleRate)
	if rate < 8000 || rate > 192000 {
		faults.Add(key, "its sample rate is %d Hz, and must be from 8000 to 192000", rate)
		return synth.Note{}
	}
	var frames [][2]float32
	var buffer [512][2]float64
	heard := false
	for n, _ := stream.Stream(buffer[:]); n > 0 && len(frames) <= longest*rate; n, _ = stream.Stream(buffer[:]) {
		for _, f := range buffer[:n] {
			frames = append(frames, [2]float32{float32(f[0]), float32(f[1])})
			heard = heard || frames[len(frames)-1] != frames[0]
		}
	}
	if len(frames) > longest*rate {
		faults.Add(key, "it lasts more than %d seconds", longest)
	} else if !heard {
		faults.Add(key, "it holds only silence")
	}
	const edge = .003 // seconds of fading in and out, against a click
	patch := &synth.Patch{Recording: &synth.Recording{Frames: frames, Rate: float32(rate)}, Attack: edge, Release: edge}
	return synth.Note{Patch: patch, Pitch: synth.RecordedPitch, Length: max(float32(len(frames))/float32(rate)-edge, edge), Level: 1}
}
