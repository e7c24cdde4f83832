package emit

import (
	"fmt"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/oigo-cp/oigo/bundler/cpp/internal/escape"
	"github.com/oigo-cp/oigo/bundler/cpp/internal/link"
	"github.com/oigo-cp/oigo/bundler/cpp/internal/mono"
	"github.com/oigo-cp/oigo/bundler/cpp/internal/source"
)

// Options are what the translation needs besides the program.
type Options struct {
	Runtime     *link.Runtime
	MemoryLimit int64
	Trace       bool
	// TypeNames and FieldNames give what fmt prints for names that bundling changed.
	TypeNames, FieldNames map[string]string
}

// Result is the translated program.
type Result struct {
	link.Program
	// PunsTypes is set when memory is read as two types, which g++ must be told.
	PunsTypes bool
}

// Refusal is a construct with no translation. Pos is in the user's file.
type Refusal struct {
	Pos    token.Pos
	Reason string
}

func (r *Refusal) Error() string { return r.Reason }

// generator is one pass over the program.
type generator struct {
	Options
	program  *mono.Program
	analysis *escape.Analysis
	facts    *facts
	result   Result
	names    *namer
	types    typeTable
	funcs    map[*mono.Func]string
	helpers  map[string]string
	globals  globalTable
	// queue holds functions to translate. Helpers that switch on types wait in
	// lastQueue, so that they see as many facts as possible.
	queue, lastQueue []job
	// blame is the user's code that led to what is being translated, and via the library function it called.
	blame token.Pos
	via   *mono.Func
}

type job struct {
	blame token.Pos
	via   *mono.Func
	run   func()
}

// Translate returns the C++ for program, or a *Refusal.
func Translate(program *source.Program, options Options) (result *Result, err error) {
	instances, analysis, known := mono.New(program), escape.New(), newFacts()
	var g *generator
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *Refusal:
			err = cause
		default:
			err = &Refusal{g.blame, fmt.Sprintf("oigo cannot translate this to C++ (internal error: %v)", cause)}
		}
	}()
	for known.grew {
		known.grew = false
		g = &generator{
			Options: options, program: instances, analysis: analysis, facts: known,
			names: newNamer(options.Runtime, program.Main.Types), funcs: map[*mono.Func]string{}, helpers: map[string]string{},
			types:   typeTable{spellings: new(typeutil.Map), structs: map[string][]*record{}},
			globals: globalTable{names: map[*types.Var]string{}, setters: map[*types.Initializer]string{}},
			blame:   program.Main.Files[0].Name.Pos(),
		}
		g.entry()
	}
	return &g.result, nil
}

func (g *generator) later(run func())  { g.queue = append(g.queue, job{g.blame, g.via, run}) }
func (g *generator) lastly(run func()) { g.lastQueue = append(g.lastQueue, job{g.blame, g.via, run}) }

func (g *generator) drain() {
	for len(g.queue)+len(g.lastQueue) > 0 {
		queue := &g.queue
		if len(g.queue) == 0 {
			queue = &g.lastQueue
		}
		next := (*queue)[0]
		*queue, g.blame, g.via = (*queue)[1:], next.blame, next.via
		next.run()
	}
}

// refuse ends the translation, at the user's code that is to blame.
func (g *generator) refuse(reason string) {
	if g.via != nil {
		reason = g.via.Object.FullName() + " cannot be translated: in it, " + reason
	}
	panic(&Refusal{g.blame, reason})
}

// helper returns the name of the generated function known by key, and defines it on first use.
// The signature has %s where the name goes.
func (g *generator) helper(key, wish, signature string, body func() string) string {
	if g.helpers[key] == "" {
		name := g.names.global(wish)
		g.helpers[key] = name
		g.lastly(func() { g.define(name, fmt.Sprintf(signature, name), body(), false) })
	}
	return g.helpers[key]
}

func (g *generator) define(name, prototype, body string, isUsers bool) {
	if isUsers && slices.Contains(slices.Collect(link.Names(body)), name) {
		prototype = "inline " + prototype // or its bounds and nil checks keep g++ from unrolling the recursion
	}
	code := prototype + " {\n" + body + "\n}"
	if isUsers {
		code = "\n" + indent(code)
		if g.Trace {
			code = "\n" + g.lineDirective(g.blame) + code + "\n#line 1 \"runtime.cpp\""
		}
	}
	g.result.Functions = append(g.result.Functions, link.Definition{Name: name, Prototype: prototype, Code: code, IsUsers: isUsers})
}

func (g *generator) lineDirective(pos token.Pos) string {
	position := g.program.Fset.Position(pos)
	return fmt.Sprintf("#line %d %s", position.Line, strings.TrimSuffix(stringCode(position.Filename).text, "_s"))
}

func (g *generator) isUsers(obj types.Object) bool { return obj.Pkg() == g.program.Main.Types }
