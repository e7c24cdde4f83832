package minify

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"
)

// askedFor are methods that standard packages look for through interfaces which they
// do not export, or which belong to a package that the program need not import, and
// methods of the hidden types that those packages return, such as a hash's.
var askedFor = strings.Fields(`Error String GoString Format Scan Unwrap Is As Timeout Temporary RuntimeError
	Read Write Close Seek Flush ReadAt WriteAt ReadFrom WriteTo ReadByte UnreadByte ReadRune UnreadRune WriteByte WriteString
	Len Less Swap Uint64 Size Stat Sum Reset BlockSize Lock Unlock
	MarshalBinary UnmarshalBinary AppendBinary Clone`)

// renameMembers shortens the names of fields and methods. All members of one name get
// one new name, so promotion, struct identity and interface satisfaction stay as they
// were. It returns the names that embedded types must take with their fields.
func (r *renamer) renameMembers(kept observed) map[types.Object]string {
	standard, mustStay := r.standardMembers()
	maps.Copy(mustStay, kept.members)
	isField, embeds := r.declaredFields()
	for name, list := range embeds {
		mustStay[name] = mustStay[name] || slices.ContainsFunc(list, func(typ types.Object) bool { return typ.Pkg() != r.pkg || kept.keeps(typ) })
	}

	names := slices.Concat(slices.Collect(maps.Keys(r.members)), slices.Collect(maps.Keys(embeds)))
	slices.SortFunc(names, func(a, b string) int {
		return cmp.Or(cmp.Compare(len(r.members[b]), len(r.members[a])), cmp.Compare(a, b))
	})
	names = slices.Compact(names)
	stays := func(name string) bool {
		return mustStay[name] || isField[name] && kept.allFields
	}
	taken := standard
	for _, name := range names {
		taken[name] = taken[name] || stays(name)
	}
	keptNames := map[string]bool{}
	for _, s := range r.symbols {
		keptNames[s.obj.Name()] = keptNames[s.obj.Name()] || kept.keeps(s.obj)
	}

	var twoLetters map[string]bool
	if r.ForGo118 && r.isGeneric() {
		twoLetters = r.interfaceMethods()
	}

	embedded := map[types.Object]string{}
	lowest := 0
	for _, name := range names {
		short := name
		if !stays(name) {
			for taken[shortName(lowest)] {
				lowest++
			}
			n := lowest
			if twoLetters[name] {
				n = max(n, len(firstRunes))
			}
			for ; ; n++ {
				short = shortName(n)
				// fmt calls the String method of an exported field only.
				if !taken[short] && !isReservedWord(short) && (!isField[name] || token.IsExported(short) == token.IsExported(name)) &&
					(embeds[name] == nil || !keptNames[short] && !r.reserved[short]) {
					break
				}
			}
			taken[short] = true
			r.write(r.members[name], short)
		}
		for _, typ := range embeds[name] {
			embedded[typ] = short
		}
	}
	return embedded
}

// declaredFields returns the names of the program's fields, and the types embedded under each.
func (p *program) declaredFields() (isField map[string]bool, embeds map[string][]types.Object) {
	isField, embeds = map[string]bool{}, map[string][]types.Object{}
	for id, obj := range p.info.Defs {
		if field, ok := obj.(*types.Var); ok && field.IsField() {
			isField[id.Name] = true
			if field.Embedded() {
				embeds[id.Name] = append(embeds[id.Name], p.info.Uses[id])
			}
		}
	}
	return isField, embeds
}

// standardMembers returns the names of the members of the standard types that the
// program can meet, and those among them that its own members must go on sharing.
func (p *program) standardMembers() (all, shared map[string]bool) {
	all, shared = map[string]bool{}, map[string]bool{}
	for _, name := range askedFor {
		all[name], shared[name] = true, true
	}
	wanted := p.interfaceMethods()
	seen := map[types.Type]bool{}
	var add func(t types.Type)
	add = func(t types.Type) {
		if pointer, ok := types.Unalias(t).(*types.Pointer); ok {
			t = pointer.Elem()
		}
		if signature, ok := t.(*types.Signature); ok { // a parameter's package need not be imported
			for param := range signature.Params().Variables() {
				add(param.Type())
			}
		}
		named, ok := types.Unalias(t).(*types.Named)
		if !ok || named.Obj().Pkg() == p.pkg || seen[named.Origin()] {
			return
		}
		seen[named.Origin()] = true
		for method := range named.Origin().Methods() {
			all[method.Name()] = true
			shared[method.Name()] = shared[method.Name()] || wanted[method.Name()] && method.Exported()
		}
		switch t := named.Underlying().(type) {
		case *types.Interface:
			for method := range t.Methods() {
				all[method.Name()], shared[method.Name()] = true, true
			}
		case *types.Struct:
			for field := range t.Fields() {
				if field.Exported() {
					all[field.Name()], shared[field.Name()] = true, true
				}
				if field.Embedded() {
					add(field.Type())
				}
			}
		}
	}
	for _, pkg := range p.pkg.Imports() {
		for _, name := range pkg.Scope().Names() {
			if obj, ok := pkg.Scope().Lookup(name).(*types.TypeName); ok && obj.Exported() {
				add(obj.Type())
			}
		}
	}
	for _, operand := range p.info.Types {
		add(operand.Type)
	}
	// Another package's unexported names cannot meet the program's.
	maps.DeleteFunc(all, func(name string, _ bool) bool { return !token.IsExported(name) })
	return all, shared
}

// interfaceMethods returns the names of the methods that the program's interfaces declare.
func (p *program) interfaceMethods() map[string]bool {
	names := map[string]bool{}
	for n := range ast.Preorder(p.syntax) {
		if iface, ok := n.(*ast.InterfaceType); ok {
			for _, field := range iface.Methods.List {
				for _, id := range field.Names {
					names[id.Name] = true
				}
			}
		}
	}
	return names
}

func (p *program) isGeneric() bool {
	for _, obj := range p.info.Defs {
		if obj != nil {
			if _, ok := obj.Type().(*types.TypeParam); ok {
				return true
			}
		}
	}
	return false
}
