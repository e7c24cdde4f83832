// Package syntax patches the real one so that Unicode's tables, which are far past a
// judge's source limit, come only with a pattern that names a class of theirs.
package syntax

import (
	"unicode"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"
)

//oigo:keep realUnicodeTable
func unicodeTable(name string) (table, fold *unicode.RangeTable, sign int) {
	if rt.HasLiteralWith(`\p`) || rt.HasLiteralWith(`\P`) {
		return realUnicodeTable(name)
	}
	panic(`regexp: in C++, a class such as \p{Greek} works only in a pattern that is written in the program`)
}
