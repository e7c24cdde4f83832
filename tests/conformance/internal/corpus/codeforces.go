package corpus

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Codeforces reads the solutions in a checkout of github.com/EndlessCheng/codeforces-go.
func Codeforces(checkout string) ([]Program, error) {
	var programs []Program
	files := os.DirFS(filepath.Join(checkout, "main"))
	err := fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, err error) error {
		stem, isGo := strings.CutSuffix(name, ".go")
		if err != nil || !isGo || strings.HasSuffix(stem, "_test") || path.Dir(name) == "testutil" {
			return err
		}
		source, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		test, _ := fs.ReadFile(files, stem+"_test.go") // a few have none
		programs = append(programs, Program{Name: stem, Source: withMain(source), Inputs: sampleInputs(test)})
		return nil
	})
	return programs, err
}

var (
	packageClause = regexp.MustCompile(`(?m)^package main\b`)
	liveMain      = regexp.MustCompile(`(?m)^func main\(`)
	commentedMain = regexp.MustCompile(`(?m)^// ?func main\(\) \{(.*\}\s*$|\s*\n(//.*\n)*?// ?\})`)
	commentMark   = regexp.MustCompile(`(?m)^//`)
	entryPoint    = regexp.MustCompile(`(?m)^func (\w+)\(\w+ io\.Reader, \w+ io\.Writer\) \{`)
)

// withMain makes a solution the program that its author submitted. The
// repository keeps many to a package, with main commented out or left off.
func withMain(source []byte) []byte {
	source = bytes.ReplaceAll(source, []byte("\r\n"), []byte("\n"))
	if liveMain.Match(source) {
		return source
	}
	main := commentMark.ReplaceAll(commentedMain.Find(source), nil)
	if entry := entryPoint.FindSubmatch(source); len(main) == 0 && entry != nil {
		main = fmt.Appendf(nil, "func main() { %s(os.Stdin, os.Stdout) }", entry[1])
	}
	header := "package main"
	for _, imported := range []string{"os", "bufio", "runtime/debug"} {
		if bytes.Contains(main, []byte(path.Base(imported)+".")) && !bytes.Contains(source, []byte(strconv.Quote(imported))) {
			header += "; import " + strconv.Quote(imported)
		}
	}
	return slices.Concat(packageClause.ReplaceAll(source, []byte(header)), []byte("\n"), main, []byte("\n"))
}

var pastedSample = regexp.MustCompile(`(?s)(?:^|\ninput(?:Copy)?)(.*?)\noutput(?:Copy)?\s`)

// sampleInputs finds the inputs in a test file: the first of each {input,
// output} pair, or those in a statement's pasted examples.
func sampleInputs(test []byte) []string {
	file, err := parser.ParseFile(token.NewFileSet(), "", test, parser.SkipObjectResolution)
	if err != nil {
		return nil
	}
	var inputs []string
	add := func(input string) {
		lines := strings.Split(strings.TrimSpace(input), "\n")
		for i := range lines {
			lines[i] = strings.TrimSpace(lines[i])
		}
		if input = strings.Join(lines, "\n"); input != "" {
			inputs = append(inputs, input+"\n")
		}
	}
	for node := range ast.Preorder(file) {
		if pair, ok := node.(*ast.CompositeLit); ok && pair.Type == nil && len(pair.Elts) == 2 {
			add(stringValue(pair.Elts[0]))
		}
		text := "\n" + strings.TrimSpace(stringValue(node)) + "\n"
		for _, match := range pastedSample.FindAllStringSubmatch(text, -1) {
			add(strings.TrimPrefix(strings.TrimPrefix(match[1], "\ninputCopy"), "\ninput"))
		}
	}
	return inputs
}

func stringValue(node ast.Node) string {
	literal, ok := node.(*ast.BasicLit)
	if !ok || literal.Kind != token.STRING {
		return ""
	}
	text, _ := strconv.Unquote(literal.Value) // the parser has checked it
	return text
}
