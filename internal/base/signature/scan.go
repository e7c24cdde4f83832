package signature

import (
	"bytes"
	"regexp"
	"strings"
)

type token struct {
	text string
	line int
}

var (
	// The first group is what the parser never sees: comments and preprocessor lines.
	tokenPattern = regexp.MustCompile(`(?s)(//[^\n]*|/\*.*?(?:\*/|\z)|#(?:/\*.*?\*/|\\\n|[^\n])*)` +
		`|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\w+|::|\S`)
	lineBreaks        = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	numberPattern     = regexp.MustCompile(`^[1-9]\d{0,8}$`)
	identifierPattern = regexp.MustCompile(`^[A-Za-z_]\w*$`)
)

func isIdentifier(text string) bool { return identifierPattern.MatchString(text) }

func scan(source []byte) []token {
	source = []byte(lineBreaks.Replace(string(source)))
	var tokens []token
	line, counted := 1, 0
	for _, match := range tokenPattern.FindAllSubmatchIndex(source, -1) {
		if match[2] < 0 {
			line += bytes.Count(source[counted:match[0]], []byte("\n"))
			counted = match[0]
			tokens = append(tokens, token{string(source[match[0]:match[1]]), line})
		}
	}
	return tokens
}

// splitDeclarations cuts at top-level semicolons and after braced bodies, and
// opens up extern "C" blocks.
func splitDeclarations(tokens []token) [][]token {
	var declarations [][]token
	start, braces, parentheses := 0, 0, 0
	cut := func(end, next int) {
		if start < end {
			declarations = append(declarations, tokens[start:end])
		}
		start, parentheses = next, 0
	}
	for i, t := range tokens {
		switch {
		case t.text == "(":
			parentheses++
		case t.text == ")":
			parentheses--
		case t.text == "{" && braces == 0 && i == start+2 && tokens[start].text == "extern":
			start = i + 1
		case t.text == "{":
			braces++
		case t.text == "}" && braces > 0:
			if braces--; braces == 0 && parentheses == 0 {
				cut(i+1, i+1)
			}
		case (t.text == ";" || t.text == "}") && braces == 0:
			cut(i, i+1)
		}
	}
	cut(len(tokens), len(tokens))
	return declarations
}
