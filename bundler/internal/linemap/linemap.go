// Package linemap removes the line directives from a flat file and remembers what they said.
package linemap

import (
	"bytes"
	"go/scanner"
	"go/token"
	"iter"
	"regexp"
	"strings"
)

// Generated is the file name in the directives of code that the user did not write.
const Generated = "<oigo>"

// A lexeme is a token with its place, adjusted by directives, and its place in the text itself.
type lexeme struct {
	token   token.Token
	literal string
	file    *token.File
	pos     token.Pos
}

func scan(src []byte) iter.Seq[lexeme] {
	return func(yield func(lexeme) bool) {
		file := token.NewFileSet().AddFile(Generated, -1, len(src))
		var s scanner.Scanner
		s.Init(file, src, nil, scanner.ScanComments)
		for {
			pos, tok, literal := s.Scan()
			if tok == token.EOF || !yield(lexeme{tok, literal, file, pos}) {
				return
			}
		}
	}
}

var directive = regexp.MustCompile(`^(//line .*:\d+|/\*line .*:\d+\*/)$`)

// Strip returns src without its line directives.
func Strip(src []byte) []byte {
	out := make([]byte, 0, len(src))
	copied := 0
	for l := range scan(src) {
		if l.token != token.COMMENT || !strings.HasPrefix(l.literal[2:], "line ") || !directive.MatchString(l.literal) {
			continue
		}
		from := l.file.Offset(l.pos)
		out = append(out, src[copied:from]...)
		if l.literal[1] == '*' {
			copied = from + bytes.Index(src[from:], []byte("*/")) + len("*/")
			if len(out) > 0 && !bytes.ContainsAny(out[len(out)-1:], " \t\n(") {
				out = append(out, ' ') // a comment separates tokens
			}
			continue
		}
		line, _, _ := bytes.Cut(src[from:], []byte("\n"))
		copied = from + len(line)
		if from == 0 || src[from-1] == '\n' {
			copied = min(copied+1, len(src))
		}
	}
	return append(out, src[copied:]...)
}

// Build returns, for each line of final, where its first word comes from; line n is at
// index n-1. final is marked after Strip and perhaps gofmt, neither of which adds or removes
// a word or a brace. Lines with no origin have the zero position.
func Build(marked, final []byte) []token.Position {
	var origins []token.Position
	for l := range scan(marked) {
		if isStable(l.token) {
			origins = append(origins, l.file.Position(l.pos))
		}
	}
	lines := make([]token.Position, bytes.Count(final, []byte("\n"))+1)
	last := 0
	for l := range scan(final) {
		if !isStable(l.token) || len(origins) == 0 {
			continue
		}
		if line := l.file.Line(l.pos); line != last && origins[0].Filename != Generated {
			lines[line-1] = token.Position{Filename: origins[0].Filename, Line: origins[0].Line}
			last = line
		}
		origins = origins[1:]
	}
	return lines
}

func isStable(tok token.Token) bool {
	return tok.IsLiteral() || tok.IsKeyword() || tok == token.LBRACE || tok == token.RBRACE
}

// Size returns the bytes of src's tokens, without comments and spacing.
func Size(src []byte) int {
	size := 0
	for l := range scan(src) {
		if l.token != token.COMMENT {
			size += max(len(l.literal), 1)
		}
	}
	return size
}
