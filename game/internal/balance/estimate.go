package balance

import "math"

// Estimate is a measured value with its 95% confidence interval.
type Estimate struct{ Value, Low, High float64 }

const z95 = 1.96

func mean(xs []float64) (sum float64) {
	for _, x := range xs {
		sum += x
	}
	return sum / float64(len(xs))
}

// margin returns half the width of the interval for the mean of a[i] - k*b[i].
func margin(a, b []float64, k float64) float64 {
	centre, squares, n := mean(a)-k*mean(b), 0.0, float64(len(a))
	for i := range a {
		off := a[i] - k*b[i] - centre
		squares += off * off
	}
	return z95 * math.Sqrt(squares/(n-1)/n)
}

// Ratio estimates mean(a)/mean(b) from paired samples, by the delta method.
func Ratio(a, b []float64) Estimate {
	r := mean(a) / mean(b)
	m := margin(a, b, r) / mean(b)
	return Estimate{r, r - m, r + m}
}

// Difference estimates mean(a)-mean(b) from paired samples.
func Difference(a, b []float64) Estimate {
	d, m := mean(a)-mean(b), margin(a, b, 1)
	return Estimate{d, d - m, d + m}
}

// Share estimates the share of ones among zeros and ones, with Wilson's interval.
func Share(xs []float64) Estimate {
	p, n := mean(xs), float64(len(xs))
	pull := z95 * z95 / n
	centre, m := (p+pull/2)/(1+pull), z95*math.Sqrt(p*(1-p)/n+pull/(4*n))/(1+pull)
	return Estimate{p, centre - m, centre + m}
}
