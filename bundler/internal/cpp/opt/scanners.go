package opt

import (
	"go/types"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// A bufio.Scanner that plainly splits into words gets the stand-in's quick path for them, which
// reads a number as it goes. One
// that is given a huge buffer, which nothing else can see, takes its memory as it needs it.

// largestScannerBuffer is the most address space that is reserved because a program asks for it.
const largestScannerBuffer = 1 << 20

// typedScanner rewrites a call that works on a Scanner, and reports whether it did.
func (f *simplifying) typedScanner(e *ir.Expr) bool {
	if e.Func.Object == nil {
		return false
	}
	switch e.Func.Object.FullName() {
	case "(*bufio.Scanner).Split":
		if split := e.Args[1]; split.Op == ir.Lambda && onlyCall(split.Func) != nil && onlyCall(split.Func) == f.source.Library("bufio", "ScanWords") {
			e.Replace(f.source.Library("bufio", "splitWords").Call(e.Args[0]))
			return true
		}
	case "strconv.Atoi", "strconv.ParseInt":
		text, others := e.Args[0], e.Args[1:]
		if text.Op == ir.Ref && text.Var.Name == "" && text.Var.Uses == 1 && text.Var.Value != nil {
			text = text.Var.Value // a temporary, made just before this call
		}
		if text.Op == ir.Call && text.Func.Object != nil && text.Func.Object.FullName() == "(*bufio.Scanner).Text" &&
			!slices.ContainsFunc(others, func(arg *ir.Expr) bool { return arg.Op != ir.Const }) {
			name := strings.ToLower(e.Func.Object.Name()[:1]) + e.Func.Object.Name()[1:]
			e.Replace(f.source.Library("bufio", name).Call(slices.Concat(text.Args, others)...))
			text.Replace(ir.ZeroOf(text.Type))
			return true
		}
	case "(*bufio.Scanner).Buffer":
		if made := madeOnlyFor(e.Args[1]); made != nil {
			if size, _ := made.Args[len(made.Args)-1].Integer(); size > largestScannerBuffer && made.Args[0].Value != nil {
				made.Replace(ir.ZeroOf(made.Type))
				e.Replace(f.source.Library("bufio", "bufferAsNeeded").Call(e.Args[0], ir.Int(size), e.Args[2]))
				return true
			}
		}
	}
	return false
}

// madeOnlyFor returns the make whose slice has e as its one use, or nil.
func madeOnlyFor(e *ir.Expr) *ir.Expr {
	for e.Op == ir.Ref && !e.Var.IsGlobal && e.Var.Uses == 1 && e.Var.Value != nil {
		e = e.Var.Value
	}
	if e.Is(ir.Make) && ir.IsA[*types.Slice](e.Type) {
		return e
	}
	return nil
}
