package emit

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"path"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/bundler/cpp/internal/escape"
	"github.com/oigo-cp/oigo/bundler/cpp/internal/mono"
)

// The stand-in for fmt is written so that whole features drop out when no call needs
// them. This file learns what the program's calls pass: types, and format strings.

// operandSet holds concrete types, and interfaces whose every boxed value counts.
type operandSet struct{ concrete, interfaces typeSet }

func (f *facts) addOperand(set *operandSet, t types.Type) {
	switch t = types.Default(t); {
	case isKind(t, types.UntypedNil):
	case types.IsInterface(t):
		f.add(&set.interfaces, t)
	default:
		f.add(&f.boxed, t)
		f.add(&set.concrete, t)
	}
}

func (f *facts) members(set *operandSet) []types.Type {
	return slices.DeleteFunc(slices.Clone(f.boxed.list), func(t types.Type) bool {
		return set.concrete.positions.At(t) == nil && !slices.ContainsFunc(set.interfaces.list, func(iface types.Type) bool {
			return types.Implements(t, iface.Underlying().(*types.Interface))
		})
	})
}

// operands returns the set that the empty interfaces of this function hold, or nil if they may hold anything.
func (b *body) operands() *operandSet {
	switch {
	case b.Package.Types.Path() != "fmt" || b.Decl == nil || b.Decl.Name.Name == "panicText":
		return nil
	case strings.HasPrefix(path.Base(b.program.Fset.File(b.Decl.Pos()).Name()), "scan"):
		return &b.facts.scanned
	}
	return &b.facts.printed
}

// candidates returns the types that a value of the interface t can have here.
func (b *body) candidates(t types.Type) []types.Type {
	if set := b.operands(); set != nil && types.Identical(t.Underlying(), anyType.Underlying()) {
		return b.facts.members(set)
	}
	return matching(b.facts.boxed.list, t)
}

// noteBoxed counts what fmt itself puts in an empty interface among its operands.
func (b *body) noteBoxed(t, to types.Type) {
	if set := b.operands(); set != nil && types.Identical(to.Underlying(), anyType.Underlying()) {
		b.facts.addOperand(set, t)
	}
}

// notePanicked counts a panic's value among the operands, since fmt prints it if it comes
// from a String method. fmt's panicText has the usual types covered without that.
func (b *body) notePanicked(t types.Type) {
	if t = types.Default(t); b.isUsersCode() && !types.IsInterface(t) && !types.Identical(t, intType) && !types.Identical(t, types.Typ[types.String]) {
		b.facts.addOperand(&b.facts.printed, t)
	}
}

// formatter describes a function of fmt, or one that only hands its arguments on to such.
type formatter struct {
	set *operandSet
	// format is the index of the format parameter, or -1.
	format int
}

func (g *generator) formatterOf(fn *mono.Func) (formatter, bool) {
	if fn == nil || !fn.Signature.Variadic() {
		return formatter{}, false
	}
	if fn.Package.Types.Path() != "fmt" {
		return g.forwardedFormatter(fn)
	}
	role := formatter{set: &g.facts.printed, format: -1}
	if escape.IsScan(fn) {
		role.set = &g.facts.scanned
	}
	if strings.HasSuffix(fn.Object.Name(), "f") {
		role.format = fn.Signature.Params().Len() - 2
	}
	return role, true
}

// forwardedFormatter recognises the common "func printf(f string, a ...any) { fmt.Fprintf(out, f, a...) }".
func (g *generator) forwardedFormatter(fn *mono.Func) (formatter, bool) {
	if _, broken := fn.Package.ProblemIn(fn.Decl); broken || fn.Decl.Recv != nil {
		return formatter{}, false
	}
	f, params := g.analysis.Func(fn), slices.Collect(fn.Object.Signature().Params().Variables())
	uses := f.Uses(params[len(params)-1])
	if len(uses) != 1 {
		return formatter{}, false
	}
	call, ok := f.Parent(uses[0]).(*ast.CallExpr)
	if !ok || call.Ellipsis == token.NoPos || call.Args[len(call.Args)-1] != uses[0] {
		return formatter{}, false
	}
	callee := f.Function(call.Fun)
	if callee == nil || callee.Package.Types.Path() != "fmt" {
		return formatter{}, false
	}
	role, ok := g.formatterOf(callee)
	if role.format >= 0 {
		v := f.Var(call.Args[role.format])
		role.format = slices.Index(params, v)
		ok = role.format >= 0 && f.Unchanged(v)
	}
	return role, ok
}

