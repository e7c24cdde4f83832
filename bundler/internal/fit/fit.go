// Package fit chooses the most readable form of a file that a judge's source limit allows.
package fit

import (
	"bytes"
	"cmp"
	"fmt"
	"go/token"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/diag"
)

// A Form is one way to write the file.
type Form struct {
	Step  string // what it does that the form before does not, in the past tense
	Write func() ([]byte, error)
}

// A Part is a declaration, for telling the user what makes the file long.
type Part struct {
	Name string
	Size int
}

// Within returns the first of the forms that has at most limit bytes, with a warning
// unless it is the very first. A limit of 0 is none. If no form fits, the error is a
// diag.Refusal that names the largest parts.
func Within(limit int64, forms []Form, parts func() []Part) (source []byte, warnings []diag.Note, err error) {
	var steps []string
	var fullSize int
	for i, form := range forms {
		if source, err = form.Write(); err != nil {
			return nil, nil, err
		}
		size := len(source)
		if int64(size) <= limit && i < len(forms)-1 {
			size += bytes.Count(source, []byte("\n")) // a browser sends pasted text with CRLF, and a judge counts that
		}
		if i == 0 {
			fullSize = size
		} else {
			steps = append(steps, form.Step)
		}
		if limit > 0 && int64(size) > limit {
			continue
		}
		if i > 0 {
			warnings = []diag.Note{diag.At(token.Position{}, "the file had %d bytes, over the limit of %d; %s to reach %d",
				fullSize, limit, strings.Join(steps, ", then "), len(source))}
		}
		return source, warnings, nil
	}
	return nil, nil, diag.Refuse(token.Position{}, "even minified, the file has %d bytes, over the limit of %d; its largest parts, before minifying:%s",
		len(source), limit, listLargest(parts()))
}

const partsShown = 5

func listLargest(parts []Part) string {
	slices.SortStableFunc(parts, func(a, b Part) int { return cmp.Compare(b.Size, a.Size) })
	var list strings.Builder
	for _, part := range parts[:min(len(parts), partsShown)] {
		fmt.Fprintf(&list, "\n\t%8s  %s", diag.Bytes(int64(part.Size)), part.Name)
	}
	return list.String()
}
