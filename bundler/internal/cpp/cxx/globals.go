package cxx

import (
	"cmp"
	"fmt"
	"go/types"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/link"
	"github.com/oigo-cp/oigo/bundler/internal/fit"
)

const (
	// largestGlobals is what the linker can address, less room for the code.
	largestGlobals = 1<<31 - 1<<25
	// staticOverhead is roughly what a static C++ program maps before it allocates: code, stack, the collector's tables.
	staticOverhead = 4 << 20
	// rawOutputSize is that of the buffer behind os.Stdout.
	rawOutputSize = 1 << 14
	// largestCopiedRoot bounds the globals that the collector scans a copy of.
	largestCopiedRoot = 64
)

func (p *printer) checkGlobals() error {
	total := int64(0)
	for _, v := range p.Globals {
		if total += ir.Footprint(v.Type); total > largestGlobals && v.Object != nil {
			return &ir.Refusal{Pos: v.Object.Pos(), Reason: "global variables of 2 GiB or more are not supported in C++"}
		}
	}
	return nil
}

// usedGlobals returns the globals that funcs need declared.
func (p *printer) usedGlobals(funcs []*ir.Func) map[*ir.Var]bool {
	used := map[*ir.Var]bool{}
	var visitor ir.Visitor
	visitor.Expr = func(e *ir.Expr) bool {
		if e.Op == ir.Ref && e.Var.IsGlobal && !used[e.Var] {
			if used[e.Var] = true; e.Var.Init != nil {
				visitor.Tree(e.Var.Init)
			}
		}
		return true
	}
	for _, fn := range funcs {
		visitor.List(fn.Body)
	}
	return used
}

// globals returns the definitions of the user's globals, of the others that are needed early, and of the rest.
func (p *printer) globals(early map[*ir.Var]bool) (users, support, late string) {
	var usersGlobals []*ir.Var
	var supportText, lateText strings.Builder
	for _, v := range p.Globals {
		switch {
		case p.isUsers(v.Object):
			usersGlobals = append(usersGlobals, v)
		case early[v]:
			supportText.WriteString(p.global(v))
		default:
			lateText.WriteString(p.global(v))
		}
	}
	var usersText strings.Builder
	for _, v := range inSourceOrder(usersGlobals) {
		usersText.WriteString(p.global(v))
	}
	return usersText.String(), supportText.String(), lateText.String()
}

func inSourceOrder(vars []*ir.Var) []*ir.Var {
	return slices.SortedStableFunc(slices.Values(vars), func(a, b *ir.Var) int { return int(a.Object.Pos() - b.Object.Pos()) })
}

func (p *printer) global(v *ir.Var) string {
	text := p.section(func() {
		p.body = body{}
		p.write(p.comment(v.Doc))
		if _, isConstant := v.Object.(*types.Const); isConstant {
			p.write("constexpr ")
		}
		if p.write(p.spell(v.Type)); v.IsReadOnly {
			p.write(" const")
		}
		if p.write(" ", p.globalName(v)); v.Init != nil && v.Init.Op != ir.Zero {
			p.write(" = ")
			p.value(v.Init)
		}
		p.write(";\n")
	})
	p.parts = append(p.parts, fit.Part{Name: p.globalName(v), Size: len(text)})
	return text
}

// constants returns the named constants that the file mentions.
func (p *printer) constants() (text string) {
	var constants []*ir.Var
	for v := range p.ofVar {
		if _, isConstant := v.Object.(*types.Const); isConstant {
			constants = append(constants, v)
		}
	}
	for _, v := range inSourceOrder(constants) {
		text += p.global(v)
	}
	return text
}

// markGlobals returns the function that shows the collector the globals with pointers. A small one is
// scanned as a copy: while its address is never taken, g++ can keep it in a register.
func (p *printer) markGlobals() string {
	if !p.Features.Collector {
		return ""
	}
	p.needs["collect"] = true
	text := "void markFrom(const void* start, " + p.runtime("usize") + " bytes);\n" +
		"template <class T> void markCopy(T value) { markFrom(&value, sizeof value); }\nvoid markGlobals() {\n"
	for _, v := range p.roots() {
		if name := p.globalName(v); ir.Footprint(v.Type) <= largestCopiedRoot {
			text += "\tmarkCopy(" + name + ");\n"
		} else {
			text += "\tmarkFrom(&" + name + ", sizeof " + name + ");\n"
		}
	}
	return strings.Replace(text+"}\n", "{\n}", "{}", 1)
}

func (p *printer) roots() []*ir.Var {
	return slices.DeleteFunc(slices.Clone(p.Globals), func(v *ir.Var) bool { return v.IsReadOnly || !ir.HasPointers(v.Type) })
}

// settings returns the constants that the runtime reads.
func (p *printer) settings(runtime *link.Selection) (text string) {
	footprint := func(vars []*ir.Var) (total int64) {
		for _, v := range vars {
			total += ir.Footprint(v.Type)
		}
		return total
	}
	if runtime.Names["outputSize"] {
		text += fmt.Sprintf("constexpr long outputSize = %d;\n", cmp.Or(p.Features.WriterSize, rawOutputSize))
	}
	if runtime.Names["memoryLimit"] {
		text += fmt.Sprintf("constexpr i64 memoryLimit = %d, rootBytes = %d;\n",
			max(p.MemoryLimit-p.MemoryLimit/32-staticOverhead-footprint(p.Globals)-p.Features.WriterSize, 0), footprint(p.roots()))
	}
	return text
}
