// Package signature reads C++ prototypes over the types that can cross between Go and C++:
// one in an //oigo:extern or //oigo:export directive, or all those of a library task's header.
package signature

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// longestDirective bounds a directive; real declarations are under 200 bytes.
const longestDirective = 4096

// A Function is one prototype.
type Function struct {
	Header string // that a directive names, if any
	Name   string
	Result Type
	Params []Param
}

// A Param is a parameter, which may have no name.
type Param struct {
	Name string
	Type Type
	// Length of an array is a number or another parameter's name, or empty.
	Length string
}

// String returns the prototype in a normal form, without a semicolon.
func (f Function) String() string {
	params := make([]string, len(f.Params))
	for i, param := range f.Params {
		params[i] = strings.TrimSpace(param.Type.String() + " " + param.Name)
		if param.Length != "" {
			params[i] = fmt.Sprintf("%v %s[%s]", param.Type.Elem, param.Name, param.Length)
		}
	}
	return fmt.Sprintf("%v %s(%s)", f.Result, f.Name, strings.Join(params, ", "))
}

var headerName = regexp.MustCompile(`^"([\w.+-]+(?:/[\w.+-]+)*)"`)

// Parse reads a directive's text, such as `"lib.h" int guess(int n, const std::vector<int>& a)`.
func Parse(text string) (*Function, error) {
	if len(text) > longestDirective {
		return nil, fmt.Errorf("the directive is longer than %d bytes", longestDirective)
	}
	var header string
	if match := headerName.FindStringSubmatch(text); match != nil {
		header, text = match[1], text[len(match[0]):]
	} else if strings.HasPrefix(text, `"`) {
		return nil, errors.New(`the header's name may have only letters, digits and "_.+-/"`)
	}
	p := &parser{tokens: scan([]byte(text))}
	f, err := p.prototype()
	if err != nil {
		return nil, err
	}
	if p.accept(";"); p.peek() != "" {
		return nil, p.expected("the end")
	}
	f.Header = header
	return f, nil
}
