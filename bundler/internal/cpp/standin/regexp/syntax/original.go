package syntax

import "unicode"

//oigo:original
func realUnicodeTable(name string) (table, fold *unicode.RangeTable, sign int) {
	return unicode.Scripts[name], unicode.FoldScript[name], 1
}

//oigo:original
var _ = unicodeTable // the real package calls it
