package problem

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"
)

const (
	minTime   = time.Millisecond
	maxTime   = time.Hour
	minMemory = 1 << 10
	maxMemory = 1 << 40
)

var timeUnits = unitTable(map[float64]string{
	float64(time.Millisecond): "ms msec msecs millis millisecond milliseconds milisekund",
	float64(time.Second):      "s sec secs second seconds sek sekunda sekundy sekund",
	float64(time.Minute):      "m min mins minute minutes",
})

var memoryUnits = unitTable(map[float64]string{
	1:       "b byte bytes",
	1 << 10: "k kb kib kilobyte kilobytes kibibyte kibibytes",
	1 << 20: "m mb mib megabyte megabytes mebibyte mebibytes",
	1 << 30: "g gb gib gigabyte gigabytes gibibyte gibibytes",
})

func unitTable(spellings map[float64]string) map[string]float64 {
	table := map[string]float64{}
	for scale, names := range spellings {
		for name := range strings.FieldsSeq(names) {
			table[name] = scale
		}
	}
	return table
}

// ParseTime reads a time limit as people type it: "2s", "500 msec", "0,5 s".
func ParseTime(s string) (time.Duration, error) {
	x, err := parseQuantity(s, timeUnits, "2s or 500ms")
	if err != nil {
		return 0, err
	}
	if x < float64(minTime) || x > float64(maxTime) {
		return 0, fmt.Errorf("%q is not between 1ms and one hour", s)
	}
	return time.Duration(x), nil
}

// ParseMemory reads a size such as "256MB" or "32 mb" as bytes. As on the
// judges, MB and MiB both mean 2²⁰ bytes.
func ParseMemory(s string) (int64, error) {
	x, err := parseQuantity(s, memoryUnits, "256MB")
	if err != nil {
		return 0, err
	}
	if x < minMemory || x > maxMemory {
		return 0, fmt.Errorf("%q is not between 1KB and 1024GB", s)
	}
	return int64(x), nil
}

// lazyPattern keeps compiling out of the start of every command.
func lazyPattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

var (
	quantityPattern = lazyPattern(`^(\d*[.,]?\d+|\d{1,3}(?: \d{3})+) ?([a-z]*)\.?$`)
	// "1,500" is one and a half in Poland and fifteen hundred in England.
	ambiguousComma = lazyPattern(`^[1-9]\d{0,2},\d{3}$`)
)

func parseQuantity(s string, units map[string]float64, example string) (float64, error) {
	m := quantityPattern().FindStringSubmatch(strings.Join(strings.Fields(strings.ToLower(s)), " "))
	if m == nil {
		return 0, fmt.Errorf("%q is not a positive number and a unit, such as %s", s, example)
	}
	number, unit := m[1], m[2]
	scale, known := units[unit]
	switch {
	case unit == "":
		return 0, fmt.Errorf("%q needs a unit, as in %s", s, example)
	case !known:
		return 0, fmt.Errorf("unknown unit %q in %q; write it like %s", unit, s, example)
	case ambiguousComma().MatchString(number):
		return 0, fmt.Errorf("the comma in %q is ambiguous; write %s or %s",
			s, strings.Replace(number, ",", "", 1), strings.Replace(number, ",", ".", 1))
	}
	x, err := strconv.ParseFloat(strings.NewReplacer(",", ".", " ", "").Replace(number), 64)
	if err != nil {
		return 0, fmt.Errorf("%q is too large", s)
	}
	return math.Round(x * scale), nil
}

// FormatTime writes a time limit so that [ParseTime] reads it back.
func FormatTime(d time.Duration) string {
	if d < time.Second {
		return strconv.FormatFloat(float64(d)/float64(time.Millisecond), 'f', -1, 64) + "ms"
	}
	return strconv.FormatFloat(float64(d)/float64(time.Second), 'f', -1, 64) + "s"
}

// FormatMemory writes a size so that [ParseMemory] reads it back.
func FormatMemory(bytes int64) string {
	switch {
	case bytes%(1<<20) == 0:
		return fmt.Sprintf("%dMB", bytes>>20)
	case bytes%(1<<10) == 0:
		return fmt.Sprintf("%dKB", bytes>>10)
	}
	return fmt.Sprintf("%dB", bytes)
}

// ParseScoring reads "plain" or "oi".
func ParseScoring(s string) (Scoring, error) {
	return oneOf(s, PlainScoring, OIScoring)
}

func oneOf[T ~string](s string, choices ...T) (T, error) {
	var names []string
	for _, choice := range choices {
		if strings.EqualFold(strings.TrimSpace(s), string(choice)) {
			return choice, nil
		}
		names = append(names, string(choice))
	}
	return "", fmt.Errorf("%q is not one of %s", s, strings.Join(names, ", "))
}

func splitList(s string) []string { return strings.Fields(strings.ReplaceAll(s, ",", " ")) }

func asText(s string) (string, error) { return s, nil }

func parseBool(s string) (bool, error) {
	word, err := oneOf(s, "true", "false", "yes", "no")
	return word == "true" || word == "yes", err
}

// number returns a parser of numbers from low to high.
func number(low, high float64) func(string) (float64, error) {
	return func(s string) (float64, error) {
		x, err := strconv.ParseFloat(strings.ReplaceAll(s, "_", ""), 64)
		if err != nil || math.IsNaN(x) || x < low || x > high {
			return 0, fmt.Errorf("%q is not a number from %s to %s", s,
				strconv.FormatFloat(low, 'f', -1, 64), strconv.FormatFloat(high, 'f', -1, 64))
		}
		return x, nil
	}
}

var parsePoints = number(0, maxPoints)

// inUnits returns a parser of a bare count of units, as other formats give limits.
func inUnits[T ~int64](unit, low, high T) func(string) (T, error) {
	return func(s string) (T, error) {
		x, err := number(float64(low)/float64(unit), float64(high)/float64(unit))(s)
		return T(math.Round(x * float64(unit))), err
	}
}
