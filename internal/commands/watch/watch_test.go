package watch

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"golang.org/x/tools/txtar"
)

const workspace = `
-- go.mod --
module contest
-- oigo.yml --
-- lib/used/used.go --
package used
import _ "embed"
//go:embed table.txt
var table string
-- lib/used/table.txt --
-- lib/unused/unused.go --
package unused
-- other/main.go --
package main
-- sum/main.go --
package main
import _ "contest/lib/used"
func main( {
-- sum/tests/1.in --
-- sum/.oigo/main.go --
`

func makeWorkspace(t *testing.T) string {
	t.Helper()
	root, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	files, err := txtar.FS(txtar.Parse([]byte(workspace)))
	if err != nil {
		t.Fatal(err)
	}
	if err := os.CopyFS(root, files); err != nil {
		t.Fatal(err)
	}
	return root
}

func TestScope(t *testing.T) {
	root := makeWorkspace(t)
	s := findScope(t.Context(), []string{filepath.Join(root, "sum")})
	for name, want := range map[string]bool{
		"sum/main.go": true, "sum/new.go": true, "sum/problem.yml": true, "sum/tests/2.ANS": true, "sum/tests": true,
		"sum/in1.txt": true, "sum/2.in": true, "sum/out.txt": false, "sum/log2.txt": false,
		"sum/check.py": true, "sum/table.inc": true,
		"lib/used/used.go": true, "lib/used/table.txt": true, "oigo.yml": true, "go.mod": true,
		"sum/.oigo": false, "sum/.oigo/main.go": false, "sum/.main.go.swp": false, "sum/tests/1.in~": false,
		"sum/nohup.out": false, "lib/unused/unused.go": false, "other/main.go": false, "other": false,
	} {
		if got := s.includes(filepath.Join(root, name)); got != want {
			t.Errorf("includes(%s) = %v", name, got)
		}
	}
}

func TestScopeOfALinkIntoAModule(t *testing.T) {
	root, link := makeWorkspace(t), filepath.Join(t.TempDir(), "sum")
	if err := os.Symlink(filepath.Join(root, "sum"), link); err != nil {
		t.Skip("no links here: ", err)
	}
	s := findScope(t.Context(), []string{link})
	for _, path := range []string{filepath.Join(link, "main.go"), filepath.Join(root, "lib", "used", "used.go")} {
		if !s.includes(path) {
			t.Errorf("%s is not watched", path)
		}
	}
}

func TestASaveCancelsTheJobAndStartsItAgain(t *testing.T) {
	root := makeWorkspace(t)
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	library, runs := filepath.Join(root, "lib", "used", "used.go"), 0
	err := Run(ctx, []string{filepath.Join(root, "sum")}, func(job context.Context) {
		if runs++; runs == 3 {
			stop()
			return
		}
		// Save as vim does, by replacing the file.
		if err := os.WriteFile(library+"~", []byte("package used\n"), 0o666); err != nil {
			t.Error(err)
		}
		if err := os.Rename(library+"~", library); err != nil {
			t.Error(err)
		}
		<-job.Done()
	})
	if err != nil || runs != 3 {
		t.Errorf("%d runs, %v", runs, err)
	}
}

func TestASaveInAPackageImportedJustNowIsNotMissed(t *testing.T) {
	root := makeWorkspace(t)
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	save := func(name, text string) {
		path := filepath.Join(root, name)
		// A file's time may lag behind the clock, so it is set.
		if err := errors.Join(os.WriteFile(path, []byte(text), 0o666), os.Chtimes(path, time.Time{}, time.Now())); err != nil {
			t.Error(err)
		}
	}
	runs := 0
	err := Run(ctx, []string{filepath.Join(root, "sum")}, func(job context.Context) {
		switch runs++; runs {
		case 1:
			save("sum/main.go", "package main\nimport _ \"contest/lib/unused\"\n")
			<-job.Done()
		case 2:
			save("lib/unused/unused.go", "package unused // mended\n")
		default:
			stop()
		}
	})
	if err != nil || runs != 3 {
		t.Errorf("%d runs, %v", runs, err)
	}
}
