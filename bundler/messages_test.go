package bundler_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/oigo-cp/oigo/bundler"
)

func mainFile(code string) string { return module + "-- main.go --\npackage main\n" + code + "\n" }

const usesLib = "import \"m/lib\"\nfunc main() { lib.Run() }\n-- lib/lib.go --\npackage lib\n"

func TestErrors(t *testing.T) {
	t.Parallel()
	const inCode, elsewhere = true, false
	for _, c := range []struct {
		name, archive string
		opts          bundler.Options
		isCode        bool
		want          string // parts in order, between bars
	}{
		{"missing folder", module, bundler.Options{Dir: "gone"}, elsewhere, "gone: no such folder"},
		{"empty folder", module, bundler.Options{}, elsewhere, "no Go files"},
		{"not Go", module, bundler.Options{Dir: "go.mod"}, elsewhere, "go.mod is neither"},
		{"all excluded", module + "-- a.go --\n//go:build !judge\n\npackage main\n", bundler.Options{}, elsewhere, "build constraints exclude|judge"},
		{"not main", module + "-- a.go --\npackage lib\n", bundler.Options{}, elsewhere, "a.go:1: this is package lib"},
		{"bad go.mod", "-- go.mod --\nmodul m\n-- a.go --\npackage main\n", bundler.Options{}, elsewhere, "go.mod:1|modul"},
		{"outside the workspace", mainFile("func main() {}\n-- go.work --\ngo 1.26"), bundler.Options{MemoryLimit: 1 << 30}, elsewhere, "workspace"},
		{"bad language", module, bundler.Options{Lang: "rust"}, elsewhere, `"rust"`},
		{"bad version", module, bundler.Options{GoVersion: "new"}, elsewhere, `"new"`},
		{"negative limit", module, bundler.Options{MemoryLimit: -1}, elsewhere, "negative"},

		{"empty file", module + "-- main.go --\n", bundler.Options{}, inCode, "main.go:1|package"},
		{"UTF-16", module + "-- main.go --\n\xff\xfep\x00a\x00", bundler.Options{}, inCode, "main.go:1|UTF-16"},
		{"two packages", mainFile("func main() {}\n-- b.go --\npackage b"), bundler.Options{}, inCode, "found packages|b.go|main.go"},
		{"no func main", mainFile(""), bundler.Options{}, inCode, "main.go:1|no func main"},
		{"syntax", mainFile(usesLib + "func Run() {\nif }"), bundler.Options{}, inCode, "lib/lib.go:3|syntax error"},
		{"type error in dead code", mainFile(usesLib + "func Run() {}\nfunc dead() int { return \"\" }"), bundler.Options{}, inCode, "lib/lib.go:3:26: cannot use"},
		{"unused import", mainFile("import \"os\"\nfunc main() {}"), bundler.Options{}, inCode, `main.go:2:8: "os" imported and not used`},
		{"redeclared", mainFile("func main() {}\nfunc main() {}"), bundler.Options{}, inCode, "main.go:3|redeclared|main.go:2"},
		{"embed into a number", mainFile("import _ \"embed\"\n//go:embed go.mod\nvar n int\nfunc main() { println(n) }"), bundler.Options{}, inCode, "main.go:4|go:embed needs"},
		{"embed two files", mainFile("import _ \"embed\"\n//go:embed *.txt\nvar s string\nfunc main() { println(s) }\n-- a.txt --\n-- b.txt --"), bundler.Options{}, inCode, "main.go:4|names 2 files"},
		{"missing module", mainFile("import \"example.test/gone\"\nfunc main() { gone.F() }"), bundler.Options{}, inCode, "main.go:2:8|example.test/gone"},
		{"missing package", mainFile("import \"m/gone\"\nfunc main() { gone.F() }"), bundler.Options{}, inCode, "main.go:2:8|m/gone is missing: there are no Go files in|/gone"},
		{"import cycle", mainFile(usesLib + "import _ \"m/lib\""), bundler.Options{}, inCode, ".go:2|import cycle"},
		{"own package without a module", "-- main.go --\npackage main\nimport _ \"./lib\"\n-- lib/lib.go --\npackage lib", bundler.Options{}, inCode, "main.go:2:8|go mod init"},
		{"unknown setting", mainFile("func main() {}\n-- b.go --\n\n//go:debug panicnul=1\npackage main"), bundler.Options{}, inCode, `b.go:2:1: invalid //go:debug|"panicnul"`},
		{"repeated setting", mainFile("func main() {}\n-- b.go --\n//go:debug panicnil=1\n//go:debug panicnil=0\npackage main"), bundler.Options{}, inCode, "b.go:2:1: repeated //go:debug"},
		{"setting too new", mainFile("func main() {}\n-- b.go --\n\n//go:debug zipinsecurepath=0\npackage main"), bundler.Options{GoVersion: "1.18"}, inCode, "b.go:2|zipinsecurepath cannot be carried"},
		{"missing embed", mainFile("import _ \"embed\"\n//go:embed gone.txt\nvar s string\nfunc main() {}"), bundler.Options{}, inCode, "main.go:3|gone.txt"},

		{
			"files", mainFile(usesLib + "import \"os\"\nfunc Run() { load() }\nfunc load() { os.Open(\"in\") }\nfunc dead() { os.Create(\"x\") }"), bundler.Options{},
			inCode, "lib/lib.go:4:18: os.Open uses files|--allow-files|main.go:3: main.main calls lib.Run|lib/lib.go:3: lib.Run calls lib.load",
		},
		{
			"files at start-up", mainFile(usesLib + "import \"os\"\nfunc Run() {}\nvar data, _ = os.ReadFile(\"in\")"), bundler.Options{},
			inCode, "os.ReadFile uses files|lib/lib.go:4: lib.data runs at start-up",
		},
		{
			"files behind an interface", mainFile("import \"os\"\ntype T int\nfunc (T) Error() string { os.Remove(\"x\"); return \"\" }\nfunc main() { panic(T(0)) }"), bundler.Options{},
			inCode, "os.Remove|main.main uses main.T|through an interface for main.T.Error",
		},
		{"a stream's file", mainFile("import \"os\"\nfunc main() { os.Symlink(\"/dev/stdin\", \"in\") }"), bundler.Options{}, inCode, "main.go:3|os.Symlink uses files"},
		{"process", mainFile("import \"os\"\nvar start = os.StartProcess\nfunc main() { _ = start }"), bundler.Options{AllowFiles: true}, inCode, "main.go:3|starts a process"},
		{"network", mainFile("import \"syscall\"\nfunc main() { syscall.Socket(0, 0, 0) }"), bundler.Options{AllowFiles: true}, inCode, "main.go:3|uses the network"},
		{"network by a method", mainFile("import \"net\"\nfunc main() { _ = new(net.Dialer).DialTCP }"), bundler.Options{}, inCode, "main.go:3|net.Dialer.DialTCP uses the network"},
		{"assembly", mainFile(usesLib + "func Run()\n-- lib/run.s --"), bundler.Options{}, inCode, "lib/lib.go:2|lib.Run has no Go body|main.main calls lib.Run"},
		{"cgo", mainFile(usesLib + "import \"C\"\nfunc Run() { _ = C.int(1) }"), bundler.Options{}, inCode, "lib/lib.go:|needs cgo"},
		{"linkname", mainFile("import _ \"unsafe\"\n//go:linkname now runtime.nanotime\nfunc now() int64\nfunc main() { now() }"), bundler.Options{}, inCode, "main.go:4|linkname"},
		{
			"C++ only", mainFile(usesLib + "//oigo:extern \"lib.h\" void run()\nfunc Run() { panic(\"C++\") }"), bundler.Options{},
			inCode, "lib/lib.go:3|only in the judge's C++ library|--lang cpp",
		},
		{"not in C++", mainFile(usesLib + "func Run() {\ndefer recover()\n}"), bundler.Options{Lang: bundler.CPP}, inCode, "lib/lib.go:3|defer recover()"},
		{"called by C++", mainFile("//oigo:export int solve()\nfunc Solve() int { return 1 }"), bundler.Options{}, inCode, "main.go:3|no func main|--lang cpp"},
		{
			"embedded field hides a method",
			mainFile("import \"m/lib\"\ntype Error int\nfunc (Error) Error() string { return \"\" }\n\n" +
				"type inner struct{ error }\nfunc main() { _, ok := any(struct{ lib.Error; inner }{}).(error); println(ok, Error(0)) }\n-- lib/lib.go --\npackage lib\ntype Error int"),
			bundler.Options{}, inCode, "main.go:7|hides a method",
		},
		{
			"structs alike through aliases",
			mainFile("import \"m/lib\"\ntype N = int\nfunc main() { _, ok := lib.V.(struct{ N }); println(ok) }\n-- lib/lib.go --\npackage lib\ntype N = int\nvar V any = struct{ N }{}"),
			bundler.Options{}, inCode, "lib/lib.go:3|identical|main.go:4",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			c.opts.Dir = filepath.Join(unpack(t, c.archive), c.opts.Dir)
			_, err := bundler.Bundle(t.Context(), c.opts)
			if _, isCode := errors.AsType[*bundler.CodeError](err); err == nil || isCode != c.isCode {
				t.Fatalf("got %T: %[1]v", err)
			}
			holdsInOrder(t, err.Error(), strings.Split(c.want, "|")...)
			if strings.Contains(err.Error(), "os.Create") {
				t.Errorf("unreachable code is blamed: %v", err)
			}
		})
	}
}

