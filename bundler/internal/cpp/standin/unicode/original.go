package unicode

import "unicode"

// The real package's constants.
//
//oigo:original
const (
	Version   = unicode.Version
	MaxASCII  = unicode.MaxASCII
	UpperCase = unicode.UpperCase
	LowerCase = unicode.LowerCase
	TitleCase = unicode.TitleCase
)

// The real package's tables and lookups.
//
//oigo:original
var (
	Is, In, To                   = unicode.Is, unicode.In, unicode.To
	Letter, Upper, Lower         = unicode.Letter, unicode.Upper, unicode.Lower
	Digit, Number, Punct, Symbol = unicode.Digit, unicode.Number, unicode.Punct, unicode.Symbol
	PrintRanges, GraphicRanges   = unicode.PrintRanges, unicode.GraphicRanges
)
