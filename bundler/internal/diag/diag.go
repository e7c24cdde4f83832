// Package diag holds what the bundler's stages have to say about the user's code.
package diag

import (
	"fmt"
	"go/token"
	"os"
	"path/filepath"
	"strings"
)

// A Note is a message about one place in the user's code. It may have no place.
type Note struct {
	Pos     token.Position // with an absolute file name
	Message string         // further lines, if any, are indented
}

// At returns a note with a formatted message.
func At(pos token.Position, format string, args ...any) Note {
	return Note{Pos: pos, Message: fmt.Sprintf(format, args...)}
}

// String returns "file:line:column: message", with the file relative to the working folder
// where that is shorter.
func (n Note) String() string {
	if n.Pos.Filename == "" {
		return n.Message
	}
	return Place(n.Pos) + ": " + n.Message
}

// Refusal is the error for code that cannot be bundled.
type Refusal []Note

// Refuse returns a Refusal of one note.
func Refuse(pos token.Position, format string, args ...any) error {
	return Refusal{At(pos, format, args...)}
}

const maxNotesShown = 10

func (r Refusal) Error() string {
	var lines []string
	for _, n := range r[:min(len(r), maxNotesShown)] {
		lines = append(lines, n.String())
	}
	if more := len(r) - maxNotesShown; more > 0 {
		lines = append(lines, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(lines, "\n")
}

// Place formats pos with a short path.
func Place(pos token.Position) string {
	pos.Filename = ShortPath(pos.Filename)
	return pos.String()
}

// Line formats pos with a short path and no column.
func Line(pos token.Position) string {
	pos.Column = 0
	return Place(pos)
}

// ShortPath returns path relative to the working folder where that is shorter.
func ShortPath(path string) string {
	wd, err := os.Getwd()
	if err != nil || !filepath.IsAbs(path) {
		return path
	}
	if rel, err := filepath.Rel(wd, path); err == nil && len(rel) < len(path) {
		return rel
	}
	return path
}

// Bytes formats a size for a message, in the judges' units.
func Bytes(n int64) string {
	switch {
	case n >= 1<<20:
		return strings.TrimSuffix(fmt.Sprintf("%.1f", float64(n)/(1<<20)), ".0") + " MB"
	case n >= 1<<10:
		return strings.TrimSuffix(fmt.Sprintf("%.1f", float64(n)/(1<<10)), ".0") + " KB"
	}
	return fmt.Sprintf("%d B", n)
}
