// Package cxx prints an optimised program as C++ for people to read.
//
// By now the ir is C++ in all but spelling, so there is one printer and no second tree.
// It prints twice. The first time only shows which names, types and parts of the runtime
// each function needs; names are then chosen, the user's first.
package cxx

import (
	"fmt"
	"go/types"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/link"
	"github.com/oigo-cp/oigo/bundler/internal/fit"
)

// Options configure Print.
type Options struct {
	Runtime *link.Runtime
	// MemoryLimit, in bytes, is what the collector keeps the program under.
	MemoryLimit int64
	// Trace adds #line directives that name the user's Go lines.
	Trace bool
}

type printer struct {
	*ir.Program
	Options
	names
	typeTable
	// out is the text being written, and lineStart where its last line begins.
	out       []byte
	lineStart int
	depth     int
	// needs holds the names of the runtime that the program uses.
	needs map[string]bool
	// jumps holds the labels that a goto is needed for.
	jumps map[jump]bool
	parts []fit.Part
	body
	hasLoops, onlyDefersFlush bool
	// complementsWidened is set by ~T(x), whose comparisons g++ may take for mistakes.
	complementsWidened bool
	// comparesMaskInVain is set by a test like x&2 == 1, and alwaysRecurses by a function that may end only through os.Exit or a panic.
	comparesMaskInVain, alwaysRecurses bool
	// endsInComment is set when the last line has no room for a trailing comment.
	endsInComment bool
}

// Print returns the file for p, and its functions and variables.
func Print(p *ir.Program, options Options) (link.File, []fit.Part, error) {
	pr := &printer{Program: p, Options: options, needs: map[string]bool{}, jumps: map[jump]bool{}, onlyDefersFlush: onlyDefersFlush(p)}
	pr.initNames()
	if p.Features.TracesPanics {
		pr.runtime("printFrames") // a signal may call it
	}
	pr.initTypes()
	if err := pr.checkGlobals(); err != nil {
		return link.File{}, nil, err
	}
	pr.file(&link.Selection{})
	runtime := pr.selectRuntime()
	pr.chooseNames(runtime)
	pr.parts = nil
	return pr.file(runtime), pr.parts, nil
}

func (p *printer) selectRuntime() *link.Selection {
	var features []string
	for feature, holds := range map[string]bool{
		"RECOVERS": p.Features.Recovers, "COLLECTOR": p.Features.Collector, "TRACE": p.Trace,
		"FRAMES": p.Features.TracesPanics, "MESSAGES": p.Features.Recovers || p.Features.TracesPanics,
		"READER": p.Features.BufferedInput, "WRITER": p.Features.WriterSize > 0, "LOOPS": p.hasLoops, "POPCNT": p.mayUsePopcnt(),
	} {
		if holds {
			features = append(features, feature)
		}
	}
	return p.Runtime.Select(slices.Collect(maps.Keys(p.needs)), features, []string{"outputSize", "memoryLimit", "rootBytes"})
}

// section returns what write prints.
func (p *printer) section(write func()) string {
	out, lineStart := p.out, p.lineStart
	p.out, p.lineStart = nil, 0
	write()
	text := string(p.out)
	p.out, p.lineStart = out, lineStart
	return text
}

func (p *printer) file(runtime *link.Selection) link.File {
	users := slices.DeleteFunc(slices.Clone(p.Funcs), func(fn *ir.Func) bool { return !fn.IsUsers })
	slices.SortStableFunc(users, func(a, b *ir.Func) int { return int(a.Pos - b.Pos) })
	library := slices.DeleteFunc(slices.Clone(p.Funcs), func(fn *ir.Func) bool { return fn.IsUsers })

	declared := map[*ir.Func]bool{}
	usersCode, prototypes := p.functions(users, declared)
	early := p.usedGlobals(users)
	libraryCode, latePrototypes := p.functions(library, declared)
	usersData, libraryData, lateData := p.globals(early)
	marking := p.markGlobals()
	f := link.File{Outside: p.outside(runtime), Late: runtime.Late + p.exportedEntries(runtime)}
	constants := p.constants()
	forward, libraryTypes, usersTypes := p.typeDeclarations()

	f.Preamble, f.Includes = p.preamble(runtime), append(runtime.Includes, p.bridgeIncludes()...)
	f.Support = runtime.Early + forward + libraryTypes + p.externPrototypes()
	f.Users = paragraphs(p.comment(p.Header), constants, usersTypes, p.operators(), usersData, libraryData, prototypes, usersCode)
	f.Library = paragraphs(lateData, latePrototypes, libraryCode, marking)
	f.Late = p.settings(runtime) + f.Late
	return f
}

// paragraphs joins the texts that are not empty, with a blank line after each.
func paragraphs(texts ...string) (joined string) {
	for _, text := range texts {
		if text = strings.Trim(text, "\n"); text != "" {
			joined += text + "\n\n"
		}
	}
	return joined
}

// functions returns the definitions of funcs, and the prototypes of whatever they call before it is declared.
func (p *printer) functions(funcs []*ir.Func, declared map[*ir.Func]bool) (code, prototypes string) {
	var definitions, heads strings.Builder
	for _, fn := range funcs {
		if fn == p.Start && len(fn.Body) == 0 {
			continue
		}
		declared[fn] = true
		for e := range ir.AllExprs(fn.Body...) {
			if e.Op == ir.Call && !declared[e.Func] {
				declared[e.Func] = true
				heads.WriteString(p.section(func() { p.prototype(e.Func) }))
			}
		}
		text := p.section(func() { p.function(fn) })
		definitions.WriteString(text + "\n")
		p.parts = append(p.parts, fit.Part{Name: p.funcName(fn), Size: len(text)})
	}
	return definitions.String(), heads.String()
}

const (
	// lineWidth is where a long expression is broken, if it can be.
	lineWidth = 100
	tabWidth  = 4
)

func (p *printer) write(texts ...string) {
	for _, text := range texts {
		p.out = append(p.out, text...)
	}
}

func (p *printer) endLine() {
	p.out = append(p.out, '\n')
	p.lineStart = len(p.out)
}

// startLine indents, after a directive that names the Go line if one is wanted: g++ would count on from the last.
func (p *printer) startLine() {
	if position := p.Fset.Position(p.pos); p.Trace && position.IsValid() {
		p.write(fmt.Sprintf("#line %d %s", position.Line, quote(position.Filename)))
		p.endLine()
	}
	p.write(strings.Repeat("\t", p.depth))
}

func (p *printer) line(texts ...string) {
	p.startLine()
	p.write(texts...)
	p.endLine()
}

// space writes a blank, or breaks the line if it is full.
func (p *printer) space() {
	if len(p.out)-p.lineStart+(tabWidth-1)*p.depth < lineWidth {
		p.write(" ")
		return
	}
	p.endLine()
	p.startLine()
	p.write("\t")
}

// commentText makes the text of a comment safe: a backslash at its end would swallow the next line.
func commentText(text string) string {
	text = strings.TrimRight(strings.Map(func(r rune) rune {
		if r != '\t' && !strconv.IsPrint(r) {
			return ' '
		}
		return r
	}, text), " \t")
	if strings.HasSuffix(text, "\\") || strings.HasSuffix(text, "??/") {
		return text + " ."
	}
	return text
}

func (p *printer) comment(lines []string) (text string) {
	for _, line := range lines {
		text += strings.Repeat("\t", p.depth) + commentText("//"+line) + "\n"
	}
	return text
}

func (p *printer) isUsers(obj types.Object) bool { return obj != nil && obj.Pkg() == p.Users }
