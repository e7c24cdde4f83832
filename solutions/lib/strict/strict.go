// Package strict reads a test for a validator. Unlike fastio it lets nothing
// pass: values are parted by one space, every line ends with a newline and no
// space, numbers have no plus sign or leading zeros, and nothing follows the last line.
package strict

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
)

// A Reader reads values line by line. Each method takes the value's name, for
// the message. The first fault ends the validation, so there are no errors to check.
type Reader struct {
	rest    string
	line    int
	midLine bool
}

type fault string

// Main validates standard input. It prints OK, or else the fault, and then exits with 1.
func Main(validate func(*Reader)) {
	if err := Validate(os.Stdin, validate); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	fmt.Println("OK")
}

// Validate returns the first fault that validate finds in a test, or that it leaves some of it unread.
func Validate(test io.Reader, validate func(*Reader)) (err error) {
	text, err := io.ReadAll(test)
	if err != nil {
		return err
	}
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case fault:
			err = errors.New(string(cause))
		default:
			panic(cause)
		}
	}()
	r := &Reader{rest: string(text), line: 1}
	if validate(r); r.midLine {
		r.EndLine()
	}
	if r.rest != "" {
		r.expected("the end of the test")
	}
	return nil
}

// Require rejects the test unless a rule of the statement holds, such as that a graph is connected.
func (r *Reader) Require(holds bool, otherwise string) {
	if !holds {
		panic(fault(otherwise))
	}
}

// Int reads an integer from low to high, both included.
func (r *Reader) Int(name string, low, high int) int {
	word := r.Word(name)
	x, err := strconv.Atoi(word)
	if err != nil || !isPlain(word) || x < low || x > high {
		r.rejectValue(name, word, "an integer from "+strconv.Itoa(low)+" to "+strconv.Itoa(high))
	}
	return x
}

// Uint64 reads any integer that fits that type.
func (r *Reader) Uint64(name string) uint64 {
	word := r.Word(name)
	x, err := strconv.ParseUint(word, 10, 64)
	if err != nil || !isPlain(word) {
		r.rejectValue(name, word, "an unsigned integer of 64 bits")
	}
	return x
}

// Float reads a decimal number without an exponent.
func (r *Reader) Float(name string) float64 {
	word := r.Word(name)
	whole, decimals, hasPoint := strings.Cut(strings.TrimPrefix(word, "-"), ".")
	x, err := strconv.ParseFloat(word, 64)
	if err != nil || !isPlain(whole) || hasPoint && !isDigits(decimals) {
		r.rejectValue(name, word, "a number such as -0.25")
	}
	return x
}

// Chars reads n bytes with no spaces between them, such as a row of a grid.
func (r *Reader) Chars(name string, n int) string {
	if n == 0 {
		return ""
	}
	word := r.Word(name)
	if len(word) != n {
		r.rejectValue(name, word, "of length "+strconv.Itoa(n))
	}
	return word
}

// Word reads up to the next space or control character.
func (r *Reader) Word(name string) string {
	if r.midLine {
		if !strings.HasPrefix(r.rest, " ") {
			r.expected("a space and " + name)
		}
		r.rest = r.rest[1:]
	}
	word := r.nextWord()
	if word == "" {
		r.expected(name)
	}
	r.rest, r.midLine = r.rest[len(word):], true
	return word
}

// EndLine reads the end of a line. A line with no values may also be left out.
func (r *Reader) EndLine() {
	if strings.HasPrefix(r.rest, "\n") {
		r.rest, r.line, r.midLine = r.rest[1:], r.line+1, false
	} else if r.midLine {
		r.expected("the end of the line")
	}
}

// More reports whether anything is left of the current line.
func (r *Reader) More() bool { return r.rest != "" && r.rest[0] != '\n' }

func (r *Reader) nextWord() string {
	n := 0
	for n < len(r.rest) && r.rest[n] > ' ' {
		n++
	}
	return r.rest[:n]
}

func (r *Reader) expected(what string) {
	found := quote(r.nextWord())
	switch {
	case r.rest == "":
		found = "the end of the test"
	case r.rest[0] == '\n':
		found = "the end of the line"
	case r.rest[0] <= ' ':
		rest, _, _ := strings.Cut(r.rest, "\n")
		found = quote(rest)
	}
	r.reject("expected " + what + ", found " + found)
}

func (r *Reader) rejectValue(name, word, wanted string) {
	r.reject(name + " is " + quote(word) + ", not " + wanted)
}

func (r *Reader) reject(reason string) {
	panic(fault("line " + strconv.Itoa(r.line) + ": " + reason))
}

func quote(text string) string {
	const shown = 30
	if len(text) > shown {
		return strconv.Quote(text[:shown]) + "…"
	}
	return strconv.Quote(text)
}

// isPlain reports whether an integer is written in the one way that programs print it.
func isPlain(integer string) bool {
	digits := strings.TrimPrefix(integer, "-")
	return integer == "0" || isDigits(digits) && digits[0] != '0'
}

func isDigits(text string) bool {
	for i := 0; i < len(text); i++ {
		if text[i] < '0' || text[i] > '9' {
			return false
		}
	}
	return text != ""
}
