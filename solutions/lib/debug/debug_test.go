package debug

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

func TestPrintNamesItsCaller(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "stderr"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	defer func(stderr *os.File) { os.Stderr = stderr }(os.Stderr)
	os.Stderr = file

	Print()
	Print("100%", struct{ X, Y int }{1, 2})
	Printf("%02d\n", 7)

	want := `^debug_test.go:\d+: \ndebug_test.go:\d+: 100% {X:1 Y:2}\ndebug_test.go:\d+: 07\n$`
	if !Enabled {
		want = "^$"
	}
	if got, err := os.ReadFile(file.Name()); err != nil || !regexp.MustCompile(want).Match(got) {
		t.Errorf("got %q, %v; want %s", got, err, want)
	}
}
