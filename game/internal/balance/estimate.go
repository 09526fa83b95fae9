package balance

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
)

// Estimate is a measured value with its 95% confidence interval.
type Estimate struct{ Value, Low, High float64 }

const z95 = 1.96

func around(value, margin float64) Estimate { return Estimate{value, value - margin, value + margin} }

func (e Estimate) margin() float64 { return (e.High - e.Low) / 2 }

// Mean estimates the mean of a sample.
func Mean(xs []float64) Estimate {
	mean, deviation := stat.MeanStdDev(xs, nil)
	return around(mean, z95*stat.StdErr(deviation, float64(len(xs))))
}

// Median estimates the median of a sample, with the interval that its ranks give.
func Median(xs []float64) Estimate {
	if len(xs) == 0 {
		return around(math.NaN(), 0)
	}
	xs = slices.Sorted(slices.Values(xs))
	at := func(share float64) float64 { return stat.Quantile(max(0, min(share, 1)), stat.Empirical, xs, nil) }
	margin := z95 / 2 / math.Sqrt(float64(len(xs)))
	return Estimate{at(0.5), at(0.5 - margin), at(0.5 + margin)}
}

// less returns a[i] - k*b[i].
func less(a, b []float64, k float64) []float64 {
	return floats.AddScaledTo(make([]float64, len(a)), a, -k, b)
}

// Ratio estimates mean(a)/mean(b) from paired samples, by the delta method.
func Ratio(a, b []float64) Estimate {
	r := stat.Mean(a, nil) / stat.Mean(b, nil)
	return around(r, Mean(less(a, b, r)).margin()/stat.Mean(b, nil))
}

// Factor estimates the geometric mean of a[i]/b[i], which a few runaway seasons cannot carry as they would a Ratio.
func Factor(a, b []float64) Estimate {
	logs := make([]float64, len(a))
	for i := range a {
		logs[i] = math.Log(max(a[i], 1) / max(b[i], 1))
	}
	e := Mean(logs)
	return Estimate{math.Exp(e.Value), math.Exp(e.Low), math.Exp(e.High)}
}

// Difference estimates mean(a)-mean(b) from paired samples, on the seeds that both have.
func Difference(a, b []float64) Estimate {
	n := min(len(a), len(b))
	return Mean(less(a[:n], b[:n], 1))
}

// Share estimates the share of ones among zeros and ones, with Wilson's interval.
func Share(xs []float64) Estimate {
	p, n := stat.Mean(xs, nil), float64(len(xs))
	pull := z95 * z95 / n
	e := around((p+pull/2)/(1+pull), z95*math.Sqrt(p*(1-p)/n+pull/(4*n))/(1+pull))
	e.Value = p
	return e
}
