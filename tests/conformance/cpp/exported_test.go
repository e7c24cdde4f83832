//go:build conformance

package cpp

import (
	"fmt"
	"go/types"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

// wholePackages are those that the manual promises in full, but for leftOut.
var (
	wholePackages = strings.Fields(`bufio bytes container/heap container/list container/ring context encoding/base64 encoding/binary encoding/hex errors
		flag fmt hash/adler32 hash/fnv hash/maphash io log math math/big math/bits math/cmplx math/rand math/rand/v2 path regexp sort text/tabwriter strconv strings
		sync sync/atomic unicode unicode/utf16 unicode/utf8`)
	leftOut = regexp.MustCompile(`TextVar`)
)

// Every function, method and variable must translate, compile and initialise.
func TestConformanceEveryExport(t *testing.T) {
	needCompiler(t)
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes}, wholePackages...)
	if err != nil {
		t.Fatal(err)
	}
	var programs []*program
	for _, pkg := range loaded {
		uses := exportedValues(pkg.Types)
		source := fmt.Sprintf("package main\n\nimport %q\n\nvar all = []any{\n%s,\n}\n\nfunc main() { println(len(all)) }\n", pkg.PkgPath, strings.Join(uses, ",\n"))
		programs = append(programs, &program{
			name: pkg.PkgPath, files: map[string][]byte{"main.go": []byte(source)},
			runs: []run{{Want: []outcome{{Output: fmt.Appendln(nil, len(uses))}}}}, mergeStreams: true,
		})
	}
	requireExact(t, suite{"exports", lastingWorkFolder(t), []mode{modeQuick}}.judge(t, sample(t, programs)))
}

// exportedValues returns an expression for each of them that is not generic.
func exportedValues(pkg *types.Package) (uses []string) {
	for _, name := range pkg.Scope().Names() {
		obj, qualified := pkg.Scope().Lookup(name), pkg.Name()+"."+name
		if !obj.Exported() || leftOut.MatchString(qualified) {
			continue
		}
		switch obj := obj.(type) {
		case *types.Var:
			uses = append(uses, "&"+qualified)
		case *types.Func:
			if obj.Signature().TypeParams() == nil {
				uses = append(uses, qualified)
			}
		case *types.TypeName:
			if named, ok := obj.Type().(*types.Named); ok && named.TypeParams() != nil {
				continue
			}
			for method := range types.NewMethodSet(types.NewPointer(obj.Type())).Methods() {
				if method.Obj().Exported() && !leftOut.MatchString(method.Obj().Name()) {
					uses = append(uses, "(*"+qualified+")."+method.Obj().Name())
				}
			}
		}
	}
	return uses
}
