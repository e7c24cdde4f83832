//go:build conformance

package cpp

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

// A grammar maps each symbol to its alternatives, in which $symbol stands for
// another. Always taking the first alternative must come to an end.
type grammar map[string][]string

var symbol = regexp.MustCompile(`\$[a-z]+`)

func (g grammar) expand(random *rand.Rand, name string, depth int) string {
	alternatives := g[name]
	chosen := alternatives[0]
	if depth > 0 || !symbol.MatchString(strings.Join(alternatives, "")) {
		chosen = alternatives[random.IntN(len(alternatives))]
	}
	return symbol.ReplaceAllStringFunc(chosen, func(inner string) string {
		return g.expand(random, inner, depth-1-random.IntN(2))
	})
}

// randomPrograms reads an archive with a main.go and a file of alternatives for
// each symbol. In each program, the line with $statement is repeated, and $type
// is chosen once. Statements are quoted where the line has $text.
func randomPrograms(t *testing.T, name string, count int) []*program {
	const statements, depth = 120, 5
	archive, err := txtar.ParseFile("testdata/random/" + name + ".txtar")
	if err != nil {
		t.Fatal(err)
	}
	g := grammar{}
	for _, file := range archive.Files {
		g[file.Name] = strings.Split(strings.TrimSpace(string(file.Data)), "\n")
	}
	var programs []*program
	for seed := range count {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		var source bytes.Buffer
		for _, line := range g["main.go"] {
			if !strings.Contains(line, "$statement") {
				if types := g["$type"]; types != nil {
					line = strings.ReplaceAll(line, "$type", types[seed%len(types)])
				}
				fmt.Fprintln(&source, line)
				continue
			}
			for range statements {
				statement := g.expand(random, "$statement", depth)
				fmt.Fprintln(&source, strings.NewReplacer("$statement", statement, "$text", fmt.Sprintf("%q", statement)).Replace(line))
			}
		}
		programs = append(programs, &program{
			name: fmt.Sprint(name, "-", seed), files: map[string][]byte{"main.go": source.Bytes()}, runs: []run{{}},
		})
	}
	return programs
}

func TestConformanceRandomArithmetic(t *testing.T) {
	needCompiler(t)
	work := lastingWorkFolder(t)
	chosen := sample(t, randomPrograms(t, "arithmetic", 18))
	programs := addReferences(t, work, chosen, 1)
	if len(programs) < len(chosen) {
		t.Errorf("Go finishes only %d of the %d programs", len(programs), len(chosen))
	}
	requireExact(t, suite{"random", work, chosenModes(t, []mode{modeOI, mode32})}.judge(t, programs))
}
