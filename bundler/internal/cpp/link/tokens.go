package link

import (
	"iter"
	"slices"
	"strings"
)

// tokens splits the C++ that oigo writes, which has no raw strings or digit
// separators. Blanks are tokens too, and so is a whole comment or # line.
func tokens(code string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for code != "" {
			n := tokenLength(code)
			if !yield(code[:n]) {
				return
			}
			code = code[n:]
		}
	}
}

func tokenLength(code string) int {
	n := 1
	switch first := code[0]; {
	case first == '#' || strings.HasPrefix(code, "//"):
		line, _, _ := strings.Cut(code, "\n")
		return len(line)
	case strings.HasPrefix(code, "/*"):
		inside, _, _ := strings.Cut(code, "*/")
		return min(len(inside)+len("*/"), len(code))
	case first == '"' || first == '\'':
		for ; n < len(code) && code[n] != first; n++ {
			if code[n] == '\\' {
				n++
			}
		}
		return min(n+1, len(code))
	case isDigit(first):
		for n < len(code) && (isWord(code[n]) || code[n] == '.') {
			n++
		}
	case isWord(first):
		for n < len(code) && isWord(code[n]) {
			n++
		}
	case isBlank(first):
		for n < len(code) && isBlank(code[n]) {
			n++
		}
	}
	return n
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
func isBlank(c byte) bool { return c == ' ' || c == '\n' || c == '\t' || c == '\r' }
func isWord(c byte) bool  { return c == '_' || isDigit(c) || 'a' <= c|32 && c|32 <= 'z' }

// Names yields each identifier in code, keywords included.
func Names(code string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for token := range tokens(code) {
			if isName(token) && !yield(token) {
				return
			}
		}
	}
}

// freeNames yields each identifier in code that is not a member's, or from another namespace.
func freeNames(code string) iter.Seq[string] {
	return func(yield func(string) bool) {
		var before [2]string
		for token := range tokens(code) {
			isMember := before[1] == "." && before[0] != "." || before == [2]string{"-", ">"} || before == [2]string{":", ":"}
			if isName(token) && !isMember && !yield(token) {
				return
			}
			before = [2]string{before[1], token}
		}
	}
}

func isName(token string) bool { return isWord(token[0]) && !isDigit(token[0]) }

// Rename returns code with each identifier replaced by what rename gives for it.
func Rename(code string, rename func(string) string) string {
	var out strings.Builder
	for token := range tokens(code) {
		if isName(token) {
			token = rename(token)
		}
		out.WriteString(token)
	}
	return out.String()
}

// compact drops comments and every blank that does not keep two tokens apart.
// Lines are broken now and then, since some editors and forms choke on long ones.
func compact(code string) string {
	const longLine = 2000
	var out []byte
	previous, blank, lineStart := "\n", false, 0
	for _, token := range unbrace(slices.Collect(tokens(code))) {
		switch {
		case isBlank(token[0]) || strings.HasPrefix(token, "//") || strings.HasPrefix(token, "/*"):
			blank = true
			continue
		case token[0] == '#':
			if previous != "\n" {
				out = append(out, '\n')
			}
			out, token = append(out, token...), "\n"
		case len(out)-lineStart > longLine && (previous == ";" || previous == ","):
			out, lineStart = append(out, '\n'), len(out)
		case blank && wouldJoin(previous, token):
			out = append(out, ' ')
		}
		out, previous, blank = append(out, token...), token, false
	}
	return strings.TrimSuffix(string(out), "\n")
}

// unbrace blanks the braces around the single statement of an if, else or loop.
// One that holds an if keeps them, or it could capture an else.
func unbrace(list []string) []string {
	var opened []string // the token before each open parenthesis
	previous, controlled := "", false
	for i, token := range list {
		switch {
		case isBlank(token[0]):
			continue
		case token == "{" && controlled:
			if end := singleStatementEnd(list, i+1); end > 0 {
				list[i], list[end] = " ", " "
			}
		case token == "(":
			opened = append(opened, previous)
		}
		controlled = token == "else"
		if last := len(opened) - 1; token == ")" && last >= 0 {
			controlled = opened[last] == "if" || opened[last] == "for" || opened[last] == "while"
			opened = opened[:last]
		}
		previous = token
	}
	return list
}

// singleStatementEnd returns where the block that starts at list[start] closes, if it is one simple statement, or else 0.
func singleStatementEnd(list []string, start int) int {
	depth, ended := 0, false
	for i := start; i < len(list); i++ {
		switch token := list[i]; {
		case isBlank(token[0]):
		case ended && token == "}":
			return i
		case ended || token == "if" || token == "for" || token == "while" || token == "switch" || token == "}" && depth == 0 || token == ";" && depth > 0:
			return 0
		case token == ";":
			ended = true
		case token == "{":
			depth++
		case token == "}":
			depth--
		}
	}
	return 0
}

func wouldJoin(left, right string) bool {
	last, first := left[len(left)-1], right[0]
	if isDigit(left[0]) && (last|32 == 'e' || last|32 == 'p') && (first == '+' || first == '-') {
		return true // 0xe+1 would be one malformed number
	}
	return (isWord(last) || last == '"') && (isWord(first) || first == '"') ||
		strings.Contains("++ -- && || /* // :: *= >= &= <<", string(last)+string(first))
}