// noteOperands records what a call passes to fmt. A nil call stands for any, as when fn is used as a value.
func (b *body) noteOperands(fn *mono.Func, call *ast.CallExpr) {
	role, ok := b.formatterOf(fn)
	if !ok || b.Package.Types.Path() == "fmt" {
		return
	}
	if escape.IsScan(fn) && !b.facts.scanErrorsSeen && (call == nil || !b.ignoresErrorDetail(call)) {
		b.facts.scanErrorsSeen, b.facts.grew = true, true
	}
	if call != nil && call.Ellipsis != token.NoPos && b.Decl != nil {
		last := b.Object.Signature().Params().Len() - 1
		if _, forwards := b.formatterOf(b.Func.Func); forwards && b.Var(call.Args[len(call.Args)-1]) == b.Object.Signature().Params().At(last) {
			return // noted at this function's own callers
		}
	}
	if call == nil || len(call.Args) == 1 && isA[*types.Tuple](b.TypeOf(call.Args[0])) && role.format >= 0 {
		b.facts.addOperand(role.set, anyType)
		b.facts.noteFormat(nil)
		return
	}
	if role.format >= 0 {
		b.facts.noteFormat(b.constantOf(call.Args[role.format]))
	}
	if call.Ellipsis != token.NoPos {
		b.facts.addOperand(role.set, anyType)
		return
	}
	for i, t := range b.argumentTypes(call) {
		if i >= fn.Signature.Params().Len()-1 {
			b.facts.addOperand(role.set, t)
		}
	}
}

// ignoresErrorDetail reports whether a call's second result is dropped, or only compared with nil and io.EOF.
func (b *body) ignoresErrorDetail(call *ast.CallExpr) bool {
	assignment, ok := b.Parent(call).(*ast.AssignStmt)
	if !ok {
		_, dropped := b.Parent(call).(*ast.ExprStmt)
		return dropped
	}
	if !isUsed(assignment.Lhs[1]) {
		return true
	}
	err := b.Var(assignment.Lhs[1])
	return err != nil && err.Kind() == types.LocalVar && !slices.ContainsFunc(b.Uses(err), func(use *ast.Ident) bool {
		switch parent := b.Parent(use).(type) {
		case *ast.AssignStmt:
			return !slices.Contains(parent.Lhs, ast.Expr(use))
		case *ast.BinaryExpr:
			other := b.Var(parent.Y)
			return !b.isNil(parent.Y) && (other == nil || other.Pkg().Path() != "io" || other.Name() != "EOF")
		}
		return true
	})
}

func (b *body) argumentTypes(call *ast.CallExpr) (list []types.Type) {
	for _, arg := range call.Args {
		if tuple, ok := b.TypeOf(arg).(*types.Tuple); ok {
			for v := range tuple.Variables() {
				list = append(list, v.Type())
			}
		} else {
			list = append(list, b.TypeOf(arg))
		}
	}
	return list
}

// noteFormat records the characters of a format's directives; all of them if it is not a constant.
func (f *facts) noteFormat(format constant.Value) {
	before := f.verbs
	defer func() { f.grew = f.grew || f.verbs != before }()
	if format == nil {
		for c := range f.verbs {
			f.verbs[c] = true
		}
		return
	}
	f.verbs['%'] = true // even a format with no directive complains about extra operands
	inDirective, inIndex := false, false
	for _, c := range []byte(constant.StringVal(format)) {
		if !inDirective {
			inDirective = c == '%'
			continue
		}
		f.verbs[c] = true
		f.verbs['0'] = f.verbs['0'] || strings.IndexByte("123456789.*", c) >= 0
		inIndex = inIndex || c == '['
		// A malformed index makes the directive's end hard to tell, so the rest of the format counts.
		inDirective = inIndex || strings.IndexByte("+-# 0123456789.*", c) >= 0
	}
}
