package scaffold

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/judge/problem"
	"github.com/oigo-cp/oigo/templates"
)

// AddSamples gives a problem the samples whose input none of its tests has, and counts them.
func AddSamples(p *problem.Problem, samples []Sample) (added int, err error) {
	samples = slices.Clone(samples)
	longest := 0
	for _, sample := range samples {
		longest = max(longest, len(sample.Input))
	}
	// A problem whose tests cannot be listed, as when it has none, lacks them all.
	if suite, err := p.Suite("go", ""); err == nil {
		for _, test := range suite.Tests {
			// An editor may have changed the white space, but not by much.
			if info, err := os.Stat(test.Input); err != nil || info.Size() > int64(2*longest+16) {
				continue
			}
			input, _ := os.ReadFile(test.Input)
			words := strings.Fields(strings.TrimPrefix(string(input), "\ufeff"))
			samples = slices.DeleteFunc(samples, func(s Sample) bool { return slices.Equal(strings.Fields(s.Input), words) })
		}
	}
	files, number := templates.Files{}, 0
	for _, sample := range samples {
		number++
		for exists(filepath.Join(p.Dir, fmt.Sprintf("tests/%d.in", number))) || exists(filepath.Join(p.Dir, fmt.Sprintf("tests/%d.out", number))) {
			number++
		}
		sample.addTo(files, number)
	}
	return len(samples), create(p.Dir, files)
}

func (s Sample) addTo(files templates.Files, number int) {
	files[fmt.Sprintf("tests/%d.in", number)] = []byte(s.Input)
	files[fmt.Sprintf("tests/%d.out", number)] = []byte(s.Answer)
}
