package lower_test

import (
	"bytes"
	"errors"
	"fmt"
	"go/build"
	"go/format"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/oigo-cp/oigo/bundler/internal/diag"
	"github.com/oigo-cp/oigo/bundler/internal/gofile"
	"github.com/oigo-cp/oigo/bundler/internal/gotest"
	"github.com/oigo-cp/oigo/bundler/internal/lower"
)

func to(t *testing.T, src, target string) (lower.Result, error) {
	t.Helper()
	return lower.To(t.Context(), &gofile.File{Src: []byte(src), Importer: gotest.Importer}, lower.Options{
		Target: target, Installed: runtime.Version(), GOROOT: build.Default.GOROOT,
	})
}

// The local compiler stands in for the old ones here; tests/conformance/goversions runs the real ones.
func TestLoweredProgramsPrintTheSame(t *testing.T) {
	names, err := filepath.Glob("testdata/same/*.go")
	if err != nil || len(names) == 0 {
		t.Fatalf("no programs: %v", err)
	}
	for _, name := range names {
		t.Run(filepath.Base(name), func(t *testing.T) {
			src, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			want := gotest.Output(t, "go", src)
			for minor := 18; minor <= 25; minor++ {
				target := fmt.Sprintf("go1.%d", minor)
				result, err := to(t, string(src), target)
				if err != nil {
					t.Fatalf("%s: %v", target, err)
				}
				if _, err := format.Source(result.File.Src); err != nil {
					t.Fatalf("%s: %v", target, err)
				}
				if minor == 18 || minor == 22 {
					if diff := cmp.Diff(want, gotest.Output(t, "go", result.File.Src, "-gcflags=-lang="+target)); diff != "" {
						t.Errorf("%s prints otherwise (-want +got):\n%s", target, diff)
					}
				}
			}
		})
	}
}

// program puts declarations on line 3 of user.go.
func program(imports, declarations string) string {
	return "package main\n//line user.go:2\nimport (" + imports + ")\n" + declarations + "\n"
}

func TestRefusalsNameTheCauseAndLine(t *testing.T) {
	for _, c := range []struct{ target, imports, code, want string }{
		{"1.18", `"sync/atomic"`, `var n atomic.Int64`, "sync/atomic.Int64 needs Go 1.19"},
		{"1.19", `"time"`, `var _ = time.Now().Compare`, "time.Time.Compare needs Go 1.20"},
		{"1.19", `"time"`, `var _ interface{ Compare(time.Time) int } = time.Now()`, "time.Time.Compare needs Go 1.20"},
		{"1.19", `"os/exec"`, `var _ = exec.Cmd{WaitDelay: 1}`, "os/exec.Cmd.WaitDelay needs Go 1.20"},
		{"1.19", `"fmt"`, `var _ = fmt.Errorf("%w%w", nil, nil)`, "several %w"},
		{"1.22", `"time"`, `var _ = time.NewTimer(1).Reset`, "a stale time may still arrive"},
		{"1.22", `"unique"`, `var _ = unique.Make(1)`, "unique.Make needs Go 1.23"},
		{"1.21", `"math/rand/v2"`, `var _ = rand.NewChaCha8`, "math/rand/v2.NewChaCha8 needs Go 1.22"},
		{"1.21", `"math/rand/v2"`, `type t struct{ *rand.Rand }`, "cannot be embedded"},
		{"1.19", ``, `type set[K comparable] map[K]bool; var _ set[any]`, "comparable"},
		{"1.25", ``, `type adder[A adder[A]] interface{ add(A) A }`, "adder appears in its own constraints"},
		{"1.20", ``, `func f(m map[float64]int) { clear(m) }`, "cannot delete a NaN"},
		{"1.20", ``, `func f[T []int | map[int]int](x T) { clear(x) }`, "clear of a type parameter"},
		{"1.20", ``, `const ( a = max(iota, 1); b )`, "max of iota"},
		{"1.18", ``, `func f[T any]() { type g[U any] struct{} }`, "generic type g inside a generic function"},
		{"1.18", ``, `type T[P any] int; func (T[T]) m() {}`, "named like its receiver"},
		{"1.23", ``, `type p[T any] struct{}; type a[T any] = p[T]; type s struct{ a[int] }`, "alias a"},
		{"1.18", `"encoding/binary"`, `func f[T any](T, int) {}; func g[T any](func(T, int), T) {}; func h() { g(f, binary.BigEndian) }`, "binary.bigEndian cannot be named"},
		{"1.17", ``, `func f[T int](T) {}`, "type parameter requires go1.18"},
		{"1.12", ``, `var _ = 1_000`, "underscore in numeric literal"},
		{"1.12", ``, `func f(n int) int { return min(n, 1) }`, "min requires go1.21"},
		{"1.12", `"math"`, `var _ = math.MaxInt`, "math.MaxInt needs Go 1.17"},
	} {
		_, err := to(t, program(c.imports, c.code), c.target)
		var refusal diag.Refusal
		if !errors.As(err, &refusal) || !strings.HasPrefix(err.Error(), "user.go:3: ") || !strings.Contains(err.Error(), c.want) {
			t.Errorf("Go %s, %s\ngot %v\nwant a refusal at user.go:3 with %q", c.target, c.code, err, c.want)
		}
	}
}

