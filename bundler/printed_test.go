package bundler_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/oigo-cp/oigo/bundler"
)

func TestANameThatWouldDifferIsRefusedExceptForDebugging(t *testing.T) {
	t.Parallel()
	dir := unpack(t, mainFile(usesLib+"import (\"fmt\"; \"reflect\")\ntype ID int\nfunc Run() { fmt.Println(reflect.TypeOf(ID(1))) }"))
	_, err := bundler.Bundle(t.Context(), bundler.Options{Dir: dir})
	if _, ok := errors.AsType[*bundler.CodeError](err); !ok {
		t.Fatalf("got %v, want a CodeError", err)
	}
	holdsInOrder(t, err.Error(), "lib/lib.go:4", "lib.ID as main.ID")
	holdsInOrder(t, fmt.Sprint(mustBundle(t, bundler.Options{Dir: dir, Debug: true}).Warnings), "lib/lib.go:4", "lib.ID as main.ID")
}

// Go 1.18 needs iter.Seq copied and the local box moved out of f, both under new names.
func TestTypesRenamedForOldGoAreRefusedOnlyIfTheyMayPrint(t *testing.T) {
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
	const copied, moved = "iter.Seq as main.iterSeq", "main.box as main.box2"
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
			_, err := bundler.Bundle(t.Context(), bundler.Options{Dir: unpack(t, mainFile(declarations+statement+" }")), GoVersion: "1.18"})
			if (err != nil) != (want != "") || err != nil && !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		})
	}
}
