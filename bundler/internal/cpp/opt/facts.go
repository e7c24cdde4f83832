package opt

import (
	"go/constant"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/build"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// facts is what the code reached so far shows about the whole program. It only grows.
type facts struct {
	// grew is set when code that was visited may have relied on something that has since changed.
	grew bool
	// boxed holds the types that are ever put in an interface.
	boxed typeSet
	// operands holds, for each of fmt's two families, concrete types and interfaces whose every boxed value counts.
	operands map[ir.Operands]*typeSet
	// verbs holds the characters of the directives that reach fmt.
	verbs                    [256]bool
	scanErrorsSeen, recovers bool
	concurrent, readsInput   bool
	// fault is the type of run-time errors, once the program can see one.
	fault types.Type
	// written holds the bool globals, and the fields of os and bufio, that may differ from their first value.
	written map[types.Object]bool
	// candidatesOf remembers answers until the facts grow.
	candidatesOf map[ir.Operands]*typeutil.Map
}

func newFacts() *facts {
	return &facts{
		operands: map[ir.Operands]*typeSet{ir.Printed: {}, ir.Scanned: {}},
		written:  map[types.Object]bool{}, candidatesOf: map[ir.Operands]*typeutil.Map{},
	}
}

// typeSet is a set of types in order of arrival.
type typeSet struct {
	list      []types.Type
	positions typeutil.Map
}

func (f *facts) add(set *typeSet, t types.Type) {
	if set.positions.At(t) == nil {
		set.positions.Set(t, len(set.list))
		set.list, f.grew = append(set.list, t), true
		clear(f.candidatesOf)
	}
}

func (f *facts) learn(fact *bool) {
	f.grew, *fact = f.grew || !*fact, true
}

func (f *facts) noteWritten(obj types.Object) {
	f.grew, f.written[obj] = f.grew || !f.written[obj], true
}

// id returns the number of a boxed type. 0 is nil, and the runtime boxes its errors as 1.
func (f *facts) id(t types.Type) int {
	if f.fault != nil && types.Identical(t, f.fault) {
		return 1
	}
	return f.boxed.positions.At(t).(int) + 2
}

// addOperand notes that fmt gets the interface e.
func (f *facts) addOperand(set ir.Operands, e *ir.Expr) {
	switch e.Op {
	case ir.Zero:
	case ir.Box, ir.Convert:
		f.add(f.operands[set], e.Args[0].Type)
	default:
		f.add(f.operands[set], e.Type)
	}
}

func isEmptyInterface(t types.Type) bool {
	return types.Identical(t.Underlying(), ir.AnyType.Underlying())
}

// candidates returns the types that a value of the interface t can have, in a function with these operands.
func (f *facts) candidates(t types.Type, operands ir.Operands) []types.Type {
	if !isEmptyInterface(t) {
		operands = ir.AnyOperand
	}
	if f.candidatesOf[operands] == nil {
		f.candidatesOf[operands] = new(typeutil.Map)
	}
	list, known := f.candidatesOf[operands].At(t).([]types.Type)
	if known {
		return list
	}
	wanted := []types.Type{t}
	if operands != ir.AnyOperand {
		wanted = f.operands[operands].list
	}
	list = slices.DeleteFunc(slices.Clone(f.boxed.list), func(held types.Type) bool {
		return isSchedulers(held) != isSchedulers(t) || !slices.ContainsFunc(wanted, func(t types.Type) bool { return build.Fits(held, t) })
	})
	f.candidatesOf[operands].Set(t, list)
	return list
}

// noteFmtCall records what a call from outside passes to one of fmt's Print or Scan functions.
func (f *facts) noteFmtCall(call *ir.Expr) {
	name, set := call.Func.Object.Name(), ir.Printed
	if !call.Func.Object.Signature().Variadic() {
		return
	}
	if strings.Contains(strings.ToLower(name), "scan") {
		if set = ir.Scanned; !call.Brief {
			f.learn(&f.scanErrorsSeen)
		}
	}
	last := len(call.Args) - 1
	if strings.HasSuffix(name, "f") {
		f.noteFormat(call.Args[last-1].Value)
	}
	operands, isKnown := call.Args[last].Elements()
	if !isKnown {
		f.add(f.operands[set], ir.AnyType)
	}
	for _, operand := range operands {
		f.addOperand(set, operand)
	}
}

// noteFormat records the characters of a format's directives; all of them if it is not a constant.
func (f *facts) noteFormat(format constant.Value) {
	if format == nil {
		for c := range f.verbs {
			f.learn(&f.verbs[c])
		}
		return
	}
	f.learn(&f.verbs['%']) // even a format with no directive complains about extra operands
	inDirective, inIndex := false, false
	for _, c := range []byte(constant.StringVal(format)) {
		if !inDirective {
			inDirective = c == '%'
			continue
		}
		if f.learn(&f.verbs[c]); strings.IndexByte("123456789.*", c) >= 0 {
			f.learn(&f.verbs['0'])
		}
		inIndex = inIndex || c == '['
		// A malformed index makes the directive's end hard to tell, so the rest of the format counts.
		inDirective = inIndex || strings.IndexByte("+-# 0123456789.*", c) >= 0
	}
}

// tracked returns the field or global that e is, if it is one whose writes are followed, and else nil.
func tracked(e *ir.Expr) types.Object {
	switch e.Op {
	case ir.Ref:
		if v := e.Var; v.IsGlobal && v.Object != nil && ir.Is(v.Type, types.IsBoolean) {
			return v.Object
		}
	case ir.Field:
		if field := ir.Parts(e.Args[0].Type)[e.Index]; isStreamField(field) {
			return field
		}
	}
	return nil
}

// isStreamField reports whether field is one that only the stand-ins for the streams can touch.
func isStreamField(field *types.Var) bool {
	return field.IsField() && !field.Exported() && field.Pkg() != nil && (field.Pkg().Path() == "os" || field.Pkg().Path() == "bufio")
}
