package cpp

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

const (
	// A program that Go cannot finish in this time is no reference.
	referenceTimeout = 20 * time.Second
	// One that may vary is run this often, or for as long as that many quick runs take.
	firstLook, secondLook = 24, 500
	timeEach              = 40 * time.Millisecond
)

var (
	packageClause = regexp.MustCompile(`(?m)^package main\b`)
	failedPackage = regexp.MustCompile(`(?m)^(?:# reference/)?p(\d+)\b`)
	// mayVary matches source that could depend on map order, chance or the clock.
	mayVary = regexp.MustCompile(`map\[|"math/rand|"time"`)
)

// addReferences fills in what Go does on each run of one-file programs, and
// returns those that Go builds and finishes. Linking is most of a build's cost,
// so batchSize programs share a binary, each as a package of its own; only with
// a size of 1 do their types keep the package name main.
func addReferences(t *testing.T, work workFolder, programs []*program, batchSize int) []*program {
	keys := map[*program]string{}
	var missing []*program
	for _, p := range programs {
		p.mayVary = mayVary.Match(p.files["main.go"])
		keys[p] = digest(runtime.Version(), p.files, p.runs)
		if !work.recall(keys[p], &p.runs) {
			missing = append(missing, p)
		}
	}
	for batch := range slices.Chunk(missing, batchSize) {
		dir := t.TempDir()
		built, err := buildBatch(dir, batch)
		if err != nil {
			t.Fatal(err)
		}
		for i, p := range batch {
			if !built[i] {
				p.runs = nil
			} else if err := p.observe(firstLook, filepath.Join(dir, "reference"), fmt.Sprint(i)); err != nil {
				t.Fatal(err)
			}
			if err := work.remember(keys[p], p.runs); err != nil {
				t.Fatal(err)
			}
		}
		_ = os.RemoveAll(dir) // early, to save space; the test removes what is left
	}
	return slices.DeleteFunc(slices.Clone(programs), func(p *program) bool { return len(p.runs) == 0 })
}

// buildBatch builds dir/reference, which runs the program whose index is its
// argument, and reports which programs compiled.
func buildBatch(dir string, batch []*program) ([]bool, error) {
	built := slices.Repeat([]bool{true}, len(batch))
	for slices.Contains(built, true) {
		if err := writeFiles(dir, batchFiles(batch, built)); err != nil {
			return nil, err
		}
		cmd := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", "reference", ".")
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOFLAGS=", "GOWORK=off", "GOPROXY=off")
		messages, err := cmd.CombinedOutput()
		if err == nil {
			break
		}
		failures := failedPackage.FindAllSubmatch(messages, -1)
		if len(failures) == 0 {
			return nil, fmt.Errorf("building %s with Go: %w\n%s", batch[0].name, err, messages)
		}
		for _, failure := range failures {
			i, _ := strconv.Atoi(string(failure[1])) // the pattern admits only digits
			built[i] = false
		}
	}
	return built, nil
}

func batchFiles(batch []*program, included []bool) map[string][]byte {
	files := map[string][]byte{"go.mod": []byte("module reference\n\ngo 1.26\n")}
	if len(batch) == 1 {
		files["main.go"] = batch[0].files["main.go"]
		return files
	}
	var imports, cases strings.Builder
	for i, p := range batch {
		if included[i] {
			source := packageClause.ReplaceAll(p.files["main.go"], []byte("package p"))
			files[fmt.Sprintf("p%d/p.go", i)] = append(source, "\nfunc RunMain() { main() }\n"...)
			fmt.Fprintf(&imports, "import p%d \"reference/p%[1]d\"\n", i)
			fmt.Fprintf(&cases, "case \"%d\": p%[1]d.RunMain()\n", i)
		}
	}
	files["main.go"] = fmt.Appendf(nil, "package main\nimport \"os\"\n%sfunc main() { switch os.Args[1] {\n%s}}\n", &imports, &cases)
	return files
}

// lookAgain gives Go many more chances to print what it prints only now and then.
func (p *program) lookAgain() error {
	dir, err := os.MkdirTemp("", "oigo-conformance-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if _, err := buildBatch(dir, []*program{p}); err != nil {
		return err
	}
	return p.observe(secondLook, filepath.Join(dir, "reference"))
}

// observe records what the command does on each of p's inputs, and drops those that it does not finish.
func (p *program) observe(repeats int, command ...string) error {
	if !p.mayVary {
		repeats = 1
	}
	for i := range p.runs {
		r, deadline := &p.runs[i], time.Now().Add(time.Duration(repeats)*timeEach)
		for repeat := 0; repeat < repeats && (repeat < 2 || time.Now().Before(deadline)); repeat++ {
			o, stderr, err := execute(referenceTimeout, r.Stdin, p.mergeStreams, command...)
			if err != nil {
				return err
			}
			if o.Status < 0 || bytes.Contains(stderr, []byte("fatal error: ")) {
				r.Want = nil
				break
			}
			if !slices.ContainsFunc(r.Want, o.equal) {
				r.Want = append(r.Want, o)
			}
		}
	}
	p.runs = slices.DeleteFunc(p.runs, func(r run) bool { return len(r.Want) == 0 })
	return nil
}
