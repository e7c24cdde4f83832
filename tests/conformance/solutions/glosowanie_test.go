//go:build conformance

package solutions

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const glosowanieDir = solutionsDir + "/glosowanie"

// interact returns the interactor's verdict on one game.
func interact(t *testing.T, interactor, executable, test string) string {
	solution := exec.Command(executable)
	stdin, inErr := solution.StdinPipe()
	stdout, outErr := solution.StdoutPipe()
	if err := solution.Start(); inErr != nil || outErr != nil || err != nil {
		t.Fatal(inErr, outErr, err)
	}
	jury := exec.Command(interactor, "1", "3", "4")
	jury.Stdin, jury.ExtraFiles = strings.NewReader(test), []*os.File{stdout.(*os.File), stdin.(*os.File)}
	var verdict strings.Builder
	jury.Stdout = &verdict
	startErr := jury.Start()
	stdin.Close()
	if startErr != nil {
		t.Fatal(startErr)
	}
	if juryErr, err := jury.Wait(), solution.Wait(); juryErr != nil || err != nil {
		t.Errorf("interactor: %v; solution: %v", juryErr, err)
	}
	return verdict.String()
}

func TestConformanceGlosowanieExamples(t *testing.T) {
	examples, _ := filepath.Glob(outside(t, "glosowanie/glo*ocen.in"))
	if len(examples) == 0 {
		t.Fatal("found no examples")
	}
	interactor := filepath.Join(t.TempDir(), "interactor.exe")
	compile(t, "go", "build", "-o", interactor, glosowanieDir+"/interactor")
	inBothLanguages(t, "glosowanie", func(t *testing.T, executable string) {
		for _, example := range examples {
			for _, opponent := range []string{"", "greedy", "random 1"} {
				if verdict := interact(t, interactor, executable, readFile(t, example)+"\n"+opponent); verdict != "OK\n" {
					t.Errorf("%s, opponent %q: %s", filepath.Base(example), opponent, verdict)
				}
			}
		}
		t.Logf("%d examples, three games each", len(examples))
	}, "-I", glosowanieDir+"/glolib", glosowanieDir+"/glolib/glolib.cpp")
}
