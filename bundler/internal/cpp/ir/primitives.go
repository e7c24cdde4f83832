package ir

import "go/types"

// Primitive is a function of the C++ runtime, with what the passes must know about it.
type Primitive struct {
	Name    string
	Effects Effect
	// Roles has one entry for each argument; the last is repeated.
	Roles []Role
}

// Effect is a set of things that evaluating an expression may do.
type Effect uint8

// The effects.
const (
	// Reads: its value depends on memory that a call could change.
	Reads Effect = 1 << iota
	Panics
	// Writes: it changes memory or variables that outlive it.
	Writes
	// Acts: it reads input, writes output or the like.
	Acts
	// Allocates: it takes memory from the heap, which nobody can notice.
	Allocates
	NeverReturns
	// Switches: other goroutines may run, and change whatever is not stable.
	Switches
)

// Role is a set of things that a primitive does with an argument. With none, it only looks at it.
type Role uint8

// The roles.
const (
	// Shared: the result refers to what the argument refers to.
	Shared Role = 1 << iota
	// Stored: the argument is kept in memory.
	Stored
	// Changed: what the argument refers to is written.
	Changed
	// Copied: what the argument refers to is copied to other memory.
	Copied
	// Number: an integer that C++ may convert to int.
	Number
	// Place: an address that C++ takes as a reference.
	Place
)

func primitive(name string, effects Effect, roles ...Role) *Primitive {
	return &Primitive{Name: name, Effects: effects, Roles: roles}
}

// Builtin returns a primitive for a C++ function that keeps and changes nothing.
func Builtin(name string) *Primitive { return primitive(name, Reads) }

// Role returns the role of argument i.
func (p *Primitive) Role(i int) Role {
	if len(p.Roles) == 0 {
		return 0
	}
	return p.Roles[min(i, len(p.Roles)-1)]
}

// Of applies p, for a result of type t.
func (p *Primitive) Of(t types.Type, args ...*Expr) *Expr {
	return &Expr{Op: Native, Type: t, Primitive: p, Args: args}
}

// Slices.
var (
	Length    = primitive("len", 0)
	Capacity  = primitive("cap", 0)
	Make      = primitive("make", Panics|Allocates, Number)
	View      = primitive("sliceOf", 0, Shared) // of a pointer to an array, which is not nil
	Slice     = primitive("slice", Panics, Shared, Number)
	SliceFrom = primitive("sliceFrom", Panics, Shared, Number)
	Slice3    = primitive("slice3", Panics, Shared, Number)
	AsArray   = primitive("asArray", Panics, Shared)
	Append    = primitive("append", Reads|Writes|Allocates, Shared|Changed|Copied, Stored)
	Extend    = primitive("extend", Reads|Writes|Allocates, Shared|Changed|Copied, Copied)
	Push      = primitive("push", Reads|Writes|Allocates, Place|Changed|Copied, Stored)
	// PushOwned is Push for a slice that is the only way to its array. The third argument is the array's owner.
	PushOwned = primitive("pushOwned", Reads|Writes, Place|Changed|Copied, Stored, Place|Changed)
	// PushAlone is Push for such a slice that starts where its array does, and Drop makes one nil.
	PushAlone = primitive("pushAlone", Reads|Writes, Place|Changed|Copied, Stored)
	// PushFresh is Push for one that is shared only later.
	PushFresh = primitive("pushFresh", Reads|Writes, Place|Changed|Copied, Stored)
	Drop      = primitive("drop", Writes, Place|Changed)
	Copy      = primitive("copy", Reads|Writes, Changed, Copied)
	Clear     = primitive("clear", Writes, Changed)
	Swap      = primitive("swap", Reads|Writes, Place|Changed|Copied)
	// CheckIndex panics unless an index is below a length.
	CheckIndex = primitive("checked", Panics, Number)
	// LimitCapacity lowers a capacity that make would accept to the second argument.
	LimitCapacity = primitive("limitCapacity", 0, Number)
	// Own returns the owner of what was just allocated.
	Own     = primitive("own", Acts)
	OwnRows = primitive("ownRows", Acts)
	// Covers reports whether a range of indexes, or just one, is below a length.
	Covers = primitive("inRange", 0, Number)
)

// Strings.
var (
	Concat = primitive("concat", Allocates, Shared)
	// AppendText is s + t where s may be the last result. The first argument is the buffer that results are cut from.
	AppendText = primitive("appendText", Allocates, Place|Changed, Shared)
	// AppendRune is AppendText for s + string(r).
	AppendRune    = primitive("appendRune", Allocates, Place|Changed, Shared, Number)
	Compare       = primitive("compare", 0)
	BytesToString = primitive("toString", Reads|Allocates)
	ViewString    = primitive("asString", Reads, Shared)
	RunesToString = primitive("runesToString", Reads|Allocates)
	RuneToString  = primitive("runeToString", Allocates, Number)
	StringToBytes = primitive("toBytes", Allocates)
	StringToRunes = primitive("toRunes", Allocates)
	NextRune      = primitive("nextRune", Reads|Writes, 0, Place|Changed)
)

