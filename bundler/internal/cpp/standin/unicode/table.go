// Package unicode patches the real one's common tests and case mappings with
// tables packed into short strings. With a Go whose Unicode version is not the
// tables', the real tables are used; the choice is a constant, so only one is emitted.
package unicode

// A table is a list of rows of numbers, sorted by their first, which is a rune
// stored as the distance from the row before. It is unpacked at first use.
//
// A number's last symbol is one of the 57 from '#' on, and those before it, most
// significant first, are among the 34 from ']' on: none needs an escape.
type table struct {
	packed  string
	numbers []rune
}

const (
	firstLastSymbol, lastSymbols       = '#', 57
	firstLeadingSymbol, leadingSymbols = ']', 34
)

// rowsUpTo counts the rows, of the given width, that start at or before r.
func (t *table) rowsUpTo(r rune, width int) int {
	if t.numbers == nil {
		var n, start rune
		for i := range len(t.packed) {
			symbol := rune(t.packed[i])
			if symbol >= firstLeadingSymbol {
				n = n*leadingSymbols + symbol - firstLeadingSymbol
				continue
			}
			n = n*lastSymbols + symbol - firstLastSymbol
			if len(t.numbers)%width == 0 {
				start += n
				n = start
			}
			t.numbers, n = append(t.numbers, n), 0
		}
	}
	low, high := 0, len(t.numbers)/width
	for low < high {
		if middle := (low + high) >> 1; t.numbers[middle*width] <= r {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}

// contains reads the table as a set: its rows are where membership changes.
func (t *table) contains(r rune) bool { return t.rowsUpTo(r, 1)&1 == 1 }

// convert reads the table as a mapping. A row is a run's first rune, its last
// one's distance (doubled, plus one if every other rune is skipped), and the
// shift (doubled, plus one if it is downward).
func (t *table) convert(r rune) rune {
	end := 3 * t.rowsUpTo(r, 3)
	if end == 0 {
		return r
	}
	offset, extent, shift := r-t.numbers[end-3], t.numbers[end-2], t.numbers[end-1]
	switch {
	case offset > extent>>1 || offset&extent&1 == 1:
		return r
	case shift&1 == 1:
		return r - shift>>1
	}
	return r + shift>>1
}
