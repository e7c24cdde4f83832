package opt

import (
	"go/types"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/build"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// The runtime has one buffer for standard input and one for standard output. Reads and
// prints of known types go straight to them, as long as the program treats os.Stdin and
// os.Stdout as constants. If it wraps one in a single bufio.Reader or bufio.Writer, the runtime's
// buffer stands in for that one too. Standard input must then be touched in no other way, and
// what is printed past the writer is not buffered, as in Go.
//
// Each is assumed, checked on what the program then reaches, and given up if it fails.

type assumptions struct {
	areConstant, plainReader, plainWriter bool
	// printsPastWriter is set when the plain writer and os.Stdout are both printed to.
	printsPastWriter bool
}

// streams holds the assumptions of one attempt, and what was built on them.
type streams struct {
	assumptions

	// raw holds the reads and prints on os.Stdin and os.Stdout themselves, and
	// opens the calls that made the reader or the writer, with the writer's size.
	raw   map[*ir.Expr]bool
	opens map[*ir.Expr]int64
}

const (
	stdin, stdout, stderr = "Stdin", "Stdout", "Stderr"
	// defaultWriterSize is bufio's.
	defaultWriterSize = 4096
	// largestWriterSize bounds the buffer that is a global array.
	largestWriterSize = 1 << 30
)

func reachWithBestStreams(newSource func() *build.Program) (*ir.Program, error) {
	assumed := assumptions{areConstant: true, plainReader: true, plainWriter: true}
	for {
		attempt := streams{assumed, map[*ir.Expr]bool{}, map[*ir.Expr]int64{}}
		p, err := reach(newSource(), &attempt)
		if err != nil {
			return nil, err
		}
		relink(p)
		if attempt.check(p); attempt.assumptions == assumed {
			return p, nil
		}
		assumed = attempt.assumptions
	}
}

// of returns the name of the standard stream that e is, or "".
func (s *streams) of(e *ir.Expr) string {
	if s.areConstant && e.Op == ir.Ref {
		return streamName(e.Var)
	}
	return ""
}

func streamName(v *ir.Var) string {
	if v != nil && v.Object != nil && v.Object.Pkg().Path() == "os" && strings.HasPrefix(v.Name, "Std") {
		return v.Name
	}
	return ""
}

// bufioType returns "Reader" or "Writer" for a pointer to one of bufio's, and else "".
func bufioType(t types.Type) string {
	if pointer, ok := t.(*types.Pointer); ok {
		if named, ok := types.Unalias(pointer.Elem()).(*types.Named); ok && named.Obj().Pkg() != nil && named.Obj().Pkg().Path() == "bufio" &&
			(named.Obj().Name() == "Reader" || named.Obj().Name() == "Writer") {
			return named.Obj().Name()
		}
	}
	return ""
}

func (s *streams) isPlain(t types.Type) bool {
	return bufioType(t) == "Reader" && s.plainReader || bufioType(t) == "Writer" && s.plainWriter
}

// redirect turns a call of package bufio into one of the stand-in's function "plain" + its name, and reports whether it did.
func (s *streams) redirect(source *build.Program, e *ir.Expr) bool {
	if packageOf(e.Func) != "bufio" || len(e.Args) == 0 {
		return false
	}
	if name := e.Func.Object.Name(); strings.HasPrefix(name, "New") && e.Type != nil && s.isPlain(e.Type) {
		wanted, size, isKnown := map[string]string{"Reader": stdin, "Writer": stdout}[bufioType(e.Type)], int64(defaultWriterSize), true
		if len(e.Args) > 1 {
			size, isKnown = e.Args[1].Integer()
		}
		if !isKnown || size < utf8.UTFMax || size > largestWriterSize || e.Args[0].Op != ir.Box || s.of(e.Args[0].Args[0]) != wanted {
			return false
		}
		e.Replace(source.Library("bufio", "plain"+bufioType(e.Type)).Call())
		s.opens[e] = size
		return true
	}
	name := e.Func.Object.Name()
	name = "plain" + strings.ToUpper(name[:1]) + name[1:]
	if !s.isPlain(e.Args[0].Type) || source.Import("bufio").Types.Scope().Lookup(name) == nil {
		return false
	}
	e.Replace(source.Library("bufio", name).Call(append([]*ir.Expr{ir.NotNil.Of(e.Args[0].Type, e.Args[0])}, e.Args[1:]...)...))
	return true
}

// check gives up the assumptions that p breaks, and sets the features that follow from the others.
func (s *streams) check(p *ir.Program) {
	breaks := map[string]bool{}
	for _, v := range p.Globals {
		if name := streamName(v); name != "" {
			breaks[name] = name == stdin
			s.areConstant = s.areConstant && v.Stores == 1 && !v.IsAddressed // its initialiser is one
		}
	}
	streamOf := map[string]string{"Reader": stdin, "Writer": stdout}
	opened, printsRaw, fillsWriter := map[string]bool{}, false, false
	scansLines, unreads := false, false
	eachSite(p, func(e *ir.Expr, where site) {
		scansLines = scansLines || e.Is(ir.Scanln) || e.Is(ir.Scanf)
		unreads = unreads || e.Op == ir.Call && where.fn.IsUsers && packageOf(e.Func) == "bufio" && strings.HasPrefix(e.Func.Name, "plainUnread")
		switch {
		case s.raw[e] && e.Is(ir.Print):
			printsRaw = true
		case s.raw[e]:
			breaks[stdin] = true
		case e.Is(ir.Print), e.Is(ir.Write), e.Is(ir.WriteByte):
			fillsWriter = true
		}
		if e.Op != ir.Call {
			return
		}
		if size, opens := s.opens[e]; opens {
			stream := streamOf[bufioType(e.Type)]
			breaks[stream], opened[stream] = breaks[stream] || opened[stream] || where.times > 1, true
			if stream == stdout {
				p.Features.WriterSize = size
			}
		}
	})
	// The runtime's scans do not remember the last rune that they consume.
	usesOwn := map[string]bool{stdin: scansLines && unreads}
	for _, fn := range p.Funcs {
		switch {
		case packageOf(fn) == "os" && fn.Object.Name() == "Close":
			s.areConstant = false
		case packageOf(fn) == "bufio" && !strings.HasPrefix(fn.Object.Name(), "plain"):
			signature := fn.Object.Signature()
			for _, v := range slices.Concat([]*types.Var{signature.Recv()}, ir.Parts(signature.Params()), ir.Parts(signature.Results())) {
				if v != nil {
					usesOwn[streamOf[bufioType(v.Type())]] = true
				}
			}
		}
	}
	holds := func(stream string) bool {
		return s.areConstant && !usesOwn[stream] && (!opened[stream] || !breaks[stream])
	}
	s.plainReader, s.plainWriter = s.plainReader && holds(stdin), s.plainWriter && holds(stdout)
	s.printsPastWriter = s.plainWriter && fillsWriter && (printsRaw || s.printsPastWriter)
	if p.Features.BufferedInput = opened[stdin]; !fillsWriter {
		p.Features.WriterSize = 0
	}
}
