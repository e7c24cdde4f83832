package lower

import (
	_ "embed"
	"go/token"
	"strings"
	"sync"
	"text/template"
)

//go:embed helpers.tmpl
var helperText string

var helperTemplates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Parse(helperText))
})

// A helper is a declaration that generated code calls: a template of helpers.tmpl and its arguments.
type helper struct {
	Template string
	// The rest are for min and max.
	Builtin string
	Type    string // a predeclared type, or "" for a generic function
	Class   orderClass
	Arity   int
}

// helperName adds the helper to the file, once, and returns its name.
func (f *file) helperName(h helper) string {
	if name := f.helpers[h] + f.newHelpers[h]; name != "" {
		return name
	}
	if f.newHelpers == nil {
		f.newHelpers = map[helper]string{}
	}
	name := f.fresh(h.baseName())
	f.newHelpers[h] = name
	var text strings.Builder
	if err := helperTemplates().ExecuteTemplate(&text, h.Template, helperData{h, name, f}); err != nil {
		panic(err) // the templates and their data are ours
	}
	code := strings.TrimSpace(strings.ReplaceAll(text.String(), "\r", ""))
	f.reachPredeclared(token.NoPos, code)
	f.appendDecl(generated, code)
	return name
}

func (f *file) use(template string) string { return f.helperName(helper{Template: template}) }

// helperData is what a template sees.
type helperData struct {
	helper
	Name string
	file *file
}

// Use returns the name of another helper.
func (d helperData) Use(template string) string { return d.file.use(template) }

// Import returns the name of a standard package.
func (d helperData) Import(path string) string {
	return d.file.importName(path, func(string) bool { return false })
}

// Recovers reports whether the program calls recover.
func (d helperData) Recovers() bool { return d.file.recovers() }

// Pair returns the name of the two-argument form of a min or max helper.
func (d helperData) Pair() string {
	d.Arity = 2
	return d.file.helperName(d.helper)
}
