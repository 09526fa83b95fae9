package text

import (
	"math"
	"testing"
)

func TestLargeNumbersAreWrittenShort(t *testing.T) {
	for n, want := range map[int]string{
		0: "0", 9_999: "9,999", -9_999: "-9,999", 10_000: "10.0k", 12_499: "12.4k", -999_999: "-999k",
		1_050_000: "1.05M", 999_999_999_999_999: "999T", math.MinInt64: "-9.22E",
	} {
		if got := string(AppendShort(nil, n, 10_000)); got != want {
			t.Errorf("%d is written %q, want %q", n, got, want)
		}
	}
}
