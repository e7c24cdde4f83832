package fmt

import (
	"errors"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"
)

// Errorf returns an error with the text that Sprintf gives, wrapping the operands of %w.
func Errorf(format string, a ...any) error {
	p := newPrinter()
	if !rt.UsesVerb('w') {
		return errors.New(p.printf(format, a).result())
	}
	p.wraps = true
	text := p.printf(format, a).result()
	if len(p.wrapped) == 0 {
		return errors.New(text)
	}
	var causes []error
	for i, x := range a {
		for _, index := range p.wrapped {
			if index == i {
				if cause, ok := x.(error); ok {
					causes = append(causes, cause)
				}
				break
			}
		}
	}
	switch {
	case len(p.wrapped) > 1:
		return &wrapErrors{text, causes}
	case len(causes) == 0:
		return &wrapError{msg: text}
	}
	return &wrapError{text, causes[0]}
}

// The names of these types and their fields show in %T and %#v.
type (
	wrapError struct {
		msg string
		err error
	}
	wrapErrors struct {
		msg  string
		errs []error
	}
)

func (e *wrapError) Error() string    { return e.msg }
func (e *wrapError) Unwrap() error    { return e.err }
func (e *wrapErrors) Error() string   { return e.msg }
func (e *wrapErrors) Unwrap() []error { return e.errs }
