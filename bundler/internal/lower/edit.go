package lower

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"maps"
	"slices"
	"strings"
)

// changes are what one pass wants done to the file.
type changes struct {
	edits      []edit // sorted by compareEdits
	appended   []string
	imports    []addedImport
	newHelpers map[helper]string
}

type addedImport struct{ name, path string }

// An edit replaces src[from:to].
type edit struct {
	from, to int
	place    place
	text     string
}

// place orders the edits that start at one offset.
type place int

const (
	closing   place = iota // ends the text to its left
	opening                // starts the text to its right
	replacing              // stands for the text to its right
)

func compareEdits(a, b edit) int {
	return cmp.Or(cmp.Compare(a.from, b.from), cmp.Compare(a.place, b.place))
}

func (f *file) offset(pos token.Pos) int { return int(pos - f.syntax.FileStart) }

// search returns the index of the first edit that is not before the given one.
func (f *file) search(offset int, p place) int {
	i, _ := slices.BinarySearchFunc(f.edits, edit{from: offset, place: p}, compareEdits)
	return i
}

// before inserts text ahead of what starts at pos, and of earlier insertions ahead of it.
func (f *file) before(pos token.Pos, text string) {
	at := f.offset(pos)
	f.edits = slices.Insert(f.edits, f.search(at, opening), edit{at, at, opening, text})
}

// after inserts text behind what ends at pos, and behind earlier insertions behind it.
func (f *file) after(pos token.Pos, text string) {
	at := f.offset(pos)
	f.edits = slices.Insert(f.edits, f.search(at, opening), edit{at, at, closing, text})
}

// replace puts text in place of a range and of the edits inside it.
func (f *file) replace(from, to token.Pos, text string) {
	start, end := f.offset(from), f.offset(to)
	f.edits = slices.Replace(f.edits, f.search(start, opening), f.search(end, opening), edit{start, end, replacing, text})
}

func (f *file) replaceNode(n ast.Node, text string) { f.replace(n.Pos(), n.End(), text) }

// text returns the source of n with the edits made inside it so far.
func (f *file) text(n ast.Node) string {
	start, end := f.offset(n.Pos()), f.offset(n.End())
	return f.splice(start, end, f.edits[f.search(start, opening):f.search(end, opening)])
}

func (f *file) splice(start, end int, edits []edit) string {
	var out strings.Builder
	for _, e := range edits {
		out.Write(f.src[start:e.from])
		out.WriteString(e.text)
		if movesLines(e.text) || movesLines(string(f.src[e.from:e.to])) {
			at := f.fset.Position(f.syntax.FileStart + token.Pos(e.to))
			fmt.Fprintf(&out, "/*line %s:%d*/", at.Filename, at.Line)
		}
		start = e.to
	}
	out.Write(f.src[start:end])
	return out.String()
}

// movesLines reports whether adding or removing text renumbers the lines after it.
func movesLines(text string) bool {
	return strings.Contains(text, "\n") || strings.Contains(text, "/*line ")
}

// appendDecl adds a declaration to the end of the file, as if it stood at origin.
func (f *file) appendDecl(origin token.Position, text string) {
	f.appended = append(f.appended, "\n"+lineDirective(origin)+text+"\n")
}

// generated is the origin of code that is neither the user's nor Go's.
var generated = token.Position{Filename: "<oigo>", Line: 1}

func lineDirective(origin token.Position) string {
	return fmt.Sprintf("//line %s:%d\n", origin.Filename, origin.Line)
}

func (f *file) edited() bool { return len(f.edits)+len(f.appended) > 0 }

// commit returns the file's text with all changes made.
func (f *file) commit() []byte {
	maps.Copy(f.helpers, f.newHelpers)
	for _, added := range f.imports {
		f.writeImport(added)
	}
	return []byte(f.splice(0, len(f.src), f.edits) + "\n" + strings.Join(f.appended, ""))
}
