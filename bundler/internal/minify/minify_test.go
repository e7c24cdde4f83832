package minify_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/oigo-cp/oigo/bundler/internal/gofile"
	"github.com/oigo-cp/oigo/bundler/internal/gotest"
	"github.com/oigo-cp/oigo/bundler/internal/minify"
	"github.com/oigo-cp/oigo/bundler/internal/printed"
	"github.com/oigo-cp/oigo/bundler/internal/rename"
)

var directive = regexp.MustCompile(`(?m)^//(line .*|oigo)\n`)

func shorten(t *testing.T, src string, level minify.Level) (withLines, final string) {
	t.Helper()
	program := gotest.Program(t, "-- main.go --\n"+src)
	names, err := rename.Choose(program, rename.Needs{})
	if err != nil {
		t.Fatal(err)
	}
	opts := minify.Options{Level: level, ForGo118: true}
	opts.Types, opts.Members = printed.Find(program).Visible(names)
	file := &gofile.File{Src: []byte(src), Importer: gotest.Importer}
	out, err := minify.Source(file, opts)
	if err == nil {
		err = file.With(out).Verify()
	}
	if err != nil {
		t.Fatalf("%s: %v", level, err)
	}
	return string(out), directive.ReplaceAllString(string(out), "")
}

// In testdata, a name with "hidden" in it is one that nothing can observe.
func TestProgramsPrintTheSame(t *testing.T) {
	own, _ := filepath.Glob("testdata/*.go")
	borrowed, _ := filepath.Glob("../lower/testdata/same/*.go")
	if len(own) == 0 || len(borrowed) == 0 {
		t.Fatal("no programs")
	}
	for _, name := range append(own, borrowed...) {
		t.Run(filepath.Base(name), func(t *testing.T) {
			src, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			last := string(src)
			for _, level := range minify.Levels {
				_, short := shorten(t, string(src), level)
				if len(short) >= len(last) {
					t.Errorf("%s: %d bytes, after %d", level, len(short), len(last))
				}
				last = short
			}
			if diff := cmp.Diff(gotest.Output(t, "go", src), gotest.Output(t, "go", []byte(last))); diff != "" {
				t.Errorf("it prints otherwise (-want +got):\n%s\n%s", diff, last)
			}
			if left := regexp.MustCompile(`[hH]idden[A-Z]\w*`).FindAllString(last, -1); left != nil {
				t.Errorf("not shortened: %v", left)
			}
		})
	}
}

func TestMethodsOfHiddenStandardTypesKeepTheirNames(t *testing.T) {
	const src = `package main
import "hash/fnv"
func main() { any(fnv.New32()).(interface{ MarshalBinary() ([]byte, error) }).MarshalBinary() }`
	if _, short := shorten(t, src, minify.Everything); strings.Count(short, "MarshalBinary") != 2 {
		t.Errorf("the assertion can no longer succeed:\n%s", short)
	}
}

func TestEachLevel(t *testing.T) {
	const src = `// Copyright 2020 Someone.

// Package main adds.
package main

import "fmt"

func double(value int) int {
	return value * 2 // twice
}

func main() {
	var total int
	total += 1
	fmt.Println((double(total)))
}
`
	const notice = "// Copyright 2020 Someone.\npackage main\n"
	for level, want := range map[minify.Level]string{
		minify.Comments:   "import\"fmt\"\nfunc double(value int)int{\nreturn value*2}\nfunc main(){\nvar total int\ntotal+=1\nfmt.Println((double(total)))}\n",
		minify.Locals:     "import\"fmt\"\nfunc double(a int)int{\nreturn a*2}\nfunc main(){\nvar a int\na+=1\nfmt.Println((double(a)))}\n",
		minify.Everything: "import.\"fmt\"\nfunc b(a int)int{return a*2}\nfunc main(){a:=0\na++\nPrintln(b(a))}\n",
	} {
		if _, got := shorten(t, src, level); got != notice+want {
			t.Errorf("%s: got\n%s\nwant\n%s", level, got, notice+want)
		}
	}
}

func TestFormatsThatCannotBeReadKeepNames(t *testing.T) {
	for _, use := range []string{
		`format := "%+v"; fmt.Printf(format, secret{})`,
		`printf := fmt.Printf; printf("%+v", secret{})`,
		`fmt.Printf("%#[1]v", secret{})`,
		`var boxed any = secret{}; fmt.Printf("%#v", boxed)`,
		`fmt.Printf("%#v", []any{secret{}}...)`,
		`func(f string, a ...any) { fmt.Printf(f, a...) }("%#v", secret{})`,
		`fmt.Printf(func() (string, any) { return "%#v", secret{} }())`,
		`fmt.Println(fmt.Errorf("%#v", map[int]*secret{}))`,
		`var format string; fmt.Scan(&format); fmt.Printf(format, secret{})`,
		`var format string; fmt.Scan(&format); say := fmt.Printf; say(format, secret{})`,
		`say := func(f string, a ...any) { fmt.Printf("%"+f, a...) }; say("#v", secret{})`,
		`say := func(f string, a ...any) { fmt.Printf(f, a[0]) }; say("%#v", secret{})`,
	} {
		_, short := shorten(t, "package main\nimport \"fmt\"\ntype secret struct{ field int }\nfunc main() {"+use+"}", minify.Everything)
		if !strings.Contains(short, "secret struct{field ") {
			t.Errorf("%s\nlost its names:\n%s", use, short)
		}
	}
}

func TestGenericCallsKeepTwoLetters(t *testing.T) {
	const src = "package main\nfunc main() {}\nfunc call[T interface{ method() }](x T) { x.method() }"
	if _, short := shorten(t, src, minify.Everything); !regexp.MustCompile(`\.\w\w\(\)`).MatchString(short) {
		t.Errorf("Go 1.18 needs a name of two letters:\n%s", short)
	}
}

func TestLinesNameTheUsersFile(t *testing.T) {
	const src = `package main
import ("fmt"; "runtime")
//line lib.go:40
func where() {
	_, file, line, _ := runtime.Caller(1)
	fmt.Println(file[len(file)-6:], line)
}
//line app.go:7
func main() {
	where()

	if true {
		// a comment
		where()
	}
}
`
	for _, level := range []minify.Level{minify.Comments, minify.Everything} {
		withLines, _ := shorten(t, src, level)
		if got, want := gotest.Output(t, "go", []byte(withLines)), "app.go 8\napp.go 12\n"; got != want {
			t.Errorf("%s: got %q, want %q", level, got, want)
		}
	}
}

// Past 52 names come two letters, and among those are keywords.
func TestThousandsOfNames(t *testing.T) {
	var src strings.Builder
	src.WriteString("package main\nfunc main() {}\nvar variable0 = 1\n")
	for i := range 4000 {
		fmt.Fprintf(&src, "var variable%d = func(parameter int) int { return parameter + variable%d }(1)\n", i+1, i)
	}
	if _, short := shorten(t, src.String(), minify.Everything); strings.Contains(short, "variable") {
		t.Error("names are left")
	}
}
