package typeset_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"testing"

	"github.com/oigo-cp/oigo/bundler/internal/typeset"
)

func TestCore(t *testing.T) {
	for constraint, want := range map[string]string{
		"":                                   "<nil>",
		"int | string":                       "<nil>",
		"int | interface{}":                  "<nil>",
		"int | id":                           "int",
		"interface{ ~[]E }":                  "[]E",
		"chan int | <-chan int":              "<-chan int",
		"chan int | chan string":             "<nil>",
		"~[]int | ~chan int; ~chan int":      "chan int",
		"id | string; int | string":          "string",
		"id | string; ~int":                  "int",
		"[]int | [2]int; comparable":         "[2]int",
		"interface{ String() string }; ~int": "int",
	} {
		fset := token.NewFileSet()
		file, err := parser.ParseFile(fset, "", "package p; type id int; func f[T interface{"+constraint+"}, E int](T) {}", 0)
		if err != nil {
			t.Fatal(err)
		}
		pkg, err := new(types.Config).Check("p", fset, []*ast.File{file}, nil)
		if err != nil {
			t.Fatal(err)
		}
		param := pkg.Scope().Lookup("f").(*types.Func).Signature().TypeParams().At(0)
		if got := fmt.Sprint(typeset.Core(param)); got != want {
			t.Errorf("interface{%s} has the core type %s, want %s", constraint, got, want)
		}
	}
}
