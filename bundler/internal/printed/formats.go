package printed

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/prune"
	"github.com/oigo-cp/oigo/bundler/internal/typeset"
)

// An operand is one of the Printf family that can be wrapped in a value with a Format method.
type operand struct {
	value      ast.Expr
	format     ast.Expr
	formatText string
	typeVerbs  []int // the offsets in formatText of the letters of its %T verbs
}

func (f *finder) formatCall(call *ast.CallExpr) {
	index := formatIndex(f.Info, call)
	switch wrapper, callee := f.variadics.spreads[call], nameOf(call.Fun); {
	case index < 0:
	case wrapper != nil && wrapper.isWrapper: // its calls stand for the call inside it
	case f.variadics.formats(call):
		f.format(call, true)
	case callee != nil && scans(callee.Name):
		f.isFormat[call.Args[min(index, len(call.Args)-1)]] = true
	default:
		f.lookalikes = append(f.lookalikes, call)
	}
}

// format adds what a call prints. If it is not surely of a Printf, it may take a label and values.
func (f *finder) format(call *ast.CallExpr, isPrintf bool) {
	format := call.Args[min(formatIndex(f.Info, call), len(call.Args)-1)]
	if text, ok := constantString(f.Info, format); ok {
		f.isFormat[format] = true
		f.constantFormat(call, text, isPrintf)
	} else if isPrintf {
		f.computed = append(f.computed, call)
	}
}

// indirectFormats adds the other calls with Printf's signature, if any of them can come to fmt.
func (f *finder) indirectFormats() {
	asValue := slices.ContainsFunc(f.StdUses, func(u prune.Use) bool {
		return printsOperands(u.Obj) && strings.HasSuffix(u.Obj.Name(), "f") && !scans(u.Obj.Name()) && !f.called[u.Ident]
	})
	if !asValue && !f.Uses("log", "New", "Default") && !slices.ContainsFunc(f.computed, func(call *ast.CallExpr) bool { return call.Ellipsis.IsValid() }) {
		return
	}
	for _, call := range f.lookalikes {
		callee := nameOf(call.Fun)
		f.format(call, callee == nil || strings.HasSuffix(callee.Name, "f") || asValue && f.variadics.callee(call) == nil)
		f.possible = append(f.possible, f.namesIn(allNames, operandsOf(f.Info, call)...)...)
	}
}

// formatIndex returns the index of the format if call looks like one of Printf or Scanf, or else -1.
// The user's own functions count, by their signature.
func formatIndex(info *types.Info, call *ast.CallExpr) int {
	t := info.TypeOf(call.Fun)
	if t == nil || info.Types[call.Fun].IsType() {
		return -1
	}
	signature, ok := typeset.Core(t).(*types.Signature)
	if !ok || !signature.Variadic() {
		return -1
	}
	format := signature.Params().Len() - 2
	if format < 0 || !types.Identical(parameterOf(signature, format), types.Typ[types.String]) {
		return -1
	}
	if rest := parameterOf(signature, format+1); rest == nil || !isAny(rest) {
		return -1
	}
	return format
}

func scans(function string) bool { return strings.Contains(strings.ToLower(function), "scan") }

func (f *finder) constantFormat(call *ast.CallExpr, format string, isPrintf bool) {
	operands := operandsOf(f.Info, call)[formatIndex(f.Info, call)+1:]
	verbs, reordered := parseFormat(format)
	spread := call.Ellipsis.IsValid()
	used := 0
	for _, v := range verbs {
		used = max(used, v.operand+1)
	}
	for i, t := range operands {
		own := slices.DeleteFunc(slices.Clone(verbs), func(v verb) bool { return v.operand != i && !spread })
		wrappable := f.wrappable(call, i, own)
		for _, v := range own {
			f.apply(call, site{subject: v.text, operand: wrappable}, v, t)
		}
	}
	if spread {
		f.possible = append(f.possible, f.namesIn(allNames, operands...)...)
	} else if isPrintf && !reordered && used < len(operands) {
		f.addAt(call, site{subject: "an operand without a verb", sometimes: !f.variadics.formats(call)}, f.namesIn(typeName, operands[used:]...))
	}
}

