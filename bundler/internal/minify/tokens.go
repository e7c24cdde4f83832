package minify

import (
	"bytes"
	"cmp"
	"fmt"
	"go/ast"
	"go/scanner"
	"go/token"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/oigo-cp/oigo/bundler/internal/load"
)

// A lexeme is a token of the output. Empty text means that it was dropped, and the
// text of a semicolon may be a newline.
type lexeme struct {
	pos  token.Pos
	kind token.Token
	text string
}

var licence = regexp.MustCompile(`(?i)copyright|SPDX-License-Identifier|licen[cs]ed under`)

// scan splits the source into tokens, of whose comments only compiler directives remain.
func (p *program) scan(src []byte) {
	var s scanner.Scanner
	file := token.NewFileSet().AddFile("", int(p.syntax.FileStart), len(src))
	s.Init(file, src, nil, scanner.ScanComments)
	for pos, kind, text := s.Scan(); kind != token.EOF; pos, kind, text = s.Scan() {
		if kind != token.COMMENT || strings.HasPrefix(text, "//go:") && !strings.HasPrefix(text, "//go:generate") {
			p.tokens = append(p.tokens, lexeme{pos, kind, cmp.Or(text, kind.String())})
		}
	}
	for _, group := range p.syntax.Comments {
		var lines []string
		for _, comment := range group.List {
			if !isDirective(comment.Text) {
				lines = append(lines, comment.Text)
			}
		}
		if notice := strings.Join(lines, "\n"); licence.MatchString(notice) && !slices.Contains(p.notices, notice) {
			p.notices = append(p.notices, notice)
		}
	}
}

func isDirective(comment string) bool {
	return strings.HasPrefix(comment[2:], "line ") || strings.HasPrefix(comment, "//go:")
}

// index returns the index of the first token at or after pos.
func (p *program) index(pos token.Pos) int {
	i, _ := slices.BinarySearchFunc(p.tokens, pos, func(l lexeme, pos token.Pos) int { return cmp.Compare(l.pos, pos) })
	return i
}

func (p *program) at(pos token.Pos) *lexeme { return &p.tokens[p.index(pos)] }

func (p *program) drop(from, to token.Pos) {
	for i := p.index(from); i < len(p.tokens) && p.tokens[i].pos < to; i++ {
		p.tokens[i].text = ""
	}
}

func (p *program) dropped(n ast.Node) bool { return p.at(n.Pos()).text == "" }

// print writes the tokens. Below Everything it keeps line breaks inside statements,
// so that a panic's line is exact.
func (p *program) print(level Level) []byte {
	w := lineWriter{fset: p.fset}
	w.out.WriteString(load.ShortHeader + "\n")
	for _, notice := range p.notices {
		w.out.WriteString(notice + "\n")
	}
	tokens := slices.DeleteFunc(p.tokens, func(l lexeme) bool { return l.text == "" })
	var last lexeme
	for i, l := range tokens {
		next := token.EOF
		if i+1 < len(tokens) {
			next = tokens[i+1].kind
		}
		switch {
		case (l.kind == token.SEMICOLON || l.kind == token.COMMA) && (next == token.RBRACE || next == token.RPAREN),
			l.kind == token.SEMICOLON && last.kind == token.LBRACE:
			continue
		case l.kind == token.COMMENT:
			w.endLine()
			w.expected = token.Position{}
			w.out.WriteString(l.text + "\n")
			if strings.HasPrefix(l.text, "//go:build") {
				w.out.WriteString("\n")
			}
		case l.text == "\n":
			w.endLine()
		default:
			if level < Everything && continuesLine(last) && p.fset.Position(last.pos).Line != p.fset.Position(l.pos).Line {
				w.endLine()
			}
			if w.line.Len() > 0 && needsSpace(last, l) {
				w.line.WriteByte(' ')
			}
			// Of "for … {a[i]=0", the last statement is the likeliest to panic.
			if w.line.Len() == 0 || (last.kind == token.LBRACE || last.kind == token.COLON) && l.kind != token.RBRACE && l.pos.IsValid() {
				w.origin = l.pos
			}
			w.line.WriteString(l.text)
		}
		last = l
	}
	w.endLine()
	return w.out.Bytes()
}

// continuesLine reports whether a newline after l would not end the statement.
func continuesLine(l lexeme) bool {
	switch l.kind {
	case token.RPAREN, token.RBRACK, token.RBRACE, token.INC, token.DEC:
		return false
	}
	return l.kind.IsOperator()
}

// A lineWriter writes lines, each behind a directive if its origin does not follow from the last.
type lineWriter struct {
	fset      *token.FileSet
	out, line bytes.Buffer
	origin    token.Pos
	expected  token.Position
}

func (w *lineWriter) endLine() {
	if w.line.Len() == 0 {
		return
	}
	at := w.fset.Position(w.origin)
	if at.IsValid() && (at.Filename != w.expected.Filename || at.Line != w.expected.Line) {
		fmt.Fprintf(&w.out, "//line %s:%d\n", at.Filename, at.Line)
		w.expected = at
	}
	w.line.WriteByte('\n')
	w.expected.Line += bytes.Count(w.line.Bytes(), []byte("\n"))
	w.out.Write(w.line.Bytes())
	w.line.Reset()
}

// needsSpace reports whether two tokens would read as others if joined.
func needsSpace(a, b lexeme) bool {
	end, _ := utf8.DecodeLastRuneInString(a.text)
	start, _ := utf8.DecodeRuneInString(b.text)
	isNumber := a.kind == token.INT || a.kind == token.FLOAT || a.kind == token.IMAG
	if isNumber && start == '.' || (isNumber || isWordRune(end)) && isWordRune(start) {
		return true
	}
	return a.kind.IsOperator() && longerOperators[a.text+string(start)]
}

func isWordRune(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

// longerOperators holds every operator, and what starts a comment or an ellipsis.
var longerOperators = func() map[string]bool {
	set := map[string]bool{"//": true, "/*": true, "..": true}
	for kind := token.ADD; kind <= token.TILDE; kind++ {
		if kind.IsOperator() {
			set[kind.String()] = true
		}
	}
	return set
}()
