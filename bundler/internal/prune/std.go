package prune

import (
	"go/types"
	"maps"
	"slices"
	"strings"
)

// ImplicitInterfaces lists, for the standard packages that solutions use, the interfaces that the
// package asks a value for although no signature shows it: each entry holds the methods of
// one. A package counts with all that it imports. Importing a package that is not listed
// keeps every exported method of the live types.
var ImplicitInterfaces = map[string][]string{
	"bufio":   {"ReadFrom", "WriteTo", "WriteString"},
	"context": {"AfterFunc"},
	"errors":  {"Unwrap", "Is", "As"},
	"flag":    {"MarshalText", "Set String", "IsBoolFlag Set String"},
	"fmt":     {"Error", "String", "GoString", "Format", "Scan", "ReadRune UnreadRune"},
	"io":      {"ReadFrom", "WriteTo", "WriteString"},
	"io/fs":   {"Timeout", "Open Glob", "Open ReadDir", "Open ReadFile", "Open Stat", "Open Sub", "Open ReadLink Lstat", "Close Read ReadDir Stat"},
	"os":      {"Timeout", "SyscallConn", "Network PollFD"},
	"runtime": {"Error", "String"},

	"encoding/json": {"MarshalJSON", "UnmarshalJSON", "MarshalText", "UnmarshalText", "IsZero"},
	"math/rand":     {"Int63 Seed Uint64"},
	"math/rand/v2":  nil,

	"bytes": nil, "cmp": nil, "container/heap": nil, "container/list": nil, "container/ring": nil,
	"embed": nil, "encoding/binary": nil, "encoding/hex": nil, "index/suffixarray": nil, "io/ioutil": nil,
	"iter": nil, "log": nil, "maps": nil, "math": nil, "math/big": nil, "math/bits": nil, "math/cmplx": nil,
	"reflect": nil, "regexp": nil, "runtime/debug": nil, "slices": nil, "sort": nil, "strconv": nil,
	"strings": nil, "sync": nil, "sync/atomic": nil, "syscall": nil, "text/tabwriter": nil, "time": nil,
	"unicode": nil, "unicode/utf16": nil, "unicode/utf8": nil, "unsafe": nil,
	"encoding/base64": nil, "hash": nil, "hash/crc32": nil, "hash/fnv": nil, "hash/maphash": nil, "path": nil,
	"crypto/rand": nil, "encoding/csv": nil, "hash/adler32": nil, "hash/crc64": nil,
	"os/signal": nil, "path/filepath": nil, "runtime/pprof": nil, "unique": nil,
}

// addStdObject adds the demands that using a standard or predeclared object makes.
func (m *marker) addStdObject(obj types.Object) {
	if m.stdSeen[obj] {
		return
	}
	m.stdSeen[obj] = true
	m.addStdType(obj.Type())
	if obj.Pkg() == nil {
		return
	}
	path := obj.Pkg().Path()
	if _, known := ImplicitInterfaces[path]; !known || path == "reflect" && strings.Contains(obj.Name(), "Method") {
		m.methods.demandExported()
	}
	m.addStdPackage(path)
}

func (m *marker) addStdPackage(path string) {
	if m.stdPackages[path] {
		return
	}
	m.stdPackages[path] = true
	for _, methods := range ImplicitInterfaces[path] {
		m.methods.addDemand(strings.Fields(methods))
	}
	if listed := m.Std.Listed(path); listed != nil {
		for _, imported := range slices.Sorted(maps.Keys(listed.Imports)) {
			m.addStdPackage(imported)
		}
	}
}

// addStdType adds the interfaces that a value of the user's can be converted to
// on its way into an object of type t.
func (m *marker) addStdType(t types.Type) {
	switch t := types.Unalias(t).(type) {
	case *types.Named:
		if t = t.Origin(); m.stdTypes[t] {
			return
		}
		m.stdTypes[t] = true
		for param := range t.TypeParams().TypeParams() {
			m.addStdType(param.Constraint())
		}
		m.addStdType(t.Underlying())
	case *types.Interface:
		m.addInterface(t)
		for method := range t.Methods() {
			m.addStdType(method.Type())
		}
	case *types.Signature:
		for param := range t.TypeParams().TypeParams() {
			m.addStdType(param.Constraint())
		}
		for v := range t.Params().Variables() {
			m.addStdType(v.Type())
		}
		for v := range t.Results().Variables() {
			m.addStdType(v.Type())
		}
	case *types.Struct:
		for field := range t.Fields() {
			if field.Exported() {
				m.addStdType(field.Type())
			}
		}
	case *types.Map:
		m.addStdType(t.Key())
		m.addStdType(t.Elem())
	case interface{ Elem() types.Type }:
		m.addStdType(t.Elem())
	}
}
