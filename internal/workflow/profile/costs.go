package profile

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"strings"

	pprof "github.com/google/pprof/profile"

	"github.com/oigo-cp/oigo/internal/output/report"
	"github.com/oigo-cp/oigo/judge"
)

// outside names what no line of Go led to.
const outside = "(start-up, exit and the judge's library)"

// Describe adds up the costs of each line over all processes, and names its
// function and its code from the Go source.
func Describe(costs []judge.LineCost) []report.SourceCost {
	var described []report.SourceCost
	indexes, sources := map[judge.LineCost]int{}, map[string]source{}
	for _, cost := range costs {
		place := judge.LineCost{File: cost.File, Line: cost.Line}
		if _, ok := sources[cost.File]; !ok {
			sources[cost.File] = readSource(cost.File)
		}
		if _, ok := indexes[place]; !ok {
			indexes[place] = len(described)
			described = append(described, sources[cost.File].describe(place))
		}
		sum := &described[indexes[place]]
		sum.Instructions += cost.Instructions
		sum.Bytes += cost.Bytes
		sum.Allocations += cost.Allocations
	}
	return described
}

// Encode returns costs in pprof's format, with instructions as what it shows first.
func Encode(costs []report.SourceCost) ([]byte, error) {
	p := &pprof.Profile{
		SampleType: []*pprof.ValueType{
			{Type: "instructions", Unit: "count"}, {Type: "alloc_space", Unit: "bytes"}, {Type: "alloc_objects", Unit: "count"},
		},
		DefaultSampleType: "instructions",
		// Without these marks, pprof would look for an executable to take names from.
		Mapping: []*pprof.Mapping{{ID: 1, HasFunctions: true, HasFilenames: true, HasLineNumbers: true}},
	}
	for i, cost := range costs {
		id := uint64(i + 1)
		function := &pprof.Function{ID: id, Name: cost.Function, Filename: cost.File}
		location := &pprof.Location{ID: id, Mapping: p.Mapping[0], Line: []pprof.Line{{Function: function, Line: int64(cost.Line)}}}
		p.Function, p.Location = append(p.Function, function), append(p.Location, location)
		p.Sample = append(p.Sample, &pprof.Sample{Location: []*pprof.Location{location}, Value: []int64{cost.Instructions, cost.Bytes, cost.Allocations}})
	}
	var encoded bytes.Buffer
	err := p.Compact().Write(&encoded)
	return encoded.Bytes(), err
}

// A source is a Go file, by its lines from 0.
type source struct{ code, functions []string }

func (s source) describe(place judge.LineCost) report.SourceCost {
	if place.Line < 1 || place.Line > len(s.code) {
		return report.SourceCost{LineCost: place, Function: outside}
	}
	return report.SourceCost{LineCost: place, Function: s.functions[place.Line-1], Code: strings.TrimSpace(s.code[place.Line-1])}
}

// readSource returns no lines for a file that has just been removed or broken.
func readSource(path string) source {
	text, err := os.ReadFile(path)
	if err != nil {
		return source{}
	}
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, path, text, parser.SkipObjectResolution)
	if err != nil {
		return source{}
	}
	s := source{code: strings.Split(string(text), "\n")}
	s.functions = make([]string, len(s.code))
	line := func(pos token.Pos) int { return files.PositionFor(pos, false).Line - 1 }
	name := func(first, last int, function string) {
		for i := first; i <= last; i++ {
			s.functions[i] = function
		}
	}
	name(0, len(s.code)-1, file.Name.Name+".init")
	ast.PreorderStack(file, nil, func(node ast.Node, parents []ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			name(line(node.Pos()), line(node.End()), file.Name.Name+"."+receiverOf(node)+node.Name.Name)
		case *ast.FuncLit:
			// Its first line also has the statement that it is a part of.
			first := line(node.Pos())
			name(first+1, line(node.End()), s.functions[first]+"."+variableOf(node, parents[len(parents)-1]))
		}
		return true
	})
	return s
}

func receiverOf(function *ast.FuncDecl) string {
	if function.Recv == nil || len(function.Recv.List) == 0 {
		return ""
	}
	receiver := types.ExprString(function.Recv.List[0].Type)
	if strings.HasPrefix(receiver, "*") {
		return "(" + receiver + ")."
	}
	return receiver + "."
}

// variableOf names a closure after the variable that it is put in, as in dfs = func(v int) {…}.
func variableOf(closure *ast.FuncLit, parent ast.Node) string {
	switch parent := parent.(type) {
	case *ast.AssignStmt:
		if parent.Rhs[0] == closure {
			return types.ExprString(parent.Lhs[0])
		}
	case *ast.ValueSpec:
		if len(parent.Values) > 0 && parent.Values[0] == closure {
			return parent.Names[0].Name
		}
	}
	return "func"
}
