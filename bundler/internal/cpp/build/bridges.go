package build

import (
	"errors"
	"fmt"
	"go/types"
	"slices"
	"strconv"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/ir"
	"github.com/oigo-cp/oigo/bundler/internal/cpp/mono"
	"github.com/oigo-cp/oigo/internal/base/signature"
)

// bridge checks an //oigo:extern or //oigo:export directive against its Go function.
func (p *Program) bridge(fn *mono.Func, directive string, isExtern bool) (*ir.Bridge, error) {
	name := fn.Object.Name()
	declared, err := signature.Parse(directive)
	if err != nil {
		return nil, fmt.Errorf("cannot read the C++ declaration of %s: %w", name, err)
	}
	params, results := fn.Signature.Params(), fn.Signature.Results()
	switch {
	case fn.Decl.Recv != nil || fn.Decl.Type.TypeParams != nil:
		return nil, errors.New("a method or generic function cannot stand for a C++ function")
	case params.Len() != len(declared.Params):
		return nil, fmt.Errorf("%s has %d parameters in Go and %d in C++", name, params.Len(), len(declared.Params))
	case results.Len() > 1 || (results.Len() == 0) != (declared.Result.Kind == signature.Void):
		return nil, fmt.Errorf("the results of %s differ between Go and C++", name)
	case results.Len() == 1 && declared.Result.Kind == signature.Pointer && !ir.Is(results.At(0).Type(), types.IsString):
		return nil, fmt.Errorf("a C++ pointer has no length, so it cannot be the result of %s", name)
	case isExtern && declared.Header == "":
		return nil, errors.New(`//oigo:extern needs the header first, as in: //oigo:extern "lib.h" int ask(int x)`)
	case results.Len() == 1:
		if err := p.checkMatch(results.At(0).Type(), declared.Result); err != nil {
			return nil, err
		}
	}
	bridge := &ir.Bridge{Function: declared, IsExtern: isExtern, Lengths: map[int]int{}}
	for i, param := range declared.Params {
		if err := p.checkMatch(params.At(i).Type(), param.Type); err != nil {
			return nil, err
		}
		if !isExtern && param.Type.Kind == signature.Pointer && ir.IsA[*types.Slice](params.At(i).Type()) {
			if bridge.Lengths[i], err = lengthOf(param, declared); err != nil {
				return nil, err
			}
		}
	}
	return bridge, nil
}

func (p *Program) checkMatch(t types.Type, cpp signature.Type) error {
	var matches bool
	switch cpp.Kind {
	case signature.Integer:
		matches = ir.Is(t, types.IsInteger)
	case signature.Bool:
		matches = ir.Is(t, types.IsBoolean)
	case signature.Float:
		matches = ir.Is(t, types.IsFloat)
	case signature.String:
		matches = ir.Is(t, types.IsString)
	default:
		if matches = ir.IsA[*types.Slice](t); !matches {
			matches = ir.Is(t, types.IsString) && cpp.Spelling == "char*"
		} else if err := p.checkMatch(ir.Elem(t), *cpp.Elem); err != nil {
			return err
		}
	}
	if !matches {
		return fmt.Errorf("Go's %s cannot stand for C++'s %s", p.printedType(t), cpp) //nolint:staticcheck // a proper noun
	}
	if cpp.Reference && !cpp.Const && cpp.Kind != signature.Vector {
		return fmt.Errorf("a change through C++'s %s could not reach Go; only a vector may be passed that way", cpp)
	}
	return nil
}

// lengthOf returns the number of the parameter that gives an array's length, or -1 if that is a number.
func lengthOf(array signature.Param, declared *signature.Function) (int, error) {
	if _, err := strconv.Atoi(array.Length); err == nil {
		return -1, nil
	}
	i := slices.IndexFunc(declared.Params, func(p signature.Param) bool {
		return p.Name != "" && p.Name == array.Length && p.Type.Kind == signature.Integer
	})
	if i < 0 {
		return 0, errors.New(`an array that the judge passes in needs its length: write it as in "int a[n]", where n is another parameter or a number`)
	}
	return i, nil
}