func TestNoGoCommand(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	_, err := bundler.Bundle(t.Context(), bundler.Options{Dir: unpack(t, mainFile("func main() {}"))})
	if err == nil {
		t.Fatal("bundled without Go")
	}
	holdsInOrder(t, err.Error(), "no go command on the PATH")
}

func TestPermittedFiles(t *testing.T) {
	t.Parallel()
	for name, allow := range map[string]bool{"input.txt": true, "/dev/stdin": false} {
		dir := unpack(t, mainFile(usesLib+"import \"os\"\nfunc Run() { os.Open(\""+name+"\") }\nfunc assembly()\n-- lib/a.s --"))
		holdsInOrder(t, string(mustBundle(t, bundler.Options{Dir: dir, AllowFiles: allow}).Source), name)
	}
}

func TestGlobalsOverTheMemoryLimit(t *testing.T) {
	t.Parallel()
	dir := unpack(t, mainFile("import \"m/lib\"\nvar big [5 << 20]int64\nfunc main() { println(len(big), len(lib.Rows)) }\n"+
		"-- lib/lib.go --\npackage lib\nvar Rows = make([]byte, 30<<20-24)"))
	holdsInOrder(t, fmt.Sprint(mustBundle(t, bundler.Options{Dir: dir, MemoryLimit: 64 << 20}).Warnings),
		"main.go:3", "70 MB, over the memory limit of 64 MB; largest: main.big (40 MB), lib.Rows (30 MB)")
}
