package main

import (
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// structure is 100 lines of library code, whose names end in ID.
//
//go:embed structure.go.tmpl
var structure string

const (
	filesInPackage   = 40
	structuresInFile = 10
)

func writeFiles(root string, files map[string]string) error {
	for name, content := range files {
		name = filepath.Join(root, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(content), 0o666)); err != nil {
			return err
		}
	}
	return nil
}

// writeLibrary writes a module with packages of 40,000 lines each, and two programs that
// import them all: "two" uses two structures and "all" uses every one.
func writeLibrary(root string, packages int) error {
	files := map[string]string{"go.mod": "module library\n\ngo 1.26\n"}
	var blankImports, imports, useAll strings.Builder
	for p := range packages {
		fmt.Fprintf(&blankImports, "import _ \"library/p%d\"\n", p)
		fmt.Fprintf(&imports, "import \"library/p%d\"\n", p)
		for f := range filesInPackage {
			var file strings.Builder
			fmt.Fprintf(&file, "package p%d\n\nimport \"cmp\"\n\n", p)
			for s := range structuresInFile {
				id := strconv.Itoa(f*structuresInFile + s)
				file.WriteString(strings.ReplaceAll(structure, "ID", id))
				fmt.Fprintf(&useAll, "p%d.Sort%s(keys)\n", p, id)
			}
			files[fmt.Sprintf("p%d/f%d.go", p, f)] = file.String()
		}
	}
	const program = "package main\n\nimport \"fmt\"\n%s\nfunc main() {\nkeys := []int{2, 1}\n%s\nfmt.Println(keys)\n}\n"
	files["two/main.go"] = fmt.Sprintf(program, blankImports.String()+"import \"library/p0\"\n", "p0.Sort7(keys)\np0.Sort300(keys)")
	files["all/main.go"] = fmt.Sprintf(program, &imports, &useAll)
	return writeFiles(root, files)
}

// writeCopypastaUser writes a module with a copy of the library, and a program that takes two
// structures from it. Their names are unexported, so a file in the library has to use them.
func writeCopypastaUser(root, checkout string) error {
	files := map[string]string{
		"go.mod":  "module user\n\ngo 1.23\n",
		"main.go": "package main\n\nimport (\n\"fmt\"\n\"user/copypasta\"\n)\n\nfunc main() { fmt.Println(copypasta.UseTwo()) }\n",
		"copypasta/use.go": "package copypasta\n\nfunc UseTwo() int {\nu, f := newUnionFind(4), newFenwickTree(4)\n" +
			"u.merge(1, 2)\nf.update(1, 5)\nreturn u.find(1) + f.query(1, 2)\n}\n",
	}
	sources, err := filepath.Glob(filepath.Join(checkout, "copypasta", "*.go"))
	if err != nil {
		return err
	}
	for _, source := range sources {
		content, err := os.ReadFile(source)
		if err != nil {
			return err
		}
		files["copypasta/"+filepath.Base(source)] = string(content)
	}
	return writeFiles(root, files)
}
