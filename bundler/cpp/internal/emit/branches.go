package emit

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// branchTarget is an enclosing loop or switch.
type branchTarget struct {
	label  *types.Label
	isLoop bool
	// native is set when it is a C++ loop or switch, which break can leave.
	native bool
	// The labels are made when a branch cannot use the C++ keyword.
	breakLabel, continueLabel string
	yield                     *yieldLoop
}

func (b *body) newLabel(wish string) string {
	name := b.names.pick(wish, func(name string) bool { return b.labelNames[name] })
	b.labelNames[name] = true
	return name
}

func (b *body) label(label *types.Label) string {
	if b.labels[label] == "" {
		b.labels[label] = b.newLabel(label.Name())
	}
	return b.labels[label]
}

// within writes a statement that target stands for.
func (b *body) within(target *branchTarget, write func()) {
	b.targets = append(b.targets, target)
	write()
	b.targets = b.targets[:len(b.targets)-1]
	if target.breakLabel != "" {
		b.line(target.breakLabel + ":;")
	}
}

// loop writes a C++ loop whose body starts with what begin writes.
func (b *body) loop(head string, label *types.Label, begin func(), block *ast.BlockStmt) {
	target := &branchTarget{label: label, isLoop: true, native: true}
	b.within(target, func() {
		b.line(head + " {")
		lines := b.nested(func() {
			begin()
			b.statements(block.List)
		})
		if target.continueLabel != "" {
			lines = slices.Concat([]string{"{"}, lines, []string{"}", target.continueLabel + ":;"})
		}
		b.lines = append(append(b.lines, lines...), "}")
	})
}

func (b *body) branch(s *ast.BranchStmt) {
	label, _ := b.Package.Info.Uses[s.Label].(*types.Label)
	yield := b.innermostYield()
	again := func() { b.branch(s) }
	switch {
	case s.Tok == token.FALLTHROUGH:
		return // the clause gets no break
	case s.Tok == token.GOTO && yield != nil && (label.Pos() < yield.block.Pos() || label.Pos() > yield.block.End()):
		b.exit(yield, again)
		return
	case s.Tok == token.GOTO:
		b.line("goto " + b.label(label) + ";")
		return
	}
	innermost := true
	for _, target := range slices.Backward(b.targets) {
		applies := target.isLoop || s.Tok == token.BREAK
		switch {
		case applies && (label == nil || label == target.label):
			b.jump(target, s.Tok, innermost)
			return
		case target.yield != nil:
			b.exit(yield, again)
			return
		}
		innermost = innermost && (!applies || !target.native)
	}
}

func (b *body) jump(target *branchTarget, keyword token.Token, innermost bool) {
	label := &target.breakLabel
	if keyword == token.CONTINUE {
		label = &target.continueLabel
	}
	switch {
	case target.yield != nil && keyword == token.CONTINUE:
		b.line(target.yield.next())
	case target.yield != nil:
		b.exit(target.yield, func() {})
	case innermost && target.native:
		b.line(keyword.String() + ";")
	default:
		if *label == "" {
			*label = b.newLabel(map[token.Token]string{token.BREAK: "done", token.CONTINUE: "next"}[keyword])
		}
		b.line("goto " + *label + ";")
	}
}
