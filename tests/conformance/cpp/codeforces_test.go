//go:build conformance

package cpp

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// SIO's limits.
const (
	sourceLimit  = 102_400
	compileLimit = 30 * time.Second
)

func TestConformanceCodeforces(t *testing.T) {
	needCompiler(t)
	checkout := os.Getenv("OIGO_CODEFORCES_GO")
	if checkout == "" {
		t.Skip("SKIPPED: set OIGO_CODEFORCES_GO to a checkout of github.com/EndlessCheng/codeforces-go")
	}
	all, err := readSolutions(filepath.Join(checkout, "main"))
	if err != nil {
		t.Fatal(err)
	}
	chosen := sample(t, all)
	withSamples := slices.DeleteFunc(slices.Clone(chosen), func(p *program) bool { return len(p.runs) == 0 })
	work := lastingWorkFolder(t)
	programs := addReferences(t, work, withSamples, 60)
	t.Logf("of %d solutions, %d have no sample input, and Go does not build or finish %d on their own",
		len(chosen), len(chosen)-len(withSamples), len(withSamples)-len(programs))

	results := suite{"codeforces", work, chosenModes(t, []mode{modeOI})}.judge(t, programs)
	if len(chosen) == len(all) && results.percent(exact) < 98 {
		t.Errorf("%.1f%% are exact; the target is 98%%", results.percent(exact))
	}
	reportCosts(t, results)
}

func reportCosts(t *testing.T, results tally) {
	var sizes []int
	var times []time.Duration
	for name, r := range results {
		if r.Size == 0 {
			continue
		}
		sizes, times = append(sizes, r.Size), append(times, r.CompileTime)
		if r.Size > sourceLimit {
			t.Logf("over SIO's source limit: %s, %d bytes", name, r.Size)
		}
		if r.CompileTime > compileLimit {
			t.Errorf("%s: g++ took %v, past SIO's limit", name, r.CompileTime)
		}
	}
	if len(sizes) == 0 {
		return
	}
	slices.Sort(sizes)
	slices.Sort(times)
	at := func(percent int) int { return (len(sizes) - 1) * percent / 100 }
	fitting, _ := slices.BinarySearch(sizes, sourceLimit+1)
	t.Logf("bytes: median %d (target 25,000), 90%% %d, 99%% %d, most %d; %.2f%% within %d (target 99%%)",
		sizes[at(50)], sizes[at(90)], sizes[at(99)], sizes[at(100)], 100*float64(fitting)/float64(len(sizes)), sourceLimit)
	t.Logf("g++ CPU time: median %.2f s (target 1.5), 99%% %.2f s, most %.2f s, all within 512 MiB",
		times[at(50)].Seconds(), times[at(99)].Seconds(), times[at(100)].Seconds())
}

func readSolutions(root string) ([]*program, error) {
	var programs []*program
	files := os.DirFS(root)
	err := fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, err error) error {
		stem, isGo := strings.CutSuffix(name, ".go")
		if err != nil || !isGo || strings.HasSuffix(stem, "_test") || path.Dir(name) == "testutil" {
			return err
		}
		source, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		p := &program{name: stem, files: map[string][]byte{"main.go": withMain(source)}}
		test, _ := fs.ReadFile(files, stem+"_test.go") // a few have none
		for _, input := range sampleInputs(test) {
			p.runs = append(p.runs, run{Stdin: []byte(input)})
		}
		programs = append(programs, p)
		return nil
	})
	return programs, err
}

var (
	liveMain      = regexp.MustCompile(`(?m)^func main\(`)
	commentedMain = regexp.MustCompile(`(?m)^// ?func main\(\) \{(.*\}\s*$|\s*\n(//.*\n)*?// ?\})`)
	commentMark   = regexp.MustCompile(`(?m)^//`)
	entryPoint    = regexp.MustCompile(`(?m)^func (\w+)\(\w+ io\.Reader, \w+ io\.Writer\) \{`)
)

// withMain makes a solution the program that its author submitted. The
// repository keeps many to a package, with main commented out or left off.
func withMain(source []byte) []byte {
	source = bytes.ReplaceAll(source, []byte("\r\n"), []byte("\n"))
	if liveMain.Match(source) {
		return source
	}
	main := commentMark.ReplaceAll(commentedMain.Find(source), nil)
	if entry := entryPoint.FindSubmatch(source); len(main) == 0 && entry != nil {
		main = fmt.Appendf(nil, "func main() { %s(os.Stdin, os.Stdout) }", entry[1])
	}
	header := "package main"
	for _, imported := range []string{"os", "bufio", "runtime/debug"} {
		if bytes.Contains(main, []byte(path.Base(imported)+".")) && !bytes.Contains(source, []byte(strconv.Quote(imported))) {
			header += "; import " + strconv.Quote(imported)
		}
	}
	return slices.Concat(packageClause.ReplaceAll(source, []byte(header)), []byte("\n"), main, []byte("\n"))
}

var pastedSample = regexp.MustCompile(`(?s)(?:^|\ninput(?:Copy)?)(.*?)\noutput(?:Copy)?\s`)

// sampleInputs finds the inputs in a test file: the first of each {input,
// output} pair, or those in a statement's pasted examples.
func sampleInputs(test []byte) []string {
	file, err := parser.ParseFile(token.NewFileSet(), "", test, parser.SkipObjectResolution)
	if err != nil {
		return nil
	}
	var inputs []string
	add := func(input string) {
		lines := strings.Split(strings.TrimSpace(input), "\n")
		for i := range lines {
			lines[i] = strings.TrimSpace(lines[i])
		}
		if input = strings.Join(lines, "\n"); input != "" {
			inputs = append(inputs, input+"\n")
		}
	}
	for node := range ast.Preorder(file) {
		if pair, ok := node.(*ast.CompositeLit); ok && pair.Type == nil && len(pair.Elts) == 2 {
			add(stringValue(pair.Elts[0]))
		}
		text := "\n" + strings.TrimSpace(stringValue(node)) + "\n"
		for _, match := range pastedSample.FindAllStringSubmatch(text, -1) {
			add(strings.TrimPrefix(strings.TrimPrefix(match[1], "\ninputCopy"), "\ninput"))
		}
	}
	return inputs
}

func stringValue(node ast.Node) string {
	literal, ok := node.(*ast.BasicLit)
	if !ok || literal.Kind != token.STRING {
		return ""
	}
	text, _ := strconv.Unquote(literal.Value) // the parser has checked it
	return text
}
