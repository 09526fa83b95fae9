// Package picture writes screenshots, clips and videos.
package picture

import (
	"bytes"
	"image"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"

	"duskbloom/assets/disk"
)

// Save writes a PNG file, or a JPEG if it is named as one, making its folder if need be.
func Save(path string, picture image.Image) (err error) {
	var encoded bytes.Buffer
	switch Ending(path) {
	case ".jpg", ".jpeg":
		err = jpeg.Encode(&encoded, picture, &jpeg.Options{Quality: 92})
	default:
		err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&encoded, picture)
	}
	if err != nil {
		return err
	}
	return write(path, encoded.Bytes())
}

func write(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return disk.Write(path, data)
}
