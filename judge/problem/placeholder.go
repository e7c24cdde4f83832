package problem

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"slices"
)

// PlaceholderFile, in a problem's folder, marks tests/1.in and tests/1.out as
// made up by a template. It holds their [PlaceholderMark], so that editing
// either makes them a real test.
const PlaceholderFile = "tests/.placeholder"

// PlaceholderMark returns the contents of [PlaceholderFile] for a test. White
// space does not count, since editors and Git change it unasked.
func PlaceholderMark(input, answer []byte) []byte {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q", bytes.Fields(input), bytes.Fields(answer)))
	return fmt.Appendf(nil, "%x\n", sum[:16])
}

// withoutPlaceholder drops an untouched placeholder, unless it is all that there is to run.
func (p *Problem) withoutPlaceholder(pairs []pair, s *Suite) []pair {
	const maxSize = 1 << 20
	marker := filepath.Join(p.Dir, PlaceholderFile)
	mark, err := readSmall(marker, maxSize)
	i := slices.IndexFunc(pairs, func(t pair) bool { return t.input.path == filepath.Join(filepath.Dir(marker), "1.in") })
	if err != nil || i < 0 {
		return pairs
	}
	input, inputErr := readSmall(pairs[i].input.path, maxSize)
	answer, answerErr := readSmall(pairs[i].answer, maxSize)
	if inputErr != nil || answerErr != nil || !bytes.Equal(bytes.TrimSpace(mark), bytes.TrimSpace(PlaceholderMark(input, answer))) {
		return pairs
	}
	if s.hasOnlyPlaceholder = len(pairs) == 1; s.hasOnlyPlaceholder {
		s.warn(p.Shown(pairs[i].input.path) + " is only a placeholder; put the statement's example in it, and the answer in 1.out")
		if len(bytes.TrimSpace(input)) > 0 {
			return pairs
		}
	}
	return slices.Delete(pairs, i, i+1)
}
