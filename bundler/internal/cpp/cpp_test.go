package cpp_test

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/oigo-cp/oigo/bundler/internal/cpp"
	"github.com/oigo-cp/oigo/bundler/internal/diag"
)

func requireRefusal(t *testing.T, src string, options cpp.Options, want string) {
	t.Helper()
	_, _, err := cpp.Translate([]byte(src), options)
	if _, ok := errors.AsType[diag.Refusal](err); !ok || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want a refusal with %q", err, want)
	}
}

func TestRefusalsNameTheUsersLine(t *testing.T) {
	for _, c := range []struct{ imports, statement, want string }{
		{`"reflect"`, "_ = reflect.TypeOf(1)", `reflect.TypeOf is not supported in C++: print a type with "%T"`},
		{`"unsafe"`, "x := []int{1}; _ = *(*[3]uintptr)(unsafe.Pointer(&x))", "this use of unsafe.Pointer is not supported in C++: index a slice"},
		{`"unsafe"`, `b := []byte{1}; *(*string)(unsafe.Pointer(&b)) = "a"`, "this use of unsafe.Pointer"},
		{`"os"`, `os.Stdin.Chmod(0)`, "os.File.Chmod is not supported in C++: for files there are"},
		{`"time"`, `time.LoadLocation("CET")`, "time.LoadLocation is not supported in C++: use time.UTC"},
		{"", "var a [1 << 28]int; a[0]++", "an array of 2 GiB"},
		{"", "defer recover()", `"defer recover()"`},
	} {
		src := fmt.Sprintf("package main\nimport (%s)\nfunc main() {\n//line solve.go:7\n%s\n}\n", c.imports, c.statement)
		requireRefusal(t, src, installedGo(), "solve.go:7: "+c.want)
	}
}

func TestUseOfAGlobalWhoseTypeIsMissingIsRefused(t *testing.T) {
	for _, use := range []string{"all[0].More()", "state.decoder.More()", "_ = len(all)"} {
		src := "package main\nimport \"encoding/json\"\nvar all []json.Decoder\nvar state struct{ decoder *json.Decoder }\nfunc main() {\n//line solve.go:7\n" + use + "\n}\n"
		requireRefusal(t, src, installedGo(), "solve.go:7: json.Decoder is not supported in C++")
	}
}

func TestStreamOpenedByNameNeedsNoCodeForFiles(t *testing.T) {
	const src = "package main\nimport \"os\"\nconst path = %q\nfunc main() { text, _ := os.ReadFile(path); println(len(text)) }"
	for path, opens := range map[string]bool{"/dev/stdin": false, "input.txt": true} {
		if got := strings.Contains(translate(t, fmt.Sprintf(src, path), installedGo()), "::open("); got != opens {
			t.Errorf("the file for %s calls open: %t, want %t", path, got, opens)
		}
	}
}

func TestMemoryThatTheProgramLetsGoIsCollected(t *testing.T) {
	const src = "package main\nimport \"fmt\"\nfunc main() { var n int; fmt.Scan(&n); %s }"
	for body, collects := range map[string]bool{
		"dp := make([][]int, n+1); for i := range dp { dp[i] = make([]int, n) }; fmt.Println(len(dp[n]))":                         false,
		"dp := make([][]int, n+1); for i := 1; i <= n; i++ { dp[i] = make([]int, n); dp[i-1] = nil }; fmt.Println(len(dp[n]))":    true,
		"dp := make([]map[int]int, n+1); for i := 1; i <= n; i++ { dp[i] = map[int]int{}; dp[i-1] = nil }; fmt.Println(dp[n][0])": true,
		"s := make([]string, n+1); for i := 1; i <= n; i++ { s[i] = s[i-1] + `x`; s[i-1] = `` }; fmt.Println(len(s[n]))":          true,
		"a := make([]int, n); fmt.Println(a[0]); a = nil; b := make([]int, n); fmt.Println(b[0])":                                 true,
	} {
		if got := strings.Contains(translate(t, fmt.Sprintf(src, body), installedGo()), "markFrom"); got != collects {
			t.Errorf("the file for %s has a collector: %t, want %t", body, got, collects)
		}
	}
}

func TestShortProgramWithBigNumbersLeavesHalfOfTheSourceLimit(t *testing.T) {
	file := translate(t, `package main
import ("fmt"; "math/big")
func main() {
	var n int64
	fmt.Scan(&n)
	power, sum := new(big.Int).Exp(big.NewInt(3), big.NewInt(n), nil), big.NewRat(1, n)
	fmt.Println(power.Mul(power, power), sum.Add(sum, big.NewRat(1, 3)))
}`, installedGo())
	if len(file) >= 50_000 {
		t.Errorf("the file has %d bytes", len(file))
	}
}

