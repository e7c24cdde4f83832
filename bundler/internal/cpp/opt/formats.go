package opt

import (
	"go/constant"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// A call of fmt becomes typed reads or writes if its format is a constant with everyday
// verbs, its operands are numbers, strings or bools that have no say in their own format,
// and the program does not look at what only fmt could tell it. The stand-in serves the rest.

// fmtCall is a call of one of fmt's Print or Scan functions.
type fmtCall struct {
	// target is 'F' for a stream, 'S' for a string, and 0 for standard input or output.
	target byte
	// style is "", "ln" or "f".
	style    string
	stream   *ir.Expr
	format   string
	operands []*ir.Expr
}

var fmtName = regexp.MustCompile(`^([FS]?)((?i:print|scan))(ln|f|)$`)

// format returns the statements that do what s, a call of fmt, does.
func (f *simplifying) format(s *ir.Stmt) ([]*ir.Stmt, bool) {
	name := fmtName.FindStringSubmatch(s.X.Func.Object.Name())
	if name == nil {
		return nil, false
	}
	scans, args := strings.EqualFold(name[2], "scan"), s.X.Args
	operands, isKnown := args[len(args)-1].Elements()
	if scans {
		s.X.Brief = f.errorUse(s.Var) <= comparedWithEOF
		lendTargets(operands)
	}
	call := fmtCall{style: name[3]}
	if name[1] != "" {
		call.target = name[1][0]
	}
	if call.target == 'F' && isKnown && args[0].Op != ir.Box {
		return f.formatIfPlain(s, map[bool]string{true: "Reader", false: "Writer"}[scans])
	} else if call.target == 'F' {
		if isKnown = isKnown && args[0].Op == ir.Box; isKnown {
			call.stream = args[0].Args[0]
		}
	}
	if call.style == "f" {
		format := args[len(args)-2]
		if isKnown = isKnown && format.Op == ir.Const; isKnown {
			call.format = constant.StringVal(format.Value)
		}
	}
	for _, operand := range operands {
		if isKnown = isKnown && operand.Op == ir.Box && (!formatsItself(operand.Args[0].Type) || !scans && bigKind(operand.Args[0].Type) != ""); isKnown {
			call.operands = append(call.operands, operand.Args[0])
		}
	}
	switch {
	case !isKnown:
		return nil, false
	case scans:
		return f.typedScan(s, call)
	}
	return f.typedPrint(s, call)
}

// formatIfPlain serves a stream whose type is out of sight, as in a field. If the plain reader
// or writer is the only one that the program puts in an interface, reach drops the call of fmt.
func (f *simplifying) formatIfPlain(s *ir.Stmt, kind string) ([]*ir.Stmt, bool) {
	plain := types.NewPointer(f.source.Import("bufio").Types.Scope().Lookup(kind).Type())
	for e := range ir.AllExprs(s) {
		if e.Inner() != nil || s.Var != nil && s.Var.Uses > 0 || !f.streams.isPlain(plain) {
			return nil, false
		}
	}
	stream, known := s.X.Args[0], ir.Eval(s.X.Clone())
	known.X.Args[0] = ir.NewExpr(ir.Box, stream.Type, ir.NewExpr(ir.Unbox, plain, ir.NotNil.Of(stream.Type, stream.Clone())))
	typed, ok := f.format(known)
	isOther := &ir.Expr{Op: ir.TypeIs, Type: ir.BoolType, Args: []*ir.Expr{stream.Clone()}, Accepts: func(t types.Type) bool { return !types.Identical(t, plain) }}
	return []*ir.Stmt{{Kind: ir.If, X: isOther, Body: at(s, ir.Eval(s.X)), Else: at(s, typed...)}}, ok
}

func formatsItself(t types.Type) bool {
	methods := types.NewMethodSet(t)
	return slices.ContainsFunc([]string{"String", "Error", "Format", "Scan"}, func(name string) bool { return methods.Lookup(nil, name) != nil })
}

// bigKind returns "Int" or "Rat" for a pointer to one of math/big's, whose plain form needs none of fmt, and else "".
func bigKind(t types.Type) string {
	return map[string]string{"*math/big.Int": "Int", "*math/big.Rat": "Rat"}[t.String()]
}

// bigText returns the text of such a number.
func (f *simplifying) bigText(x *ir.Expr) *ir.Expr {
	if bigKind(x.Type) == "Rat" {
		return f.source.Library("math/big", "ratText").Call(x)
	}
	method, _, _ := types.LookupFieldOrMethod(x.Type, false, nil, "String")
	return f.source.CallThrough(x, method.(*types.Func), nil)
}

// lendTargets notes that fmt stores through each address and forgets it, unless a Scan method takes over.
func lendTargets(operands []*ir.Expr) {
	for _, operand := range operands {
		if operand.Op == ir.Box && operand.Args[0].Op == ir.Addr && !formatsItself(operand.Args[0].Type) {
			operand.Args[0].Brief = true
		}
	}
}

// onStandardStream returns the statements that apply an operation of the runtime to the call's stream, if that is the one wanted.
func (f *simplifying) onStandardStream(call fmtCall, wanted string, operation *ir.Stmt) ([]*ir.Stmt, bool) {
	switch {
	case call.target == 'S' || !f.streams.areConstant:
		return nil, false
	case call.stream == nil || f.streams.of(call.stream) == wanted:
		f.streams.raw[operation.X] = true
		return []*ir.Stmt{operation}, wanted == stdin || !f.streams.printsPastWriter
	case f.streams.isPlain(call.stream.Type):
		return []*ir.Stmt{ir.Eval(ir.NotNil.Of(call.stream.Type, call.stream)), operation}, true
	}
	return nil, false
}

// scanFormat matches ASCII text with the verbs that read one word.
var scanFormat = regexp.MustCompile(`^([\t-\r -$&-~]|%[dsv])*$`)

func (f *simplifying) typedScan(s *ir.Stmt, call fmtCall) ([]*ir.Stmt, bool) {
	isUsed := s.Var != nil && s.Var.Uses > 0
	if isUsed && (call.style != "" || f.errorUse(s.Var) > comparedWithNil) || len(call.operands) == 0 && call.style != "ln" {
		return nil, false
	}
	verbs := strings.Split(call.format, "%")[1:]
	if call.style == "f" && (!scanFormat.MatchString(call.format) || len(verbs) != len(call.operands)) {
		return nil, false
	}
	for i, operand := range call.operands {
		if !ir.IsA[*types.Pointer](operand.Type) {
			return nil, false
		}
		t, allowed := ir.Elem(operand.Type), ""
		if ir.Is(t, types.IsInteger) {
			allowed = "dv"
		} else if ir.Is(t, types.IsString) || ir.IsBytes(t) {
			allowed = "sv"
		}
		if allowed == "" || call.style == "f" && !strings.Contains(allowed, verbs[i][:1]) {
			return nil, false
		}
	}
	var args []*ir.Expr
	if call.style == "f" {
		args = append(args, ir.String(call.format))
	}
	for _, operand := range call.operands {
		if operand.Op != ir.Addr {
			operand = ir.NotNil.Of(operand.Type, operand)
		}
		args = append(args, operand)
	}
	read := map[string]*ir.Primitive{"": ir.Scan, "ln": ir.Scanln, "f": ir.Scanf}[call.style].Of(ir.IntType, args...)
	if !isUsed {
		return f.onStandardStream(call, stdin, ir.Eval(read))
	}
	count := ir.Temp(ir.IntType)
	list, ok := f.onStandardStream(call, stdin, ir.Let(count, read))
	if errorType := ir.Parts(s.Var.Type)[1].Type(); ok {
		// Any error will do, since it is only ever compared with nil.
		failed, someError := ir.Operate(count.Use(), token.LSS, ir.Int(len(call.operands))), ir.NewExpr(ir.Box, errorType, ir.Int(0))
		f.known[s.Var] = ir.NewExpr(ir.Composite, s.Var.Type, count.Use(), ir.NewExpr(ir.Cond, errorType, failed, someError, ir.ZeroOf(errorType)))
	}
	return list, ok
}

func (f *simplifying) typedPrint(s *ir.Stmt, call fmtCall) ([]*ir.Stmt, bool) {
	parts, ok := printedParts(call)
	if !ok || call.target != 'S' && s.Var != nil && s.Var.Uses > 0 {
		return nil, false
	}
	// The operands may be evaluated in any order, and these calls change nothing that another could read.
	for i, part := range parts {
		if bigKind(part.Type) != "" {
			parts[i] = f.bigText(part)
		}
	}
	if list, ok := f.onStandardStream(call, stdout, ir.Eval(ir.Print.Of(nil, parts...))); ok {
		return list, true
	}
	text := ir.Concat.Of(ir.StringType, ir.String(""))
	for _, part := range parts {
		if part.Is(ir.PrintPadded) {
			return nil, false
		}
		if part.Is(ir.ViewString) && call.target == 'S' { // joined with nothing, it would be the result itself
			part = ir.BytesToString.Of(part.Type, part.Args[0])
		}
		text.Args = append(text.Args, f.textOf(part))
	}
	switch {
	case call.target == 'S' && s.Var != nil:
		return []*ir.Stmt{ir.Let(s.Var, text)}, true
	case call.target != 'S' && f.streams.printsPastWriter && (call.stream == nil || f.streams.of(call.stream) == stdout):
		return []*ir.Stmt{ir.Eval(ir.WriteStdout.Of(nil, text))}, true
	case call.stream == nil:
	case f.streams.of(call.stream) == stderr:
		return []*ir.Stmt{ir.Eval(ir.WriteErr.Of(nil, text))}, true
	case slices.Contains([]string{"*strings.Builder", "*bytes.Buffer"}, call.stream.Type.String()):
		method, _, _ := types.LookupFieldOrMethod(call.stream.Type, false, nil, "WriteString")
		return []*ir.Stmt{ir.Eval(f.source.CallThrough(call.stream, method.(*types.Func), []*ir.Expr{text}))}, true
	}
	return nil, false
}

// textOf returns the string for an argument of Print.
func (f *simplifying) textOf(part *ir.Expr) *ir.Expr {
	format := func(name string, args ...*ir.Expr) *ir.Expr {
		fn := f.source.Library("strconv", name)
		args[0] = ir.NewExpr(ir.Convert, fn.Params[0].Type, args[0])
		return fn.Call(args...)
	}
	switch {
	case part.Is(ir.PrintRune):
		return ir.RuneToString.Of(ir.StringType, part.Args[0])
	case part.Is(ir.PrintFixed):
		return format("FormatFloat", part.Args[0], ir.Constant(constant.MakeInt64('f'), ir.ByteType), part.Args[1], ir.Int(64))
	case ir.Is(part.Type, types.IsUnsigned):
		return format("FormatUint", part, ir.Int(10))
	case ir.Is(part.Type, types.IsInteger):
		return format("FormatInt", part, ir.Int(10))
	case ir.Is(part.Type, types.IsBoolean):
		return format("FormatBool", part)
	}
	return part
}

// printDirective matches text, or a verb with a width of up to two digits or such a precision.
var printDirective = regexp.MustCompile(`^(?:[^%]+|%%|%(0?)([1-9]\d?)d|%(?:\.(\d\d?))?f|%[vdsct])`)

// printedParts returns what a call prints, as the arguments of Print.
func printedParts(call fmtCall) (parts []*ir.Expr, ok bool) {
	add := func(part *ir.Expr) {
		if last := len(parts) - 1; last >= 0 && isLiteralText(parts[last]) && isLiteralText(part) {
			parts[last] = ir.String(constant.StringVal(parts[last].Value) + constant.StringVal(part.Value))
		} else {
			parts, ok = append(parts, part), ok && part != nil
		}
	}
	ok = true
	operands := call.operands
	if call.style != "f" {
		for i, x := range operands {
			if i > 0 && (call.style == "ln" || !ir.Is(x.Type, types.IsString) && !ir.Is(operands[i-1].Type, types.IsString)) {
				add(ir.String(" "))
			}
			add(printedAs(x, []string{"%v"}))
		}
		if call.style == "ln" {
			add(ir.String("\n"))
		}
		return parts, ok
	}
	for rest := call.format; rest != ""; {
		directive := printDirective.FindStringSubmatch(rest)
		switch {
		case directive == nil:
			return nil, false
		case rest[0] != '%' || directive[0] == "%%":
			add(ir.String(strings.Replace(directive[0], "%%", "%", 1)))
		case len(operands) == 0:
			return nil, false
		default:
			add(printedAs(operands[0], directive))
			operands = operands[1:]
		}
		rest = rest[len(directive[0]):]
	}
	return parts, ok && len(operands) == 0
}

func isLiteralText(e *ir.Expr) bool {
	return e != nil && e.Op == ir.Const && e.Var == nil && e.Value.Kind() == constant.String
}

// printedAs returns the argument of Print that shows x as a match of printDirective asks, or nil if there is none.
func printedAs(x *ir.Expr, directive []string) *ir.Expr {
	text, t := directive[0], x.Type
	isInteger := ir.Is(t, types.IsInteger)
	switch verb := text[len(text)-1]; {
	case isInteger && (text == "%d" || verb == 'v'), ir.Is(t, types.IsString) && (verb == 's' || verb == 'v'), ir.Is(t, types.IsBoolean) && (verb == 't' || verb == 'v'):
		return x
	case bigKind(t) != "" && (verb == 'v' || verb == 's' || text == "%d" && bigKind(t) == "Int"):
		return x
	case ir.IsBytes(t) && verb == 's' && !formatsItself(ir.Elem(t)):
		return ir.ViewString.Of(ir.StringType, x)
	case isInteger && verb == 'c':
		return ir.PrintRune.Of(t, x)
	case isInteger && verb == 'd' && (ir.SizeOf(t) < 8 || !ir.Is(t, types.IsUnsigned)):
		width, _ := strconv.Atoi(directive[2]) // the pattern admits only digits
		return ir.PrintPadded.Of(t, x, ir.Int(width), ir.Bool(directive[1] != ""))
	case ir.Is(t, types.IsFloat) && verb == 'f':
		precision, err := strconv.Atoi(directive[3])
		if err != nil {
			precision = 6
		}
		return ir.PrintFixed.Of(t, x, ir.Int(precision))
	}
	return nil
}