// wrappable returns the call's ith operand, if a value with a Format method can stand in for it under these verbs.
func (f *finder) wrappable(call *ast.CallExpr, i int, verbs []verb) *operand {
	index := formatIndex(f.Info, call)
	if !f.importsFmt || !f.variadics.formats(call) || call.Ellipsis.IsValid() || len(call.Args) != len(operandsOf(f.Info, call)) {
		return nil
	}
	o := &operand{value: call.Args[index+1+i], format: call.Args[index]}
	var isConstant bool
	o.formatText, isConstant = constantString(f.Info, o.format)
	for _, v := range verbs {
		switch {
		case v.letter == 'p' || v.letter == 'w' || v.letter == TypeVerb:
			return nil
		case v.letter == 'T' && (!isConstant || f.namesStd(o.format)):
			return nil // the format cannot be rewritten, or doing so could leave an import unused
		case v.letter == 'T':
			o.typeVerbs = append(o.typeVerbs, v.end-1)
		}
	}
	return o
}

func (f *finder) namesStd(e ast.Expr) bool {
	return slices.ContainsFunc(f.StdUses, func(u prune.Use) bool { return e.Pos() <= u.Ident.Pos() && u.Ident.Pos() < e.End() })
}

// apply adds what a verb prints for an operand of type t.
func (f *finder) apply(call *ast.CallExpr, at site, v verb, t types.Type) {
	if v.letter == 'w' && f.misusesW(call) {
		f.addAt(call, at, f.namesIn(typeName, t))
		return
	}
	f.addAt(call, at, f.namesIn(v.shows(t), t))
	named, certain := f.wrongFor(v, t)
	at.sometimes = at.sometimes || !certain
	f.addAt(call, at, f.namesIn(typeName, named...))
}

// misusesW reports whether a call's format goes to a function that does not know %w.
func (f *finder) misusesW(call *ast.CallExpr) bool {
	if fn := f.variadics.callee(call); fn != nil {
		return fn.isWrapper && slices.ContainsFunc(fn.forwards, f.misusesW)
	}
	return f.variadics.formats(call) && nameOf(call.Fun).Name != "Errorf"
}

// addAt adds a site for a call of the Printf family.
func (f *finder) addAt(call *ast.CallExpr, at site, names []name) {
	if len(names) > 0 {
		at.pos, at.use = call.Pos(), f.useOfFormatted(call)
		f.add(at, names)
	}
}

// useOfFormatted returns where the text goes that a call formats.
func (f *finder) useOfFormatted(call *ast.CallExpr) (u use) {
	if !f.variadics.formats(call) {
		return read
	}
	if fn := f.variadics.callee(call); fn != nil {
		for _, inner := range fn.forwards {
			u = max(u, f.useOfFormatted(inner))
		}
		return u
	}
	if u, known := f.reads().destination(call); known {
		return u
	}
	return f.reads().useOf(call)
}

// computedFormats assumes that any other string in the program may become a computed format.
func (f *finder) computedFormats() {
	if len(f.computed) == 0 {
		return
	}
	verbs := f.verbsOutsideFormats()
	for _, call := range f.computed {
		operands := operandsOf(f.Info, call)[formatIndex(f.Info, call)+1:]
		f.possible = append(f.possible, f.namesIn(allNames, operands...)...)
		for i, t := range operands {
			at := site{subject: "depending on the format, " + types.ExprString(call.Fun), operand: f.wrappable(call, i, verbs)}
			for _, v := range verbs {
				f.apply(call, at, v, t)
			}
		}
	}
}

// verbsOutsideFormats returns one verb of each kind from the strings that are not plainly formats.
func (f *finder) verbsOutsideFormats() (verbs []verb) {
	for _, d := range f.Decls {
		d.Inspect(func(n ast.Node) bool {
			if local, ok := n.(*ast.GenDecl); d.IsConst() || ok && local.Tok == token.CONST {
				return false // a constant counts where it is used
			}
			e, _ := n.(ast.Expr)
			text, ok := constantString(f.Info, e)
			if ok && !f.isFormat[e] {
				found, _ := parseFormat(text)
				for _, v := range found {
					// Text such as "50% of" is no format.
					if !strings.Contains(v.text, " ") && !slices.ContainsFunc(verbs, func(w verb) bool { return w.letter == v.letter && w.shows(nil) == v.shows(nil) }) {
						verbs = append(verbs, v)
					}
				}
			}
			return !ok
		})
	}
	return verbs
}

func constantString(info *types.Info, e ast.Expr) (string, bool) {
	if value := info.Types[e].Value; value != nil && value.Kind() == constant.String {
		return constant.StringVal(value), true
	}
	return "", false
}
