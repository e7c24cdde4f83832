package rename

import (
	"go/ast"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/diag"
	"github.com/oigo-cp/oigo/bundler/internal/load"
	"github.com/oigo-cp/oigo/bundler/internal/prune"
)

// Unexported members of different packages are different even when spelled alike, and one
// package would merge them. Methods are renamed, which no program can see. Fields keep their
// names, which %+v prints: selectors are spelled out, and look-alike structs get tags.

// A methodKey stands for all the methods of one name in one package.
type methodKey struct {
	pkg  *types.Package
	name string
}

func keyOf(member types.Object) methodKey { return methodKey{member.Pkg(), member.Name()} }

// Path returns the embedded fields that must be written out before the selector's name.
func (n *Names) Path(selector *ast.SelectorExpr) []*types.Var { return n.paths[selector] }

// Tag returns the tag to add to every field of a struct, or "".
func (n *Names) Tag(t *types.Struct) string { return n.tags[t] }

// liveMembers is prune.Members without the methods that the file leaves out.
func (n *Names) liveMembers(t types.Type) []types.Object {
	return slices.DeleteFunc(prune.Members(t), func(member types.Object) bool {
		return n.program.DeclOf(member) != nil && !n.program.IsLive(member)
	})
}

func (n *Names) privateMembers(t types.Type) []types.Object {
	return slices.DeleteFunc(n.liveMembers(t), func(member types.Object) bool {
		return member.Exported() || member.Name() == "_" || n.program.Owner(member) == nil
	})
}

func (n *Names) separateMembers() {
	p := n.program
	n.methods = map[methodKey]string{}
	n.paths = map[*ast.SelectorExpr][]*types.Var{}

	// Any method can meet any interface, through a type assertion.
	var methods []types.Object
	demanded := map[string]bool{}
	for _, iface := range p.Interfaces {
		for _, method := range n.privateMembers(iface) {
			demanded[method.Name()] = true
			methods = append(methods, method)
		}
	}
	for _, d := range p.Decls {
		if obj := p.Info.Defs[d.Names[0]]; isMethod(obj) && demanded[obj.Name()] {
			methods = append(methods, obj)
		}
	}
	n.separate(methods)

	// Other members meet only in one type.
	mixed := map[string]bool{}
	for _, t := range p.TypesWithMembers {
		for _, name := range n.separate(n.privateMembers(t)) {
			mixed[name] = true
		}
	}
	for _, selector := range n.usage.selectors {
		selection := p.Info.Selections[selector]
		if mixed[selector.Sel.Name] && slices.ContainsFunc(n.privateMembers(prune.Deref(selection.Recv())), func(member types.Object) bool {
			return member.Name() == selector.Sel.Name && member.Pkg() != selection.Obj().Pkg()
		}) {
			n.paths[selector] = embeddingPath(selection)
		}
	}
}

// separate renames methods until no method in members is spelled like a member of another
// package. It returns the names that more than one package uses.
func (n *Names) separate(members []types.Object) (shared []string) {
	// A field has the first claim to a name, and then the solution's method.
	rank := func(member types.Object) int {
		switch {
		case !isMethod(member):
			return 0
		case n.program.Owner(member) == n.program.Main:
			return 1
		}
		return 2
	}
	slices.SortStableFunc(members, func(a, b types.Object) int { return rank(a) - rank(b) })
	holders := map[string][]*types.Package{}
	for _, member := range members {
		name := member.Name()
		if _, done := n.methods[keyOf(member)]; done && isMethod(member) {
			continue
		}
		if slices.ContainsFunc(holders[name], func(pkg *types.Package) bool { return pkg != member.Pkg() }) {
			if isMethod(member) {
				n.methods[keyOf(member)] = n.qualified(member)
				continue
			}
			shared = append(shared, name)
		}
		if !slices.Contains(holders[name], member.Pkg()) {
			holders[name] = append(holders[name], member.Pkg())
		}
	}
	return shared
}

