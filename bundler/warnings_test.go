package bundler_test

import (
	"strings"
	"testing"

	"github.com/oigo-cp/oigo/bundler"
)

const printedLib = `
-- lib/lib.go --
package lib
type ID int
type IDs []ID
type Pos struct{ Y int }
type Rec struct{ N ID }
type Shape interface{ Area() int }
func (Pos) Area() int { return 0 }
type Name int
func (Name) String() string { return "" }
type Oops struct{}
func (*Oops) Error() string { return "" }
type Box[T any] struct{ V T }
`

// wantWarnings wants a warning on just the lines that end in a comment, with that comment's text.
func wantWarnings(t *testing.T, code, lib string, opts bundler.Options) {
	t.Helper()
	opts.Dir = unpack(t, mainFile(code+lib))
	got := map[int]string{}
	for _, w := range mustBundle(t, opts).Warnings {
		got[w.Pos.Line] += w.Message
	}
	for i, line := range strings.Split(code, "\n") {
		_, want, _ := strings.Cut(line, " // ")
		if message := got[i+2]; !strings.Contains(message, want) || want == "" && message != "" {
			t.Errorf("%s\n\tgot the warning %q", line, message)
		}
	}
}

func TestWarnings(t *testing.T) {
	t.Parallel()
	code := `import ("fmt"; "log"; "m/lib"; "reflect"; "runtime")
type Pos struct{ X int }
type Own[T any] struct{ lib.Pos }
func logf(format string, args ...any) { fmt.Printf(format, args...) } // depending on the format
var big [5 << 20]int64 // 70 MB, over the memory limit of 64 MB; largest: main.big (40 MB), lib.Rows (30 MB)
func main() {
	fmt.Printf("%T %+v %#v %v %d %5.*f%%", Pos{}, Pos{}, lib.ID(1), lib.Pos{}, lib.ID(1), 1, 2.0)
	fmt.Printf("%T %v", Own[int]{}, Own[int]{})
	fmt.Printf("%T", Own[lib.ID]{}) // %T will show lib.ID as main.ID
	fmt.Printf("%[2]T", 1, map[int][]*lib.ID{}) // lib.ID
	fmt.Printf("%+v", []Own[int]{}) // %+v will show the field Pos as LibPos
	fmt.Printf("%#v", struct{ P *lib.Pos }{}) // lib.Pos as main.LibPos
	fmt.Printf("%s", lib.ID(1)) // lib.ID
	fmt.Printf("%s", map[string][]lib.ID{}) // lib.ID
	fmt.Printf("%f", &struct{ N lib.ID }{}) // lib.ID
	fmt.Printf("%s", []*lib.Pos{}) // lib.Pos
	fmt.Printf("%d %x %s %p", []lib.ID{}, &lib.Pos{}, []lib.Letter{}, new(lib.ID))
	log.SetFlags(log.Lshortfile) // the bundle's own file
	fmt.Printf("", lib.ID(1)) // without a verb
	fmt.Printf("%T", any(1)) // may show
	logf("%T", lib.ID(1)) // lib.ID
	logf("%d", lib.ID(1))
	format := "%T"
	fmt.Printf(format, lib.ID(1)) // depending on the format
	logf(format, lib.ID(1)) // depending on the format
	fmt.Println(reflect.DeepEqual(lib.Pos{}, 1), reflect.TypeOf(1))
	fmt.Println(reflect.TypeOf(lib.ID(1))) // reflect.TypeOf
	runtime.Caller(0) // the bundle's own file
	println(len(big), len(lib.Rows))
}`
	lib := "\n-- lib/lib.go --\npackage lib\ntype Pos struct{ Y int }\ntype ID int\ntype Letter byte\nvar Rows = make([]byte, 30<<20-24)"
	wantWarnings(t, code, lib, bundler.Options{MemoryLimit: 64 << 20})
}

