package cpp

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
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
// is chosen once. $text is the line's number. A program that
// reads its input is run once for each repetition, with the number of that.
func randomPrograms(t *testing.T, name string, count, statements int) []*program {
	const depth = 5
	archive, err := txtar.ParseFile("testdata/random/" + name + ".txtar")
	if err != nil {
		t.Fatal(err)
	}
	g := grammar{}
	for _, file := range archive.Files {
		g[file.Name] = strings.Split(strings.TrimSpace(string(file.Data)), "\n")
	}
	runs := []run{{}}
	if strings.Contains(strings.Join(g["main.go"], ""), "fmt.Scan") {
		runs = nil
		for i := range statements {
			runs = append(runs, run{Stdin: fmt.Appendln(nil, i+1)})
		}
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
				expanded := symbol.ReplaceAllStringFunc(strings.Replace(line, "$text", "%q", 1), func(name string) string { return g.expand(random, name, depth) })
				fmt.Fprintln(&source, strings.Replace(expanded, "%q", strconv.Quote(fmt.Sprint("line ", bytes.Count(source.Bytes(), []byte("\n"))+1)), 1))
			}
		}
		programs = append(programs, &program{
			name: fmt.Sprint(name, "-", seed), files: map[string][]byte{"main.go": source.Bytes()}, runs: slices.Clone(runs),
		})
	}
	return programs
}

// requireRandomExact judges the programs that Go finishes. Now and then one loops for ever.
func requireRandomExact(t *testing.T, work workFolder, chosen []*program, batchSize int, modes []mode) {
	programs := addReferences(t, work, chosen, batchSize)
	if len(programs) < len(chosen)-len(chosen)/8 {
		t.Errorf("Go finishes only %d of the %d programs", len(programs), len(chosen))
	}
	requireExact(t, suite{"random", work, modes}.judge(t, programs))
}
