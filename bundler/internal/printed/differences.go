package printed

import (
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/diag"
	"github.com/oigo-cp/oigo/bundler/internal/load"
	"github.com/oigo-cp/oigo/bundler/internal/rename"
)

// Priorities returns the types and fields whose names are printed, in the order in which they should
// choose a name: first those that nothing can restore, and last those that differ under any name.
func (r *Report) Priorities() []types.Object {
	var unrestorable, restorable, differing []types.Object
	for _, s := range r.sites {
		for _, n := range s.names {
			switch {
			case n.obj == nil || r.program.Owner(n.obj) == nil:
			case r.program.Owner(n.obj) != r.program.Main && s.qualifies(n):
				differing = append(differing, n.obj)
			case s.canRestore(n):
				restorable = append(restorable, n.obj)
			default:
				unrestorable = append(unrestorable, n.obj)
			}
		}
	}
	return slices.Concat(unrestorable, restorable, differing)
}

// MayRestore reports whether some choice of names would call for a Restoration.
func (r *Report) MayRestore() bool {
	return slices.ContainsFunc(r.sites, func(s site) bool {
		return slices.ContainsFunc(s.names, func(n name) bool { return s.canRestore(n) && r.program.Owner(n.obj) != nil })
	})
}

// Visible returns what the file calls the types, and the fields and methods, whose names might be
// printed, even by a format that comes from the input.
func (r *Report) Visible(names *rename.Names) (typeNames, members map[string]bool) {
	typeNames, members = map[string]bool{}, map[string]bool{}
	for _, s := range slices.Concat(r.sites, []site{{names: r.possible}}) {
		for _, n := range s.names {
			if _, isType := n.obj.(*types.TypeName); isType {
				typeNames[names.Of(n.obj)] = true
			} else if n.obj != nil {
				members[names.Of(n.obj)] = true
			}
		}
	}
	return typeNames, members
}

// A Restoration tells how to make fmt print the original names.
type Restoration struct {
	// Operands are the operands of the Printf family whose text needs the Words replaced.
	Operands map[ast.Expr]bool
	// Formats are the new texts of the formats that give such an operand to %T, which TypeVerb replaces.
	Formats map[ast.Expr]string
	Words   map[string]Original // by what the file would print
}

// TypeVerb stands for %T, which fmt does not pass on to a Format method.
const TypeVerb = 'Y'

// An Original is how a name was printed.
type Original struct{ Plain, InTypeArguments string }

// Restore returns the restoration that these names call for.
func (r *Report) Restore(names *rename.Names) Restoration {
	plan := Restoration{Operands: map[ast.Expr]bool{}, Formats: map[ast.Expr]string{}, Words: map[string]Original{}}
	var operands []*operand
	for _, s := range r.sites {
		for _, n := range s.names {
			if !s.canRestore(n) || r.difference(s, n, names) == "" {
				continue
			}
			if _, isType := n.obj.(*types.TypeName); isType {
				plan.Words["main."+names.Of(n.obj)] = Original{n.obj.Pkg().Name() + "." + n.obj.Name(), r.linkerPath(n.obj) + "." + n.obj.Name()}
			} else {
				plan.Words[names.Of(n.obj)] = Original{n.obj.Name(), n.obj.Name()}
			}
			if !plan.Operands[s.operand.value] {
				plan.Operands[s.operand.value], operands = true, append(operands, s.operand)
			}
		}
	}
	for _, o := range operands {
		for _, at := range o.typeVerbs {
			text, ok := plan.Formats[o.format]
			if !ok {
				text = o.formatText
			}
			plan.Formats[o.format] = text[:at] + string(TypeVerb) + text[at+1:]
		}
	}
	return plan
}

// linkerPath returns the path of obj's package as Go's linker writes it.
func (r *Report) linkerPath(obj types.Object) string {
	if r.program.Owner(obj) == r.program.Main {
		return "main"
	}
	path := obj.Pkg().Path()
	last := strings.LastIndex(path, "/") + 1
	return path[:last] + strings.ReplaceAll(path[last:], ".", "%2e")
}

// canRestore reports whether a Restoration can find the name in the site's text.
func (s site) canRestore(n name) bool {
	if _, isType := n.obj.(*types.TypeName); isType {
		// Among type arguments, a local type has a number that depends on the rest of its package.
		return s.operand != nil && (!n.within.typeArguments || load.IsGlobal(n.obj))
	}
	return s.operand != nil && n.obj != nil && !n.within.literal
}

// qualifies reports whether the name is printed with its package's.
func (s site) qualifies(n name) bool {
	switch n.obj.(type) {
	case *types.TypeName:
		return !s.unqualified || n.within.typeArguments
	case *types.Var:
		return !n.obj.Exported() && n.within.typeArguments
	}
	return !n.obj.Exported()
}

// difference describes how the name prints differently in the file, or is "".
func (r *Report) difference(s site, n name, names *rename.Names) string {
	if n.obj == nil {
		if names.Tag(n.literal) != "" {
			return "an anonymous struct with a tag, which keeps it apart from another package's"
		}
		return ""
	}
	owner := r.program.Owner(n.obj)
	if owner == nil {
		return ""
	}
	original, now := n.obj.Name(), names.Of(n.obj)
	switch {
	case s.qualifies(n) && (owner != r.program.Main || now != original):
		return fmt.Sprintf("%s.%s as main.%s, since the bundle is one package", n.obj.Pkg().Name(), original, now)
	case now != original:
		return fmt.Sprintf("%s as %s, since it cannot keep its name in one package", original, now)
	}
	return ""
}

// Differences are the places where a name prints differently and cannot be restored.
type Differences struct {
	// Output are those from which it may reach standard output, or steer the program.
	Output []diag.Note
	// Harmless are those that show only on standard error, and those of files and lines.
	Harmless []diag.Note
}

// Differences returns what is left after the Restoration. renamedLater describes a
// change that a later stage has made to a type's name, or gives "".
func (r *Report) Differences(names *rename.Names, renamedLater func(*types.TypeName) string) Differences {
	found := Differences{Harmless: slices.Clone(r.tracebacks)}
	for _, s := range r.sites {
		for _, n := range s.names {
			var difference string
			if !s.canRestore(n) {
				difference = r.difference(s, n, names)
			}
			if t, ok := n.obj.(*types.TypeName); ok && difference == "" {
				difference = renamedLater(t)
			}
			if difference != "" {
				found.add(s, diag.At(r.program.Position(s.pos), "%s %s show %s", s.subject, s.certainty(n), difference))
				break
			}
		}
	}
	return found
}

func (s site) certainty(n name) string {
	if s.sometimes || n.dynamic {
		return "may"
	}
	return "will"
}

func (d *Differences) add(s site, note diag.Note) {
	list := &d.Harmless
	if s.use == read {
		list, note.Message = &d.Output, note.Message+"; print it to standard error, or print something else"
	}
	if !slices.ContainsFunc(*list, func(other diag.Note) bool { return other.Pos == note.Pos }) {
		*list = append(*list, note)
	}
}
