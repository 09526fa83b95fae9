package loop

import (
	"testing"
	"time"
)

func TestTheCapLeavesAWorkingVSyncAlone(t *testing.T) {
	for _, c := range []struct {
		asked, monitor int
		vsync          bool
		want           int
	}{{0, 59, true, 60}, {0, 144, true, 145}, {0, 0, true, 60}, {0, 60, false, 240}, {0, 360, false, 361}, {30, 144, false, 30}} {
		if got := frameRate(c.asked, c.monitor, c.vsync); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

func TestThePaceHoldsDespiteOversleepingAndDoesNotRushAfterAStall(t *testing.T) {
	const rate, interval, work, oversleep = 50, 20 * time.Millisecond, 5 * time.Millisecond, 2 * time.Millisecond
	var p pacer
	now := time.Unix(1, 0)
	frames := func(n int) time.Duration {
		began := now
		for range n {
			now = now.Add(work)
			now = now.Add(p.rest(now, rate) + oversleep)
		}
		return now.Sub(began)
	}
	for range 2 {
		frames(1)
		if took := frames(100); took != 100*interval {
			t.Errorf("100 frames took %v", took)
		}
		now = now.Add(time.Minute)
	}
}
