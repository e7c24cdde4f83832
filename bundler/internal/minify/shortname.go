package minify

import (
	"go/token"
	"go/types"
)

const (
	firstRunes = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	laterRunes = firstRunes + "0123456789_"
)

// shortName returns the nth identifier in order of length.
func shortName(n int) string {
	name := firstRunes[n%len(firstRunes):][:1]
	for n /= len(firstRunes); n > 0; n /= len(laterRunes) {
		n--
		name += laterRunes[n%len(laterRunes):][:1]
	}
	return name
}

func isReservedWord(name string) bool {
	return len(name) > 1 && (token.IsKeyword(name) || types.Universe.Lookup(name) != nil || name == "main" || name == "init")
}
