package ir

import (
	"go/token"
	"go/types"
)

// Program is what the optimiser hands to the printer.
type Program struct {
	Fset *token.FileSet
	// Users is the package of the user's own code.
	Users *types.Package
	// Start initialises the packages. Main is nil in a library task, whose Exports the judge calls.
	Start, Main *Func
	Exports     []*Func
	// Equal and Hash serve interfaces inside structs, arrays and map keys. They are nil if there are none.
	Equal, Hash *Func
	// Report ends the program for a panic that was not recovered. It is nil unless the program Recovers.
	Report *Func
	// StandAside lets other goroutines run while one waits for input. It is nil unless there are both.
	StandAside *Func
	// Poll is kept, in a program with goroutines, until the calls of it have been added.
	Poll *Func
	// Funcs holds the functions that are not lambdas, callees before callers.
	Funcs   []*Func
	Globals []*Var
	// Header is the comment that opens the user's file. Docs holds those of its types and fields, by where they are declared.
	Header   []string
	Docs     map[token.Pos][]string
	Features Features
}

// Features are the properties of a whole program that decide what its runtime holds.
type Features struct {
	Recovers  bool
	Collector bool
	// TracesPanics is set when a panic is to give Go's whole message and the user's calls.
	TracesPanics bool
	// Goroutines is set when it has a go statement, and Timers when it also waits for a time.
	Goroutines, Timers bool
	// DeepStack is set when the program may need more stack than a process starts with.
	DeepStack bool
	// PunsTypes is set when memory is read as two types, which g++ must be told.
	PunsTypes bool
	// AliasesMemory is set when the user's code does that through package unsafe, so that even a string may change.
	AliasesMemory bool
	// BufferedInput is set when standard input is read through a bufio.Reader that the runtime stands in for.
	BufferedInput bool
	// WriterSize is the size of such a bufio.Writer, or 0.
	WriterSize int64
}

// Roots returns the functions that the runtime or the judge calls.
func (p *Program) Roots() (roots []*Func) {
	for _, fn := range append([]*Func{p.Start, p.Main, p.Equal, p.Hash, p.Report, p.StandAside, p.Poll}, p.Exports...) {
		if fn != nil {
			roots = append(roots, fn)
		}
	}
	return roots
}

// Func is a function, an instance of a generic one, or a function literal.
type Func struct {
	Name string
	// GoName is what Go's traces call one of the user's functions or literals.
	GoName string
	// Object is the declaration that it comes from, if any.
	Object *types.Func
	Pos    token.Pos
	Doc    []string
	Params []*Var
	// Result is nil, a type, or a tuple.
	Result types.Type
	Body   []*Stmt

	IsUsers bool
	// IsWrapper marks a function that only passes a call on, and that recover does not count.
	IsWrapper bool
	// IsTable marks a lambda that builds a large literal, which g++ must not optimise.
	IsTable bool
	// Operands limits what its empty interfaces may hold.
	Operands Operands
	// ByType, if set, defines the body by the dynamic type of the first parameter.
	ByType *ByType
	// Bridge, if set, is the C++ declaration of a library task's function. An extern one has no body.
	Bridge *Bridge

	// Captures are the variables that a lambda takes from outside. Survey sets them.
	Captures []*Var
	// HasGoto is set by Survey.
	HasGoto bool
}

// Operands names a set of the types that reach fmt.
type Operands uint8

// The sets. With AnyOperand, every boxed type counts.
const (
	AnyOperand Operands = iota
	Printed
	Scanned
)

// ByType is a function body with a case for each type that the program boxes.
type ByType struct {
	// Case returns the statements for the unboxed value, or none to leave it to the function's Body.
	Case func(value func() *Expr) []*Stmt
}

// Var is a variable, a parameter, or a named constant.
type Var struct {
	// Name is empty for a temporary.
	Name string
	Type types.Type
	Doc  []string

	IsGlobal bool
	// Object is the declaration of a global or a constant.
	Object types.Object
	// Init is the data that a global starts with, or a constant's value.
	Init *Expr

	// IsReadOnly marks a global that is only ever read, through a slice.
	IsReadOnly bool
	// IsReference marks a pointer that never changes and is shown as the variable it points to.
	IsReference bool
	// IsDirect marks a func variable or parameter that is the C++ lambda itself.
	IsDirect bool

	Usage
}

// Temp returns a new temporary.
func Temp(t types.Type) *Var { return &Var{Type: types.Default(t)} }

// Refusal is a construct with no translation. Pos is in the user's file.
type Refusal struct {
	Pos    token.Pos
	Reason string
}

func (r *Refusal) Error() string { return r.Reason }
