// Package compare decides whether a program's output matches an answer, and
// finds the first place where it does not. It streams both, so its memory does
// not depend on their size.
package compare

import (
	"fmt"
	"strconv"
	"strings"
)

// A Layout says how much the white space between tokens matters.
type Layout int

const (
	// Lines is SIO's rule: line breaks count except at the end, and any run of
	// spaces, tabs, CRs, VTs and NULs is as good as another.
	Lines Layout = iota
	// Tokens treats line breaks as blanks.
	Tokens
	// Exact demands the same white space, byte for byte.
	Exact
)

// A Mode is a rule for comparing. The zero Mode is SIO's.
type Mode struct {
	Layout Layout
	// IgnoreCase makes ASCII letters match their other case, as on Kattis.
	IgnoreCase bool
	// Where the answer has a decimal number, a number within either tolerance
	// matches it. With both at zero, numbers are compared as text.
	Absolute, Relative float64
}

// ParseMode reads "lines", "tokens", "caseless", "exact" or "float:TOLERANCE".
func ParseMode(s string) (Mode, error) {
	name, tolerance, hasTolerance := strings.Cut(strings.ToLower(s), ":")
	switch name = strings.TrimSpace(name); {
	case name == "float":
		return parseFloatMode(strings.TrimSpace(tolerance))
	case hasTolerance:
	case name == "lines":
		return Mode{Layout: Lines}, nil
	case name == "tokens":
		return Mode{Layout: Tokens}, nil
	case name == "caseless":
		return Mode{Layout: Tokens, IgnoreCase: true}, nil
	case name == "exact":
		return Mode{Layout: Exact}, nil
	}
	return Mode{}, fmt.Errorf("unknown comparison %q; use lines, tokens, caseless, exact or float:1e-6", s)
}

func parseFloatMode(tolerance string) (Mode, error) {
	x, ok := parseDecimal([]byte(strings.Replace(tolerance, ",", ".", 1)))
	switch {
	case !ok:
		return Mode{}, fmt.Errorf("float needs a tolerance, as in float:1e-6, not %q", tolerance)
	case x >= 1:
		fix := "1e-6"
		if mantissa, exponent, ok := strings.Cut(tolerance, "e"); ok && !strings.HasPrefix(exponent, "-") {
			fix = mantissa + "e-" + strings.TrimPrefix(exponent, "+")
		}
		return Mode{}, fmt.Errorf("a tolerance of %s would accept almost any number; did you mean float:%s?", tolerance, fix)
	case x <= 0:
		return Mode{}, fmt.Errorf("the tolerance must be above zero, not %s", tolerance)
	}
	return Mode{Layout: Tokens, Absolute: x, Relative: x}, nil
}

// parseDecimal is strconv.ParseFloat without nan, inf, hexadecimal and underscores.
func parseDecimal(token []byte) (float64, bool) {
	for _, c := range token {
		if (c < '0' || c > '9') && c != '.' && c != '-' && c != '+' && c != 'e' && c != 'E' {
			return 0, false
		}
	}
	x, err := strconv.ParseFloat(string(token), 64)
	return x, err == nil
}