func TestWhatTheTargetHasIsLeftAlone(t *testing.T) {
	for _, c := range []struct{ target, imports, code string }{
		{"1.22", `"slices"`, `func f(s []int) { for i := range len(s) { s[i] = min(i, slices.Max(s)) } }`},
		{"1.18", `"sort"`, `func f(s []int) { sort.Sort(sort.Reverse(sort.IntSlice(s))); sort.Slice(s, func(i, j int) bool { return s[i] > s[j] }) }`},
		{"1.18", `"fmt"; "sort"`, `func f() { for i := 0; i < 9; i++ { fmt.Scan(&i); sort.Search(9, func(j int) bool { return j > i }) } }`},
		{"1.18", ``, `func first[S ~[]E, E any](s S, e E) E { return s[0] }; var _ = first([]int8{1}, 2)`},
		{"1.18", ``, `func id[S any](S) {}; func all[T any]([]T) {}; func wrap[T any](s []T, p *T) { all(s); id(s[0]); id(p) }`},
		{"1.24", `"sort"`, `func f(s [][2]int) { sort.Slice(s, func(i, j int) bool { return s[i][0] < s[j][0] }) }`},
		{"1.12", `"math/rand"`, `var _ = rand.New(rand.NewSource(1)).Intn(5)`},
		{"1.99", ``, `not even parsed`},
	} {
		src := program(c.imports, c.code)
		if result, err := to(t, src, c.target); err != nil || string(result.File.Src) != src || result.Warnings != nil {
			t.Errorf("Go %s, %s\ngot %s, %v, %v", c.target, c.code, result.File.Src, result.Warnings, err)
		}
	}
}

// These are changes that the local compiler does not need, so running cannot show them.
func TestWhatOnlyOldToolchainsNeed(t *testing.T) {
	const sortTies = `func f(s [][2]int) { sort.Slice(s, func(i, j int) bool { return s[i][0] < s[j][0] }) }`
	for _, c := range []struct{ target, imports, code, want string }{
		{"1.19", `"math/rand"`, `var x = rand.Intn(5)`, "var _ = seedRandom()"},
		{"1.20", ``, `func f(e error) { recover(); panic(e) }`, "panic(panicValue(e))"},
		{"1.18", `"sort"`, sortTies, "sortSlice(s,"},
		{"1.20", `"slices"`, `var _ = slices.Index([]int{}, 1)`, "The Go Authors. All rights reserved."},
		{"1.21", `"slices"`, `var _ = slices.Delete([]int{1}, 0, 1)`, "func slicesDelete"},
		{"1.20", ``, `func f[T any](a, b T) {}; func g() { f(1, 2.5) }`, "f[float64](1, 2.5)"},
		{"1.19", ``, `func f[T any]() { type node struct{ v T } }`, "type node[T any,] struct{v T}"},
		{"1.19", ``, `type in struct{}; func (in) m(...int) {}; type out[T any] struct{ in }; func f[M interface{ m(...int) }]() {}; var _ = f[out[int]]`,
			"func (outer out[T]) m(arg0_ ...int) { outer.in.m(arg0_...) }"},
		{"1.18", ``, `func id[S any](S) {}; func wrap[T any](s []T) { id(s) }`, "//go:noinline\n/*line :3:1*/func wrap"},
		{"1.12", `"sort"`, sortTies, "func sortSlice(x interface{},"},
		{"1.23", `"sort"`, sortTies, "sortSlice(s,"},
		{"1.22", `"slices"`, `var _ = slices.SortedFunc(nil, func(a, b int) int { return 0 })`, "func slicesPdqsortCmpFunc"},
		{"1.22", `"fmt"; "iter"`, `var _ = fmt.Sprintf("%T", iter.Seq[int](nil))`, "Seq iterSeq}]"},
	} {
		result, err := to(t, program(c.imports, c.code), c.target)
		if err != nil {
			t.Errorf("Go %s, %s\n%v", c.target, c.code, err)
		} else if got := fmt.Sprint(string(result.File.Src), result.Renamed); !strings.Contains(got, c.want) {
			t.Errorf("Go %s, %s\ngot %s\nwant %q", c.target, c.code, got, c.want)
		}
	}
}

func TestDebugSettingsFollowTheTarget(t *testing.T) {
	const src = "//go:debug randseednop=0\n//go:debug panicnil=1\npackage main\nfunc main() { recover(); panic(nil) }\n"
	for target, want := range map[string]int{"1.20": 0, "1.22": 1, "1.24": 2} {
		result, err := to(t, src, target)
		if err != nil || bytes.Count(result.File.Src, []byte("//go:debug")) != want || !bytes.Contains(result.File.Src, []byte("panic(nil)")) {
			t.Errorf("Go %s: got %s, %v; want %d settings and panic(nil)", target, result.File.Src, err, want)
		}
	}
}

func TestLinesSurviveRewriting(t *testing.T) {
	src := program(`"fmt"; "runtime"; "slices"`, `func line() { _, file, n, _ := runtime.Caller(1); fmt.Println(file[len(file)-7:], n) }
func main() {
	for i := range slices.Values([]int{
		1,
	}) {
		line()
		for j := 0; j < i+
			0; j++ {
			defer func() {
				j++
			}()
			line()
		}
	}
	line()
}`)
	result, err := to(t, src, "1.18")
	if err != nil {
		t.Fatal(err)
	}
	if got, want := gotest.Output(t, "go", result.File.Src), "user.go 8\nuser.go 14\nuser.go 17\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestParseVersion(t *testing.T) {
	for text, want := range map[string]int{
		"1.18": 18, "go1.22.2": 22, "1.9": 9, "go1.27rc1": 27, "go1.26.8 X:nodwarf5": 26,
		"": -1, "18": -1, "2.0": -1, "1.": -1, "1.018": -1, "1.x": -1, "1.99999999999999999999": -1,
	} {
		if got, err := lower.ParseVersion(text); (err != nil) != (want < 0) || err == nil && got != want {
			t.Errorf("ParseVersion(%q) = %d, %v; want %d", text, got, err, want)
		}
	}
}
