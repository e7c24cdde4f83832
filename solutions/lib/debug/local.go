//go:build !judge

package debug

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// Enabled is true except in a bundle.
const Enabled = true

// Print writes one line: the caller's file and line, then the values with
// their field names. It takes time linear in the text.
func Print(values ...any) {
	words := make([]string, len(values))
	for i, v := range values {
		words[i] = fmt.Sprintf("%+v", v)
	}
	printLine(strings.Join(words, " "))
}

// Printf is like [Print], but formats as [fmt.Printf] does.
func Printf(format string, values ...any) {
	printLine(strings.TrimSuffix(fmt.Sprintf(format, values...), "\n"))
}

func printLine(text string) {
	_, file, line, _ := runtime.Caller(2)
	fmt.Fprintf(os.Stderr, "%s:%d: %s\n", filepath.Base(file), line, text)
}
