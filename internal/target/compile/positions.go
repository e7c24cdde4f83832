package compile

import (
	"regexp"
	"strconv"
)

// goPosition matches a place in the compiled file, as compiler messages give it
// (./main.go:3:7) and as stack traces do (main.go:3 +0x1d).
var goPosition = regexp.MustCompile(`(?m)(^|\s)(?:\.[/\\])?main\.go:(\d+)(?::\d+)?(?: \+0x[0-9a-f]+.*)?`)

// RenamePositions rewrites each place in a compiled [GoFile] that text names.
// The function place says what to call a line.
func RenamePositions(text string, place func(line int) string) string {
	return goPosition.ReplaceAllStringFunc(text, func(match string) string {
		m := goPosition.FindStringSubmatch(match)
		line, err := strconv.Atoi(m[2])
		if err != nil {
			return match
		}
		return m[1] + place(line)
	})
}
