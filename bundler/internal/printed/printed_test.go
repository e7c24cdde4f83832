package printed_test

import (
	"go/types"
	"strings"
	"testing"

	"github.com/oigo-cp/oigo/bundler/internal/gotest"
	"github.com/oigo-cp/oigo/bundler/internal/printed"
	"github.com/oigo-cp/oigo/bundler/internal/rename"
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
type Letter byte
func Local() any { type local int; return Box[local]{} }
`

// wantOutcomes wants something done on just the lines that end in a comment, and that comment's text in it.
// The outcomes are "restored", "refused: MESSAGE" and "warned: MESSAGE".
func wantOutcomes(t *testing.T, code string) {
	t.Helper()
	program := gotest.Program(t, "-- main.go --\npackage main\n"+code+printedLib)
	report := printed.Find(program)
	names, err := rename.Choose(program, rename.Needs{Printed: report.Priorities()})
	if err != nil {
		t.Fatal(err)
	}
	got := map[int]string{}
	for operand := range report.Restore(names).Operands {
		got[program.Position(operand.Pos()).Line] = "restored"
	}
	differences := report.Differences(names, func(*types.TypeName) string { return "" })
	for _, note := range differences.Output {
		got[note.Pos.Line] += "refused: " + note.Message
	}
	for _, note := range differences.Harmless {
		got[note.Pos.Line] += "warned: " + note.Message
	}
	for i, line := range strings.Split(code, "\n") {
		_, want, _ := strings.Cut(line, " // ")
		if outcome := got[i+2]; !strings.Contains(outcome, want) || (want == "" || want == "restored") && outcome != want {
			t.Errorf("%s\n\tgot %q", line, outcome)
		}
	}
}

func TestFormats(t *testing.T) {
	t.Parallel()
	wantOutcomes(t, `import ("fmt"; "log"; "m/lib"; "os"; "runtime")
type Pos struct{ X int }
type Own[T any] struct{ lib.Pos }
func logf(format string, args ...any) { fmt.Printf("log: "+format+"\n", args...) }
func debugf(format string, args ...any) { fmt.Fprintf(os.Stderr, format, args...) }
func silentf(string, ...any) {}
func main() {
	fmt.Printf("%T %+v %#v %v %d %5.*f%%", 1, Pos{}, lib.ID(1), lib.Pos{}, lib.ID(1), 1, 2.0)
	fmt.Printf("%T %v %T", Own[int]{}, Own[int]{}, Pos{})
	fmt.Printf("%T", Own[lib.ID]{}) // restored
	fmt.Printf("%[2]T", 1, map[int][]*lib.ID{}) // restored
	fmt.Printf("%+v", []Own[int]{}) // restored
	fmt.Printf("%#v", struct{ P *lib.Pos }{}) // restored
	fmt.Printf("%s", map[string][]lib.ID{}) // restored
	fmt.Printf("%f", &struct{ N lib.ID }{}) // restored
	fmt.Printf("%s", []*lib.Pos{}) // restored
	fmt.Printf("%d %x %s %p", []lib.ID{}, &lib.Pos{}, []lib.Letter{}, new(lib.ID))
	logf("%T", lib.ID(1)) // restored
	logf("%d", lib.ID(1))
	say := func(format string, args ...any) { logf(format, args...) }
	say("%T", lib.ID(1)) // restored
	silentf("%T", &os.Args[0], lib.ID(1))
	label := func(text string, args ...any) { fmt.Println(text, args) }
	label("id", lib.ID(1))

	fmt.Printf("%T", lib.Local()) // refused: %T may show lib.local as main.local
	fmt.Printf("", lib.ID(1)) // refused: an operand without a verb will show lib.ID as main.ID
	format := "%T"
	fmt.Printf(format, lib.ID(1)) // refused: depending on the format
	logf(format, lib.ID(1)) // refused: depending on the format
	debugf(format, lib.ID(1)) // warned: depending on the format
	log.Printf(format, lib.ID(1)) // warned: depending on the format
	println("id " + fmt.Sprintf(format, lib.ID(1))) // warned: depending on the format
	log.SetFlags(log.Lshortfile) // warned: log.Lshortfile will report the bundle's own file
	runtime.Caller(0) // warned: runtime.Caller
	panic(fmt.Sprintf(format, lib.ID(1)))
}`)
}

func TestNamesInErrorsPanicsAndReflection(t *testing.T) {
	t.Parallel()
	for name, code := range map[string]string{
		"errors": `import ("encoding/binary"; "encoding/json"; "fmt"; "m/lib"; "os")
func decode(r *lib.Rec) (err error) {
	err = json.Unmarshal(nil, r) // refused: the error of json.Unmarshal may show lib.Rec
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
	fmt.Println(fmt.Sscan("1", &r)) // refused: the error of fmt.Sscan may show lib.Rec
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
var decode = json.Unmarshal // refused: the error of json.Unmarshal may show lib.Rec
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
		"reflect without names": `import ("fmt"; "m/lib"; "reflect")
func main() {
	t := reflect.TypeOf(lib.ID(1))
	fmt.Println(t.Kind(), t.Size(), t.Name(), t == reflect.TypeOf(1), reflect.DeepEqual(lib.Pos{}, 1))
}`,
		"reflect on standard error": `import ("m/lib"; "reflect")
func main() { println(reflect.TypeOf(lib.ID(1)).String()) } // warned: reflect.TypeOf will show lib.ID`,
		"errors that end in the log": `import ("encoding/json"; "log"; "m/lib")
func decode(r *lib.Rec) error { return json.Unmarshal(nil, r) } // warned: the error of json.Unmarshal
func main() { if err := decode(nil); err != nil { log.Fatal(err) } }`,
		"panics of the program's own": `import ("fmt"; "m/lib")
func main() {
	defer func() { fmt.Println(recover().(lib.ID)) }()
	panic(any(lib.IDs{}).(lib.ID))
}`,
		"what cannot be restored chooses first": `import ("encoding/json"; "fmt"; "m/lib")
type Pos struct{ X int }
func main() {
	fmt.Printf("%T", Pos{}) // restored
	json.Marshal(struct{ lib.Pos }{})
}`,
		"an error that is logged, and recovered": `import ("encoding/json"; "fmt"; "m/lib")
func main() {
	defer func() { fmt.Println(recover()) }()
	err := json.Unmarshal(nil, new(lib.ID)) // refused: the error of json.Unmarshal
	println(err)
	panic(err)
}`,
		"wrong verbs": `import ("fmt"; "m/lib")
func show[T any](v T) { fmt.Printf("%d %T", v, v) }
func wrong[T any](v T) { fmt.Printf("%s", v) } // restored
func pair() (string, any) { return "%f", lib.ID(1) }
func main() {
	show(1)
	wrong(lib.ID(1))
	var v any = lib.ID(1)
	var err error = &lib.Oops{}
	fmt.Printf("%d %s %v %s", v, err, v, lib.Name(1))
	fmt.Printf("%s", v) // restored
	fmt.Printf("%t", []any{v}) // restored
	fmt.Printf("%s", struct{ n lib.Name }{}) // restored
	fmt.Printf("%p", lib.Pos{}) // refused: %p will show lib.Pos
	fmt.Printf("%s", func(lib.ID) {}) // restored
	fmt.Printf("%w", err) // refused: %w may show lib.Oops
	_ = fmt.Errorf("%w", err)
	fmt.Printf("%#v", struct{ S lib.Shape }{}) // restored
	fmt.Printf(pair()) // refused: depending on the format
}`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			wantOutcomes(t, code)
		})
	}
}

// Each statement but the first few is another way for a lib.ID to reach the printed interface.
func TestEveryWayIntoAnInterface(t *testing.T) {
	t.Parallel()
	for statement, held := range map[string]bool{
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
			if held {
				code += " // restored"
			}
			wantOutcomes(t, code)
		})
	}
}