func TestNamesInErrorsPanicsAndReflection(t *testing.T) {
	t.Parallel()
	for name, code := range map[string]string{
		"errors": `import ("encoding/binary"; "encoding/json"; "fmt"; "m/lib"; "os")
func decode(r *lib.Rec) (err error) {
	err = json.Unmarshal(nil, r) // the error of json.Unmarshal may show lib.Rec
	return
}
func scan(a ...any) error { _, err := fmt.Scan(a...); return err } // lib.Rec
func read[T any]() (v T, err error) {
	_, err = fmt.Scan(&v)
	return
}
func main() {
	var r lib.Rec
	decode(&r)
	scan(&r.N, &r)
	read[lib.ID]()
	json.Unmarshal(nil, &r)
	if err := json.Unmarshal(nil, &r); err != nil { panic(err) }
	if err := json.Unmarshal(nil, &r); err != nil { fmt.Println(err) } // lib.Rec
	fmt.Println(json.NewDecoder(os.Stdin).Decode(&struct{ N []lib.ID }{})) // lib.ID
	fmt.Println(json.Unmarshal(nil, new(int)))
	fmt.Println(binary.Write(os.Stdout, binary.BigEndian, r)) // lib.Rec
	fmt.Println(fmt.Sscan("1", &r.N))
	fmt.Println(fmt.Sscan("1", &r)) // the error of fmt.Sscan may show lib.Rec
	fmt.Println(fmt.Sscanf("1", "%d", r.N)) // lib.ID
	n, _ := fmt.Sscan("1", &r)
	fmt.Println(fmt.Println(n, r))
}`,
		"a contest template": `import ("container/heap"; "fmt"; "m/lib"; "sort")
func printf(format string, a ...any) { fmt.Printf(format, a...) }
func scanf(format string, a ...any) (int, error) { return fmt.Scanf(format, a...) }
type queue struct{ sort.IntSlice; at lib.Pos }
func (*queue) Push(any) {}
func (*queue) Pop() any { return 0 }
func main() {
	var id lib.ID
	var word string
	scanf("%d %s", &id, &word)
	printf("%d %s %d", id, word, heap.Pop(&queue{}))
}`,
		"functions as values": `import ("encoding/json"; "m/lib")
var decode = json.Unmarshal // lib.Rec
func main() { println(decode(nil, &lib.Rec{}).Error()) }`,
		"panics that are read": `import ("fmt"; "m/lib")
func main() {
	defer func() { fmt.Println(recover()) }() // comparing or hashing an interface may show lib.IDs
	_ = map[any]int{lib.IDs{}: 1}
}`,
		"a nil pointer's method": `import ("fmt"; "m/lib")
func main() {
	defer func() { fmt.Println(recover()) }() // nil pointer may show lib.Pos
	lib.Shape((*lib.Pos)(nil)).Area()
}`,
		"panics that are only noticed": `import "m/lib"
func main() {
	defer func() { if r := recover(); r != nil { println("failed"); panic(r) } }()
	_ = any(lib.IDs{}).(lib.ID)
}`,
		"reflect": `import ("fmt"; "m/lib"; "reflect")
type Own []lib.ID
func main() {
	fmt.Println(reflect.ValueOf(lib.Pos{}).String()) // lib.Pos
	fmt.Println(reflect.TypeOf(Own{}).Elem()) // lib.ID
	fmt.Println(reflect.TypeFor[lib.Shape]()) // lib.Shape
	fmt.Println(reflect.ValueOf(1).String())
}`,
		"wrong verbs": `import ("fmt"; "m/lib")
func show[T any](v T) { fmt.Printf("%d %T", v, v) }
func wrong[T any](v T) { fmt.Printf("%s", v) } // %s may show lib.ID
func pair() (string, any) { return "%f", lib.ID(1) }
func main() {
	show(1)
	wrong(lib.ID(1))
	var v any = lib.ID(1)
	var err error = &lib.Oops{}
	fmt.Printf("%d %s %v %s", v, err, v, lib.Name(1))
	fmt.Printf("%s", v) // %s may show lib.ID
	fmt.Printf("%t", []any{v}) // lib.ID
	fmt.Printf("%s", struct{ n lib.Name }{}) // lib.Name
	fmt.Printf("%p", lib.Pos{}) // lib.Pos
	fmt.Printf("%s", func(lib.ID) {}) // lib.ID
	fmt.Printf("%w", err) // lib.Oops
	_ = fmt.Errorf("%w", err)
	fmt.Printf("%#v", struct{ S lib.Shape }{}) // lib.Shape
	fmt.Printf(pair()) // depending on the format
}`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			wantWarnings(t, code, printedLib, bundler.Options{})
		})
	}
}

