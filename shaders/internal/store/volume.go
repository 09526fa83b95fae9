package store

import (
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"io"
)

// A volume in Shadertoy's format is read as a picture with its slices one above another.
func init() { image.RegisterFormat("volume", "BIN\x00", decodeVolume, measureVolume) }

type volumeHeader struct {
	Mark, Width, Height, Depth uint32
	Channels, Layout           uint8
	Format                     uint16
}

func readVolumeHeader(r io.Reader) (h volumeHeader, err error) {
	err = binary.Read(r, binary.LittleEndian, &h)
	if err == nil && (h.Width != h.Height || min(h.Width, h.Depth) == 0 || max(h.Width, h.Depth) > largestImage || h.Format != 0 || h.Channels < 1 || h.Channels > 4) {
		err = errors.New("a volume must have square slices, of one to four bytes a texel")
	}
	return h, err
}

func measureVolume(r io.Reader) (image.Config, error) {
	h, err := readVolumeHeader(r)
	return image.Config{ColorModel: color.NRGBAModel, Width: int(h.Width), Height: int(h.Height * h.Depth)}, err
}

func decodeVolume(r io.Reader) (image.Image, error) {
	h, err := readVolumeHeader(r)
	if err != nil {
		return nil, err
	}
	slices := image.NewNRGBA(image.Rect(0, 0, int(h.Width), int(h.Height*h.Depth)))
	for i := 0; i < len(slices.Pix) && err == nil; i += 4 {
		slices.Pix[i+3] = 255
		_, err = io.ReadFull(r, slices.Pix[i:][:h.Channels])
	}
	return slices, err
}
