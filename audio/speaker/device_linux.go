package speaker

import "github.com/jfreymuth/pulse"

// deviceIsThere reports whether PulseAudio or PipeWire is running, and has an output.
func deviceIsThere() bool {
	client, err := pulse.NewClient()
	if err != nil {
		return false
	}
	defer client.Close()
	_, err = client.DefaultSink()
	return err == nil
}
