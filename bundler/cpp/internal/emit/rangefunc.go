package emit

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"
)

// yieldLoop is a loop over a function. Its body is a lambda, so a jump out of it
// records its number in state and returns false, and is repeated after the call.
//
// The state and the lambda are on the heap: an iterator that keeps yield and calls
// it after the loop gets Go's panic before anything that has died is touched.
type yieldLoop struct {
	block *ast.BlockStmt
	state string
	exits []func()
}

func (l *yieldLoop) next() string { return "return *" + l.state + " = 0, true;" }

func (b *body) innermostYield() *yieldLoop {
	for _, target := range slices.Backward(b.targets) {
		if target.yield != nil {
			return target.yield
		}
	}
	return nil
}

func (b *body) exit(loop *yieldLoop, resume func()) {
	loop.exits = append(loop.exits, resume)
	b.line(fmt.Sprintf("return *%s = %d, false;", loop.state, len(loop.exits)))
}

func (b *body) rangeFunc(s *ast.RangeStmt, label *types.Label, t *types.Signature) {
	iterator := b.once(s.X, t)
	loop := &yieldLoop{block: s.Body, state: b.bind("auto", code{text: "goNew<int>()"}).text}
	yield := t.Params().At(0).Type().Underlying().(*types.Signature)
	var params []string
	var lines []string
	b.within(&branchTarget{label: label, isLoop: true, yield: loop}, func() {
		lines = b.nested(func() {
			var args []code
			params, args = b.parameters(yield.Params(), b.newName)
			b.line("goResume(" + loop.state + ");")
			var argTypes []types.Type
			for param := range yield.Params().Variables() {
				argTypes = append(argTypes, param.Type())
			}
			b.iteration(s, args, argTypes...)
			if !b.statements(s.Body.List) {
				b.line(loop.next())
			}
		})
	})
	b.line(fmt.Sprintf("%s(goFunc([&, %s](%s) -> bool {", iterator.at(postfix), loop.state, strings.Join(params, ", ")))
	b.lines = append(append(b.lines, lines...), "}));")
	exit := b.bind("int", code{text: "goLoopEnd(" + loop.state + ")"})
	for i, resume := range loop.exits {
		if lines := b.nested(resume); len(lines) > 0 {
			b.line(fmt.Sprintf("if (%s == %d) {", exit.text, i+1))
			b.lines = append(append(b.lines, lines...), "}")
		}
	}
}
