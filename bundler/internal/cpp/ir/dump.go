package ir

import (
	"fmt"
	"go/token"
	"go/types"
	"strings"
)

var opNames = [...]string{
	"const", "zero", "ref", "field", "deref", "index", "addr", "unary", "binary", "and", "or", "cond", "isNil", "convert", "composite",
	"new", "box", "unbox", "typeIs", "assert", "call", "callMethod", "callValue", "lambda", "native", "seq", "fact", "unsupported",
}

func (op Op) String() string { return opNames[op] }

// Dump returns fn in a form like Go's, for tests and debugging. A check that may fail is shown by "!".
func (fn *Func) Dump() string {
	d := newDumper()
	d.function(fn)
	return d.String() + "\n"
}

// Dump returns the statements as Func.Dump shows them.
func Dump(list ...*Stmt) string {
	d := newDumper()
	d.block(list)
	return d.String()
}

// Key returns a text that two expressions share exactly when they are alike and use the same variables.
func (e *Expr) Key() string {
	d := dumper{byIdentity: true}
	d.expr(e)
	return d.String()
}

type dumper struct {
	strings.Builder
	byIdentity bool
	temps      map[*Var]int
	labels     map[*Label]int
	depth      int
}

func newDumper() *dumper { return &dumper{temps: map[*Var]int{}, labels: map[*Label]int{}} }

func (d *dumper) printf(format string, args ...any) { fmt.Fprintf(d, format, args...) }

func typeText(t types.Type) string {
	return types.TypeString(t, func(pkg *types.Package) string { return strings.TrimPrefix(pkg.Name(), "main") })
}

func (d *dumper) name(v *Var) string {
	switch {
	case d.byIdentity:
		return fmt.Sprintf("%p", v)
	case v.Name != "":
		return v.Name
	case d.temps[v] == 0:
		d.temps[v] = len(d.temps) + 1
	}
	return fmt.Sprint("t", d.temps[v])
}

func (d *dumper) label(label *Label) string {
	if d.byIdentity {
		return fmt.Sprintf("%p", label)
	}
	if d.labels[label] == 0 {
		d.labels[label] = len(d.labels) + 1
	}
	return fmt.Sprint("L", d.labels[label])
}

func (d *dumper) function(fn *Func) {
	var params []string
	for _, param := range fn.Params {
		text := d.name(param) + " " + typeText(param.Type)
		if param.IsDirect {
			text = "direct " + text
		}
		params = append(params, text)
	}
	d.printf("func %s(%s) ", fn.Name, strings.Join(params, ", "))
	if fn.Result != nil {
		d.printf("%s ", typeText(fn.Result))
	}
	d.block(fn.Body)
}

func (d *dumper) block(list []*Stmt) {
	d.WriteString("{")
	d.depth++
	for _, s := range list {
		if s.Kind != Comment {
			d.WriteString("\n" + strings.Repeat("\t", d.depth))
			d.stmt(s)
		}
	}
	d.depth--
	d.WriteString("\n" + strings.Repeat("\t", d.depth) + "}")
}

func (d *dumper) inline(list []*Stmt) {
	for i, s := range list {
		if i > 0 {
			d.WriteString(", ")
		}
		d.stmt(s)
	}
}

var keywords = map[Kind]string{
	If: "if ", Switch: "switch ", Break: "break ", Continue: "continue ", Goto: "goto ", Mark: "mark ", Return: "return ",
	Defer: "defer ", DeferScope: "deferScope ", Loop: "for ", Each: "for ",
}

func (d *dumper) stmt(s *Stmt) {
	d.WriteString(keywords[s.Kind])
	if s.Var != nil {
		d.WriteString(d.name(s.Var) + map[Kind]string{Declare: " := ", Each: " in "}[s.Kind])
	}
	if s.Kind == Loop {
		d.inline(s.Init)
		d.WriteString("; ")
	}
	if s.X != nil {
		d.expr(s.X)
	}
	switch s.Kind {
	case Assign:
		d.WriteString(" = ")
		d.expr(s.Y)
	case Update:
		d.printf(" %s= ", s.Token)
		d.expr(s.Y)
	case Break, Continue, Goto, Mark:
		d.WriteString(d.label(s.Label))
	case Switch:
		for _, c := range s.Cases {
			d.WriteString(" case")
			d.operands(c.Values)
			d.block(c.Body)
		}
	case Loop:
		d.WriteString("; ")
		d.inline(s.Post)
		fallthrough
	case If, Each, Defer, DeferScope:
		d.WriteString(" ")
		fallthrough
	case Block:
		d.block(s.Body)
	}
	if len(s.Else) > 0 {
		d.WriteString(" else ")
		d.block(s.Else)
	}
}

func (d *dumper) operands(args []*Expr) {
	d.WriteString("(")
	for i, arg := range args {
		if i > 0 {
			d.WriteString(", ")
		}
		d.expr(arg)
	}
	d.WriteString(")")
}

func (d *dumper) expr(e *Expr) {
	check := map[bool]string{true: "!"}[e.Checked]
	switch e.Op {
	case Const:
		d.WriteString(e.Value.ExactString())
	case Ref:
		d.WriteString(d.name(e.Var))
	case Field:
		d.expr(e.Args[0])
		if name := Parts(e.Args[0].Type)[e.Index].Name(); IsA[*types.Struct](e.Args[0].Type) {
			d.printf(".%s", name)
		} else {
			d.printf(".%d", e.Index)
		}
	case Index:
		d.expr(e.Args[0])
		d.WriteString("[")
		d.expr(e.Args[1])
		d.WriteString("]" + check)
	case Binary, And, Or:
		op := map[Op]token.Token{Binary: e.Token, And: token.LAND, Or: token.LOR}[e.Op]
		d.WriteString("(")
		d.expr(e.Args[0])
		d.printf(" %s%s ", op, check)
		d.expr(e.Args[1])
		d.WriteString(")")
	case Lambda:
		d.function(e.Func)
	case Seq:
		d.block(e.Body)
		d.operands(e.Args)
	default:
		d.WriteString(d.head(e) + check)
		d.operands(e.Args)
	}
}

func (d *dumper) head(e *Expr) string {
	switch e.Op {
	case Call:
		if d.byIdentity {
			return fmt.Sprintf("%p", e.Func)
		}
		return e.Func.Name
	case Native:
		return e.Primitive.Name
	case Unary:
		return e.Token.String()
	case CallMethod:
		return "callMethod " + e.Method.Name()
	case Convert, Composite, Unbox, Assert, Zero:
		return e.Op.String() + "<" + typeText(e.Type) + ">"
	}
	return e.Op.String()
}