func embeddingPath(selection *types.Selection) []*types.Var {
	var path []*types.Var
	t, index := selection.Recv(), selection.Index()
	for _, i := range index[:len(index)-1] {
		field := prune.Deref(t.Underlying()).Underlying().(*types.Struct).Field(i)
		path, t = append(path, field), field.Type()
	}
	return path
}

// structsByShape groups the live structs by the names of their fields, in a stable order.
func (n *Names) structsByShape(include func(*types.Var) bool) [][]structSite {
	var groups [][]structSite
	index := map[string]int{}
	for _, s := range n.usage.structs {
		fields := slices.Collect(s.typ.Fields())
		if !slices.ContainsFunc(fields, include) {
			continue
		}
		shape := spell(s.typ, types.Object.Name)
		if _, ok := index[shape]; !ok {
			index[shape] = len(groups)
			groups = append(groups, nil)
		}
		groups[index[shape]] = append(groups[index[shape]], s)
	}
	return groups
}

func spell(t *types.Struct, nameOf func(types.Object) string) string {
	var names []string
	for field := range t.Fields() {
		names = append(names, nameOf(field))
	}
	return strings.Join(names, " ")
}

// separateStructs tags the anonymous structs that would become identical to another
// package's. Defined types of the same shape get the tag too, to stay assignable.
func (n *Names) separateStructs() {
	n.tags = map[*types.Struct]string{}
	for _, group := range n.structsByShape(func(field *types.Var) bool { return !field.Exported() }) {
		var anonymousIn []*load.Package
		for _, s := range group {
			if s.anonymous && !slices.Contains(anonymousIn, s.in.Pkg) {
				anonymousIn = append(anonymousIn, s.in.Pkg)
			}
		}
		for _, s := range group {
			if slices.Index(anonymousIn, s.in.Pkg) > 0 {
				n.tags[s.typ] = "package:" + strconv.Quote(s.in.Pkg.Types.Path())
			}
		}
	}
}

// checkIdentity refuses structs that were identical and whose embedded fields now differ in name.
func (n *Names) checkIdentity() error {
	p := n.program
	for _, group := range n.structsByShape((*types.Var).Embedded) {
		for _, a := range group {
			if spell(a.typ, n.Of) == spell(a.typ, types.Object.Name) {
				continue
			}
			for _, b := range group {
				if spell(a.typ, n.Of) != spell(b.typ, n.Of) && types.IdenticalIgnoreTags(a.typ, b.typ) {
					return diag.Refuse(p.Position(a.pos), "this struct is identical to the one at %s only because they embed "+
						"aliases of one name, and one file cannot declare both; embed the same alias in both", diag.Line(p.Position(b.pos)))
				}
			}
		}
	}
	return nil
}

// keepMethodsHidden deals with a field that keeps a method of its name out of a method set,
// when one of the two is renamed. A plain field follows the method to its new name.
func (n *Names) keepMethodsHidden() error {
	p := n.program
	n.followsMethod = map[methodKey]bool{}
	for _, t := range p.TypesWithMembers {
		members := n.liveMembers(t)
		for _, member := range members {
			field, ok := member.(*types.Var)
			if !ok || n.Of(field) == field.Name() && n.methods[keyOf(field)] == "" {
				continue
			}
			hidden := slices.IndexFunc(members, func(method types.Object) bool {
				return isMethod(method) && method.Id() == field.Id() && n.Of(method) != n.Of(field) && p.IsDemanded(method)
			})
			selected, _, _ := types.LookupFieldOrMethod(t, true, field.Pkg(), field.Name())
			switch {
			case hidden < 0 || isMethod(selected):
			case !field.Embedded():
				n.followsMethod[keyOf(field)] = true
			default:
				return diag.Refuse(p.Position(field.Pos()), "the embedded field %s hides a method of that name (%s), and would stop "+
					"doing so in one file, where one of the two needs a new name; rename one yourself",
					field.Name(), diag.Line(p.Position(members[hidden].Pos())))
			}
		}
	}
	return nil
}
