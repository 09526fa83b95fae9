package balance

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
)

// Estimate is a measured value with its 95% confidence interval.
type Estimate struct{ Value, Low, High float64 }

const z95 = 1.96

func around(value, margin float64) Estimate { return Estimate{value, value - margin, value + margin} }

func (e Estimate) margin() float64 { return (e.High - e.Low) / 2 }

// exactly is a count, which has no interval.
func exactly(n int) Estimate { return around(float64(n), 0) }

// Mean estimates the mean of a sample.
func Mean(xs []float64) Estimate {
	mean, deviation := stat.MeanStdDev(xs, nil)
	return around(mean, z95*stat.StdErr(deviation, float64(len(xs))))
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

// Quotient is Ratio for two estimates from samples that are not paired.
func Quotient(a, b Estimate) Estimate {
	r := a.Value / b.Value
	return around(r, r*math.Hypot(a.margin()/a.Value, b.margin()/b.Value))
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
