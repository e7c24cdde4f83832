package bundler

import (
	"errors"
	"go/token"
	"sync"

	"github.com/oigo-cp/oigo/bundler/internal/diag"
	"github.com/oigo-cp/oigo/bundler/internal/linemap"
)

// A Result is a finished bundle.
type Result struct {
	Source   []byte
	Warnings []Diagnostic
	// Files are the source, embedded and go.mod files behind Source, as sorted absolute paths.
	Files []string

	origins func() []token.Position
}

// Origin returns the user's file and line that a line of Source, counted from 1, comes from.
// It reports false for generated code, for lines without code, and for C++.
func (r *Result) Origin(line int) (token.Position, bool) {
	if r.origins == nil || line < 1 || line > len(r.origins()) {
		return token.Position{}, false
	}
	pos := r.origins()[line-1]
	return pos, pos.IsValid()
}

// mappedResult returns the result for source, which is marked without its line directives.
// Few callers need the line map, so it is built on demand.
func mappedResult(marked, source []byte) *Result {
	return &Result{Source: source, origins: sync.OnceValue(func() []token.Position { return linemap.Build(marked, source) })}
}

// A Diagnostic is a warning, or one reason why code cannot be bundled. It has a Message,
// and a Pos in the user's code, which is zero if there is no one place.
type Diagnostic = diag.Note

// CodeError is the error for code that cannot be bundled: it does not compile, does
// something that the target cannot, or is too long. Any other error from Bundle means
// that it could not do its job, as when the folder or the go command is missing.
type CodeError struct {
	Diagnostics []Diagnostic
}

// Error lists the first few diagnostics, one to a line.
func (e *CodeError) Error() string { return diag.Refusal(e.Diagnostics).Error() }

// exported turns a stage's refusal into a CodeError.
func exported(err error) error {
	if refusal, ok := errors.AsType[diag.Refusal](err); ok {
		return &CodeError{Diagnostics: refusal}
	}
	return err
}
