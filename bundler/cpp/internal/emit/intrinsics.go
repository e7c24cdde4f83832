package emit

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/bundler/cpp/internal/mono"
)

// intrinsic translates a call of package rt, which documents each function.
func (b *body) intrinsic(fn *mono.Func, e *ast.CallExpr) code {
	name, t := fn.Object.Name(), b.TypeOf(e)
	switch name {
	case "UsesVerb":
		return boolCode(b.facts.verbs[b.intOf(e.Args[0])])
	case "GlobalSeedWorks":
		return boolCode(b.seedWorks())
	case "ScanErrorsSeen":
		return boolCode(b.facts.scanErrorsSeen)
	case "IsFloat":
		return boolCode(is(fn.TypeArgs[0], types.IsFloat))
	case "Is", "PointsTo":
		return b.kindTest(e, name == "PointsTo")
	}
	args := b.arguments(e, fn.Signature, nil)
	switch name {
	case "Read":
		buffer := b.pin(args[0], fn.Signature.Params().At(0).Type())
		return b.effect(apply("goRead", member(buffer, "p"), member(buffer, "n")), t)
	case "Write":
		buffer := b.pin(args[1], fn.Signature.Params().At(1).Type())
		return b.effect(apply("goWrite", args[0], member(buffer, "p"), member(buffer, "n")), t)
	case "Exit", "Now", "Collect":
		return b.effect(apply("go"+name, args...), t)
	case "Args":
		b.globals.usesArgs = true
		return b.effect(apply("goOsArgs"), t)
	}
	c := invoke(code{text: b.reflector(fn)}, args...)
	if strings.HasPrefix(name, "Set") || name == "Swap" || name == "Assign" {
		return b.effect(c, t)
	}
	return b.early(c.mayChange(), t)
}

func boolCode(value bool) code {
	if value {
		return trueCode
	}
	return falseCode
}

func (b *body) intOf(e ast.Expr) int64 {
	n, _ := constant.Int64Val(b.constantOf(e))
	return n
}

func (g *generator) seedWorks() bool {
	return slices.ContainsFunc(g.program.Main.Files[0].Comments, func(group *ast.CommentGroup) bool {
		return slices.ContainsFunc(group.List, func(c *ast.Comment) bool { return strings.TrimSpace(c.Text) == "//go:debug randseednop=0" })
	})
}

func (b *body) kindTest(e *ast.CallExpr, throughPointer bool) code {
	wanted := kind(b.intOf(e.Args[1]))
	matches := slices.DeleteFunc(b.candidates(anyType), func(t types.Type) bool {
		if throughPointer {
			return kindOf(t) != pointerKind || kindOf(elemOf(t)) != wanted
		}
		return kindOf(t) != wanted
	})
	if len(matches) == 0 {
		return falseCode
	}
	return b.oneOf(b.pin(b.expr(e.Args[0]), anyType), matches)
}

// reflector returns the generated function that answers fn for every type that can reach it from here.
func (b *body) reflector(fn *mono.Func) string {
	name, set := fn.Object.Name(), b.operands()
	params := []string{"Any _x"}
	for i, param := range slices.Collect(fn.Signature.Params().Variables())[1:] {
		params = append(params, b.spell(param.Type())+[]string{" _i", " _y"}[i])
	}
	head := b.spell(fn.Signature.Results()) + " %s(" + strings.Join(params, ", ") + ")"
	return b.helper(fmt.Sprintf("rt %s %p", name, set), "rt_"+name, head, func() string {
		candidates := b.facts.boxed.list
		if set != nil {
			candidates = b.facts.members(set)
		}
		r := reflection{b.generator, set}
		return b.switchOn("_x", candidates, func(t types.Type) string { return r.statement(name, t) }, fallbacks[name])
	})
}

// fallbacks answer for nil, and for the types that a function has no statement for.
var fallbacks = map[string]string{
	"KindOf": "return 0;", "Comparable": "return true;", "BytesTarget": "return false;", "Assign": "return false;",
	"TypeName": `return "<nil>"_s;`, "SliceLen": `goFail("reflect: call of Swapper on a value that is no slice");`,
}