// Maps. Looking up an interface that cannot be hashed panics.
var (
	MakeMap   = primitive("makeMap", Allocates)
	MapOf     = primitive("mapOf", Allocates, Copied) // from a slice of tuples
	MapLength = primitive("mapLen", Reads)
	MapGet    = primitive("get", Reads|Panics)
	MapFind   = primitive("find", Reads|Panics, Shared, 0)
	MapSlot   = primitive("slot", Reads|Writes|Panics|Allocates, Shared|Changed, Stored)
	MapDelete = primitive("erase", Reads|Writes|Panics, Changed, 0)
	MapClear  = primitive("clearMap", Writes, Changed)
)

// Numbers.
var (
	Min, Max           = primitive("min", 0), primitive("max", 0)
	MinFloat, MaxFloat = primitive("minFloat", 0), primitive("maxFloat", 0)
	MinText, MaxText   = primitive("minText", 0, Shared), primitive("maxText", 0, Shared)
	ToInt64, ToUint64  = primitive("toInt64", 0), primitive("toUint64", 0)
	ToInt32            = primitive("toInt32", 0)
	Real, Imag         = primitive("real", 0), primitive("imag", 0)
	Complex            = primitive("makeComplex", 0)
	DivideComplex      = primitive("divideComplex", 0)
)

// Interfaces, and the unsafe operations of the standard library.
var (
	TypeID      = primitive("typeOf", 0)
	Word        = primitive("wordOf", 0, Changed) // an address that is looked at must stay distinct
	Hash        = primitive("hash", Panics, Number, Changed)
	Reinterpret = primitive("reinterpret", 0, Stored)
	Data        = primitive("dataOf", 0, Shared)
	FromData    = primitive("fromData", 0, Shared, Number)
	NotNil      = primitive("notNil", Panics, Shared)
	// Alias marks, until reach has seen it, a value that the user's code has made with package unsafe.
	Alias = primitive("alias", 0, Shared)
)

// Panics and deferred calls.
var (
	Panic = primitive("raise", Panics|Acts|NeverReturns, Stored)
	// Fail raises a run-time error with a constant text.
	Fail = primitive("fail", Panics|NeverReturns)
	// Crash ends a program that cannot recover with a panic's text, after the deferred calls.
	Crash = primitive("crash", Panics|NeverReturns)
	// Claim takes the panic that a deferred call may recover, so that no callee can.
	Claim   = primitive("claimPanic", Acts)
	Recover = primitive("recover", Acts)
	DeferIn = primitive("deferIn", Acts|Allocates, 0, Stored)
	// Resume and EndLoop check the state of a loop over a function.
	Resume  = primitive("resumeLoop", Panics|Reads|Writes, Place|Changed)
	EndLoop = primitive("endLoop", Panics|Reads|Writes, Place|Changed)
)

// The system.
var (
	Exit    = primitive("exit", Acts|NeverReturns, Number)
	Now     = primitive("now", Acts)
	Args    = primitive("arguments", Acts|Allocates)
	Collect = primitive("collect", Acts)
	// MakeRoom collects before a recursion, which may want the garbage's address space.
	MakeRoom = primitive("makeRoom", Acts)

	Environment = primitive("environment", Acts|Allocates)
	HeapFigure  = primitive("heapFigure", Acts, Number)

	OpenFile     = primitive("openFile", Acts|Reads, 0, Number)
	ReadFile     = primitive("readFile", Acts|Writes, Number, Changed)
	WriteFile    = primitive("writeFile", Acts|Reads, Number, 0)
	SeekFile     = primitive("seekFile", Acts, Number)
	CloseFile    = primitive("closeFile", Acts, Number)
	DescribeFile = primitive("describeFile", Acts|Reads|Writes, Number, 0, Changed)
	RemoveFile   = primitive("removeFile", Acts|Reads)
	MakeFolder   = primitive("makeFolder", Acts|Reads, 0, Number)

	Read       = primitive("readInput", Acts|Writes, Changed)
	ReadAhead  = primitive("readAhead", Acts, Number)
	Skip       = primitive("skipInput", Acts, Number)
	InputMark  = primitive("inputMark", Reads)
	Write      = primitive("writeOutput", Acts|Reads)
	WriteByte  = primitive("writeByte", Acts)
	OutputRoom = primitive("outputRoom", Acts)
	WriteErr   = primitive("writeError", Acts|Reads)
	Flush      = primitive("flush", Acts)
	// These are for os.Stdout itself, also where the buffer is a bufio.Writer's.
	WriteStdout = primitive("writeStdout", Acts|Reads)
	FlushStdout = primitive("flushStdout", Acts)

	Scan   = primitive("scan", Acts|Writes, Changed)
	Scanln = primitive("scanln", Acts|Writes, Changed)
	Scanf  = primitive("scanf", Acts|Writes, Changed)
	// Print takes integers, strings, bools, and the forms below.
	Print       = primitive("print", Acts|Reads)
	PrintRune   = primitive("Rune", 0)
	PrintFixed  = primitive("Fixed", 0, 0, Number)
	PrintPadded = primitive("Padded", 0, Number)
)
