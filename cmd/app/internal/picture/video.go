package picture

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// video pipes pictures to ffmpeg. That writes in a folder of its own, so that a failure leaves an earlier file as it was.
type video struct {
	Plan
	ffmpeg     *exec.Cmd
	input      io.WriteCloser
	complaints strings.Builder
	draft      string
	owed       time.Duration // that the pictures have lasted beyond the frames written
}

func newVideo(plan Plan) (Film, error) {
	ending := Ending(plan.Path)
	program, err := exec.LookPath("ffmpeg")
	if err != nil {
		return nil, fmt.Errorf("a %s file is made by ffmpeg, which was not found on the PATH: install it, or make a GIF", ending)
	}
	folder, err := os.MkdirTemp("", "duskbloom-video")
	if err != nil {
		return nil, err
	}
	v := &video{Plan: plan, draft: filepath.Join(folder, "video"+ending)}
	arguments := []string{"-loglevel", "error",
		"-f", "rawvideo", "-pixel_format", "rgba", "-video_size", fmt.Sprintf("%dx%d", plan.Size.X, plan.Size.Y),
		"-framerate", fmt.Sprintf("%.6g", 1/plan.Interval.Seconds()), "-i", "-",
		// What every player shows, and in the right colours: 4:2:0, whose sides must be even, in BT.709.
		"-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709", "-pix_fmt", "yuv420p", "-colorspace", "bt709",
		"-crf", "20"}
	if ending == ".webm" { // whose encoder is otherwise several times as slow, and holds to a low bit rate
		arguments = append(arguments, "-cpu-used", "5", "-b:v", "0")
	}
	v.ffmpeg = exec.Command(program, append(arguments, v.draft)...)
	v.ffmpeg.Stderr = &v.complaints
	if v.input, err = v.ffmpeg.StdinPipe(); err == nil {
		err = v.ffmpeg.Start()
	}
	if err != nil {
		_ = os.Remove(folder) // it is empty
		return nil, fmt.Errorf("ffmpeg cannot be started: %w", err)
	}
	return v, nil
}

func (v *video) Add(frame Frame) error {
	for v.owed += frame.Lasts; v.owed >= v.Interval/2; v.owed -= v.Interval {
		if _, err := v.input.Write(frame.Picture.Pix); err != nil {
			return cmp.Or(v.wait(), fmt.Errorf("ffmpeg has stopped reading: %w", err))
		}
	}
	return nil
}

func (v *video) Finish() error {
	if err := v.wait(); err != nil {
		return err
	}
	data, err := os.ReadFile(v.draft)
	if err != nil {
		return fmt.Errorf("ffmpeg has made no video: %w", err)
	}
	return write(v.Path, data)
}

// wait ends ffmpeg's input, and gives the first line of its complaints if it fails.
func (v *video) wait() error {
	_ = v.input.Close() // what is wrong shows in how ffmpeg ends
	if err := v.ffmpeg.Wait(); err != nil {
		first, _, _ := strings.Cut(strings.TrimSpace(v.complaints.String()), "\n")
		return fmt.Errorf("ffmpeg could not make %s: %s", v.Path, cmp.Or(first, err.Error()))
	}
	return nil
}

func (v *video) Close() {
	if v.ffmpeg.ProcessState == nil {
		_ = v.ffmpeg.Process.Kill() // the film has been given up, and it may have stopped already
		_ = v.wait()
	}
	_ = os.RemoveAll(filepath.Dir(v.draft)) // a temporary folder left over does no harm
}
