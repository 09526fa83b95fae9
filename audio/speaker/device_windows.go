package speaker

import "golang.org/x/sys/windows"

var countOutputs = windows.NewLazySystemDLL("winmm.dll").NewProc("waveOutGetNumDevs")

func deviceIsThere() bool {
	if countOutputs.Find() != nil {
		return true // which leaves it to Oto
	}
	count, _, _ := countOutputs.Call()
	return uint32(count) > 0
}