// Each statement but the first few is another way for a lib.ID to reach the printed interface.
func TestEveryWayIntoAnInterface(t *testing.T) {
	t.Parallel()
	for statement, warned := range map[string]bool{
		`fmt.Println(id)`:                          false,
		`_ = lib.Box[lib.ID]{V: id}`:               false,
		`var s fmt.Stringer = lib.Name(id); _ = s`: false,
		`var s fmt.Stringer = lib.Name(id); v = s`: true,
		`v = id`:                                      true,
		`v = any(id)`:                                 true,
		`var w any = id; v = w`:                       true,
		`v, _ = map[int]lib.ID{0: id}[0]`:             true,
		`v = func() any { return id }()`:              true,
		`func(a ...any) { v = a[0] }(id)`:             true,
		`v = append([]any{}, id)[0]`:                  true,
		`v = []any{id}[0]`:                            true,
		`v = []*lib.Box[any]{{id}}[0].V`:              true,
		`v = lib.Box[any]{V: id}.V`:                   true,
		`m := map[any]int{}; m[id]++`:                 true,
		`c := make(chan any, 1); c <- id; v = <-c`:    true,
		`for _, v = range []lib.ID{id} {}`:            true,
		`for v = range slices.Values(lib.IDs{id}) {}`: true,
		`defer func() { v = recover() }(); panic(id)`: true,
		`v = own[lib.ID]{id}.get()`:                   true,
	} {
		t.Run(statement, func(t *testing.T) {
			t.Parallel()
			code := `import ("fmt"; "m/lib"; "slices")
var _ = slices.Max[[]int]
type own[T any] struct{ t T }
func (o own[U]) get() any { return o.t }
func main() { var v any; id := lib.ID(1); defer func() { fmt.Printf("%T", v) }(); ` + statement + ` }`
			if warned {
				code += " // %T may show lib."
			}
			wantWarnings(t, code, printedLib, bundler.Options{})
		})
	}
}

// Go 1.18 needs iter.Seq copied and the local box moved out of f, both under new names.
func TestTypesRenamedForOldGoWarnOnlyIfTheyMayPrint(t *testing.T) {
	t.Parallel()
	const declarations = `import ("encoding/json"; "fmt"; "iter")
var seq iter.Seq[int]
type box struct{ in []iter.Seq[int] }
func f[T any]() any {
	type box []int
	return box{}
}
func logf(format string, operands ...any) { fmt.Printf(format, operands...) }
func main() { _, _, _, _ = json.Valid, seq, box{}, f[int](); fmt.Print(); `
	const copied, moved = "iter.Seq is copied as", "type box is called"
	for statement, want := range map[string]string{
		`fmt.Printf("%T %#v", 1, struct{ s []string }{})`:                          "",
		`logf("%T", 1); fmt.Printf("%v", seq)`:                                     "",
		`type n struct{ next *n }; fmt.Printf("%#v", n{})`:                         "",
		`fmt.Printf("%-9[1]T", seq)`:                                               copied,
		`logf("%#v", map[int]*box{})`:                                              copied,
		`fmt.Printf("", seq)`:                                                      copied,
		`fmt.Printf("%T", f[int]())`:                                               moved,
		`fmt.Print(json.Unmarshal(nil, f[int]()))`:                                 moved,
		`defer func() { fmt.Print(recover()) }(); fmt.Print(f[int]() == f[int]())`: moved,
	} {
		t.Run(statement, func(t *testing.T) {
			t.Parallel()
			warnings := mustBundle(t, bundler.Options{Dir: unpack(t, mainFile(declarations+statement+" }")), GoVersion: "1.18"}).Warnings
			if want == "" && len(warnings) > 0 || want != "" && (len(warnings) != 1 || !strings.Contains(warnings[0].Message, want)) {
				t.Errorf("got %v, want %q", warnings, want)
			}
		})
	}
}