func TestUnreachableCodeIsNotRefused(t *testing.T) {
	file := translate(t, `package main
import "reflect"
type T struct{}
func (T) Unused(c chan int) { go reflect.TypeOf(c) }
func main() { var x any = T{}; _ = x }`, installedGo())
	if strings.Contains(file, "Unused") {
		t.Error("the file has a method that nothing calls")
	}
}

const namedProgram = `package main
import "fmt"
type interval struct{ leftEnd, rightEnd int }
func totalLength(all []interval) (covered int) {
	for _, current := range all {
		covered += current.rightEnd - current.leftEnd
	}
	return covered
}
func main() { fmt.Println(totalLength([]interval{{1, 4}, {6, 10}})) }`

func TestFileKeepsTheUsersNamesAndOnlyTheRuntimeInUse(t *testing.T) {
	file := translate(t, namedProgram, installedGo())
	for _, want := range []string{"// Generated from Go", "struct interval {\n\ti64 leftEnd;", "i64 totalLength(Slice<interval> all) {", "\tfor (interval current : all) covered += current.rightEnd - current.leftEnd;"} {
		if !strings.Contains(file, want) {
			t.Errorf("the file lacks %q", want)
		}
	}
	for _, unused := range []string{"nil map", "clock_gettime", "<vector>"} {
		if strings.Contains(file, unused) {
			t.Errorf("the file has %q, which the program does not need", unused)
		}
	}
	if again := translate(t, namedProgram, installedGo()); again != file {
		t.Error("the same program gave two different files")
	}
}

func TestFileShrinksInStepsToFit(t *testing.T) {
	options := installedGo()
	file := translate(t, namedProgram, options)
	for _, step := range []string{"shortened its runtime", "dropped its layout", "shortened its names"} {
		options.SourceLimit = int64(len(file) - 1)
		shorter, warnings, err := cpp.Translate([]byte(namedProgram), options)
		if err != nil {
			t.Fatal(err)
		}
		if len(shorter) >= len(file) || len(warnings) != 1 || !strings.Contains(warnings[0].Message, step+" to reach") {
			t.Fatalf("%d bytes for a limit of %d, warnings %q; want one whose last step is %q", len(shorter), options.SourceLimit, warnings, step)
		}
		file = string(shorter)
	}
	options.SourceLimit = int64(len(file) - 1)
	requireRefusal(t, namedProgram, options, "its largest parts")
	needCompiler(t)
	if got := runCPP(t, file); got.Lines[0] != "7" {
		t.Errorf("the smallest file prints %q, want 7", got.Lines)
	}
}

func TestRenamedTypesPrintTheirOwnNames(t *testing.T) {
	options := installedGo()
	options.TypeNames = map[string]string{"LibPoint": "lib.Point", "MainT": "main.T"}
	file := translate(t, `package main
import "fmt"
type LibPoint struct{}
func main() { type MainT int; fmt.Printf("%T %T", LibPoint{}, MainT(0)) }`, options)
	for _, printed := range options.TypeNames {
		if !strings.Contains(file, `"`+printed+`"`) {
			t.Errorf("the file never prints %s", printed)
		}
	}
}

func TestLibraryTaskCallsBothWays(t *testing.T) {
	t.Parallel()
	needCompiler(t)
	files := map[string]string{}
	for _, name := range []string{"solution.go", "lib.h", "grader.cpp", "want"} {
		text, err := os.ReadFile("testdata/library/" + name)
		if err != nil {
			t.Fatal(err)
		}
		files[name] = string(text)
	}
	files["main.cpp"] = translate(t, files["solution.go"], installedGo())
	got := buildAndRun(t, files, "g++", "-std=c++17", "-DOIGO_GC_STRESS", "-o", "program", "main.cpp", "grader.cpp")
	if diff := cmp.Diff(outcome{Lines: strings.Split(files["want"], "\n")}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestLibraryDirectivesMustFitTheirFunctions(t *testing.T) {
	for _, c := range []struct{ directive, function, want string }{
		{`extern "a.h" int f(int)`, "f() int", "0 parameters in Go and 1 in C++"},
		{`extern "a.h" void f()`, "f() int", "the results of f differ"},
		{`extern "a.h" void f(double x)`, "f(x int)", "Go's int cannot stand for C++'s double"},
		{`extern "a.h" void f(int& x)`, "f(x int)", "could not reach Go"},
		{`extern "a.h" void f(std::set<int> x)`, "f(x []int)", `the type "set" has no Go form`},
		{`extern void f()`, "f()", "needs the header"},
		{`export void f(int n, int* a)`, "f(n int, a []int)", "needs its length"},
	} {
		src := fmt.Sprintf("package main\nvar kept any\nfunc main() { kept = f }\n//oigo:%s\nfunc %s { panic(0) }\n", c.directive, c.function)
		requireRefusal(t, src, installedGo(), c.want)
	}
}
