// Package templates generates new problems and workspaces.
//
//	files, warnings, err := templates.Problem{
//		Input:  "n m; a[n]; (u v)[m]",
//		Brute:  true,
//		FastIO: "contest/lib/fastio",
//	}.Generate()
//
// It returns files and writes none. Go is built with jennifer, so nothing that a
// user types can become code by accident; C++ and YAML come from the files folder.
package templates

import (
	"bytes"
	"embed"
	"text/template"
)

// Files maps slash-separated relative paths to contents.
type Files map[string][]byte

//go:embed files
var embedded embed.FS

// expand fills in one of the embedded files. Its delimiters leave C++'s and GitHub's braces alone.
func expand[Data any](name string, data Data) ([]byte, error) {
	parsed, err := template.New(name).Delims("<%", "%>").ParseFS(embedded, "files/"+name)
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	err = parsed.Execute(&text, data)
	return text.Bytes(), err
}
