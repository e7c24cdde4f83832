package build

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
)

// branchTarget is an enclosing loop or switch.
type branchTarget struct {
	name   *types.Label
	label  *ir.Label
	isLoop bool
	yield  *yieldLoop
}

// label returns the target of a goto.
func (b *builder) label(label *types.Label) *ir.Label {
	if b.labels[label] == nil {
		b.labels[label] = &ir.Label{Name: label.Name()}
	}
	return b.labels[label]
}

// within writes the inside of a statement that break can leave, and returns its label.
func (b *builder) within(target branchTarget, write func()) *ir.Label {
	target.label = &ir.Label{}
	if target.name != nil {
		target.label.Name = target.name.Name()
	}
	b.targets = append(b.targets, &target)
	write()
	b.targets = b.targets[:len(b.targets)-1]
	return target.label
}

func (b *builder) branch(s *ast.BranchStmt) {
	name, _ := b.Package.Info.Uses[s.Label].(*types.Label)
	yield := b.innermostYield()
	again := func() { b.branch(s) }
	switch {
	case s.Tok == token.FALLTHROUGH:
		return // the clause says so
	case s.Tok == token.GOTO && yield != nil && (name.Pos() < yield.block.Pos() || name.Pos() > yield.block.End()):
		b.exit(yield, again)
		return
	case s.Tok == token.GOTO:
		b.emit(&ir.Stmt{Kind: ir.Goto, Label: b.label(name)})
		return
	}
	for _, target := range slices.Backward(b.targets) {
		if (target.isLoop || s.Tok == token.BREAK) && (name == nil || name == target.name) {
			b.jump(target, s.Tok)
			return
		}
		if target.yield != nil {
			b.exit(yield, again)
			return
		}
	}
}

func (b *builder) jump(target *branchTarget, keyword token.Token) {
	switch {
	case target.yield != nil && keyword == token.CONTINUE:
		b.yieldReturn(target.yield, 0)
	case target.yield != nil:
		b.exit(target.yield, func() {})
	case keyword == token.CONTINUE:
		b.emit(&ir.Stmt{Kind: ir.Continue, Label: target.label})
	default:
		b.emit(&ir.Stmt{Kind: ir.Break, Label: target.label})
	}
}
