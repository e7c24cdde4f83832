package prune

import (
	"go/types"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/load"
)

// A methodMatcher finds the methods that decide whether a type satisfies an interface.
//
// It goes by names alone and looks through every level of embedding. A method with the
// wrong signature, or one that only hides or collides with another, is thus kept too:
// without it the type might start to satisfy the interface.
type methodMatcher struct {
	keep func(*types.Func)

	exported    []*types.Func
	poolsWith   map[string][]methodPool // by the Id of any method
	demandsFor  map[string][][]string   // by the Id of the first method
	seen        map[string]bool
	allExported bool
}

// A methodPool holds the methods of a type and of all that it embeds, by Id.
type methodPool map[string][]*types.Func

func newMethodMatcher(keep func(*types.Func)) methodMatcher {
	return methodMatcher{keep: keep, poolsWith: map[string][]methodPool{}, demandsFor: map[string][][]string{}, seen: map[string]bool{}}
}

func (m *methodMatcher) addTypeWithMembers(t types.Type) {
	pool := methodPool{}
	var ids []string
	for _, member := range Members(t) {
		if method, ok := member.(*types.Func); ok {
			if pool[method.Id()] == nil {
				ids = append(ids, method.Id())
			}
			pool[method.Id()] = append(pool[method.Id()], method)
		}
	}
	for _, id := range ids {
		m.poolsWith[id] = append(m.poolsWith[id], pool)
		for _, demand := range m.demandsFor[id] {
			m.match(pool, demand)
		}
		for _, method := range pool[id] {
			if !method.Exported() {
				continue
			}
			m.exported = append(m.exported, method)
			if m.allExported {
				m.keep(method)
			}
		}
	}
}

// addDemand records that some code may ask a value for all the methods with these Ids.
func (m *methodMatcher) addDemand(ids []string) {
	key := strings.Join(ids, " ")
	if len(ids) == 0 || m.seen[key] {
		return
	}
	m.seen[key] = true
	m.demandsFor[ids[0]] = append(m.demandsFor[ids[0]], ids)
	for _, pool := range m.poolsWith[ids[0]] {
		m.match(pool, ids)
	}
}

// demandExported records that some code may ask for any exported method.
func (m *methodMatcher) demandExported() {
	if m.allExported {
		return
	}
	m.allExported = true
	for _, method := range m.exported {
		m.keep(method)
	}
}

func (m *methodMatcher) match(pool methodPool, demand []string) {
	if slices.ContainsFunc(demand, func(id string) bool { return pool[id] == nil }) {
		return
	}
	for _, id := range demand {
		for _, method := range pool[id] {
			m.keep(method)
		}
	}
}

// Members returns the fields and methods of t and of all that it embeds, hidden ones too.
func Members(t types.Type) []types.Object {
	var members []types.Object
	seen := map[*types.Named]bool{}
	var add func(t types.Type)
	add = func(t types.Type) {
		if named, ok := t.(*types.Named); ok {
			if named = named.Origin(); seen[named] {
				return
			}
			seen[named] = true
			for method := range named.Methods() {
				members = append(members, method)
			}
			t = named.Underlying()
		}
		switch t := t.(type) {
		case *types.Struct:
			for field := range t.Fields() {
				members = append(members, load.Origin(field))
				if field.Embedded() {
					add(Deref(field.Type()))
				}
			}
		case *types.Interface:
			for method := range t.Methods() {
				members = append(members, load.Origin(method))
			}
		}
	}
	add(types.Unalias(t))
	return members
}

// Deref returns t without aliases and without one level of pointer.
func Deref(t types.Type) types.Type {
	if pointer, ok := types.Unalias(t).(*types.Pointer); ok {
		t = pointer.Elem()
	}
	return types.Unalias(t)
}
