// Package edit changes Go source in place, so that comments and layout survive.
// Where a change adds or removes lines, a line directive keeps the positions after it true.
package edit

import (
	"cmp"
	"fmt"
	"go/token"
	"slices"
	"strings"
)

// A Buffer holds one file's text and the changes to it. Positions are those of the unchanged text.
type Buffer struct {
	file  *token.File
	src   []byte
	edits []edit // sorted by compareEdits
}

// New returns a Buffer for src, which was parsed as file.
func New(file *token.File, src []byte) *Buffer { return &Buffer{file: file, src: src} }

// An edit replaces the text from..to.
type edit struct {
	from, to token.Pos
	place    place
	text     string
}

// place orders the edits that start at one position.
type place int

const (
	closing   place = iota // ends the text to its left
	between                // belongs to neither side
	opening                // starts the text to its right
	replacing              // stands for the text to its right
)

func compareEdits(a, b edit) int {
	return cmp.Or(cmp.Compare(a.from, b.from), cmp.Compare(a.place, b.place))
}

// search returns the index of the first edit that is not before the given place.
func (b *Buffer) search(pos token.Pos, p place) int {
	i, _ := slices.BinarySearchFunc(b.edits, edit{from: pos, place: p}, compareEdits)
	return i
}

// Before extends what starts at pos to the left, outside of earlier extensions.
func (b *Buffer) Before(pos token.Pos, text string) {
	b.edits = slices.Insert(b.edits, b.search(pos, opening), edit{pos, pos, opening, text})
}

// After extends what ends at pos to the right, outside of earlier extensions.
func (b *Buffer) After(pos token.Pos, text string) {
	b.edits = slices.Insert(b.edits, b.search(pos, between), edit{pos, pos, closing, text})
}

// Insert adds text at pos, behind earlier insertions. It stays if either side is replaced.
func (b *Buffer) Insert(pos token.Pos, text string) {
	b.edits = slices.Insert(b.edits, b.search(pos, opening), edit{pos, pos, between, text})
}

// Replace puts text in place of a range, its extensions and every edit inside it.
func (b *Buffer) Replace(from, to token.Pos, text string) {
	first := b.search(from, opening)
	b.edits = slices.Replace(b.edits, first, max(first, b.search(to, between)), edit{from, to, replacing, text})
}

// Changed reports whether there is any edit.
func (b *Buffer) Changed() bool { return len(b.edits) > 0 }

// Text returns a range as edited so far, with its extensions and the insertions at its ends.
func (b *Buffer) Text(from, to token.Pos) string {
	var out strings.Builder
	for _, e := range b.edits[b.search(from, between):b.search(to, opening)] {
		if e.from < from { // inside text that is replaced
			continue
		}
		out.Write(b.slice(from, e.from))
		out.WriteString(e.text)
		out.WriteString(b.directiveAfter(e))
		from = e.to
	}
	out.Write(b.slice(from, to))
	return out.String()
}

func (b *Buffer) slice(from, to token.Pos) []byte {
	return b.src[b.file.Offset(from):b.file.Offset(to)]
}

// directiveAfter returns the directive that restores the position after an edit, if it needs one.
func (b *Buffer) directiveAfter(e edit) string {
	moved := e.text + string(b.slice(e.from, e.to))
	switch {
	case strings.Contains(moved, "//line ") || strings.Contains(moved, "/*line "):
		at := b.file.Position(e.to)
		return fmt.Sprintf("/*line %s:%d*/", commentSafe.Replace(at.Filename), at.Line)
	case strings.Contains(moved, "\n"):
		at := b.file.Position(e.to)
		return fmt.Sprintf("/*line :%d:%d*/", at.Line, max(at.Column, 1))
	}
	return ""
}

var commentSafe = strings.NewReplacer("*/", "?/", "\n", "?")
