package unicode

// IsLetter reports whether r is a letter.
func IsLetter(r rune) bool {
	if r <= MaxASCII {
		return uint32(r|32-'a') < 26
	}
	if Version != packedVersion {
		return Is(Letter, r)
	}
	return lettersTable.contains(r)
}

// IsUpper reports whether r is an upper-case letter.
func IsUpper(r rune) bool {
	if r <= MaxASCII {
		return r >= 'A' && r <= 'Z'
	}
	if Version != packedVersion {
		return Is(Upper, r)
	}
	return upperCaseTable.contains(r)
}

// IsLower reports whether r is a lower-case letter.
func IsLower(r rune) bool {
	if r <= MaxASCII {
		return r >= 'a' && r <= 'z'
	}
	if Version != packedVersion {
		return Is(Lower, r)
	}
	return lowerCaseTable.contains(r)
}

// IsDigit reports whether r is a decimal digit.
func IsDigit(r rune) bool {
	if r <= MaxASCII {
		return r >= '0' && r <= '9'
	}
	if Version != packedVersion {
		return Is(Digit, r)
	}
	return digitsTable.contains(r)
}

// IsNumber reports whether r is a number.
func IsNumber(r rune) bool {
	if r <= MaxASCII {
		return r >= '0' && r <= '9'
	}
	if Version != packedVersion {
		return Is(Number, r)
	}
	return numbersTable.contains(r)
}

// IsPrint reports whether r is printable.
func IsPrint(r rune) bool {
	if r <= MaxASCII {
		return r >= ' ' && r <= '~'
	}
	if Version != packedVersion {
		return In(r, PrintRanges...)
	}
	return printableTable.contains(r)
}

// IsGraphic reports whether r is printable or a space.
func IsGraphic(r rune) bool {
	if r <= MaxASCII {
		return r >= ' ' && r <= '~'
	}
	if Version != packedVersion {
		return In(r, GraphicRanges...)
	}
	return graphicTable.contains(r)
}

// IsPunct reports whether r is punctuation.
func IsPunct(r rune) bool {
	if Version != packedVersion {
		return Is(Punct, r)
	}
	return punctuationTable.contains(r)
}

// IsSymbol reports whether r is a symbol.
func IsSymbol(r rune) bool {
	if Version != packedVersion {
		return Is(Symbol, r)
	}
	return symbolsTable.contains(r)
}

// IsSpace reports whether r is white space.
func IsSpace(r rune) bool {
	if r <= MaxASCII {
		return r == ' ' || r >= '\t' && r <= '\r'
	}
	return r == 0x85 || r == 0xA0 || r == 0x1680 || r >= 0x2000 && r <= 0x200A ||
		r == 0x2028 || r == 0x2029 || r == 0x202F || r == 0x205F || r == 0x3000
}

// IsControl reports whether r is a control character.
func IsControl(r rune) bool { return uint32(r) < ' ' || r >= 0x7F && r < 0xA0 }

// ToUpper maps r to upper case.
func ToUpper(r rune) rune {
	switch {
	case r >= 'a' && r <= 'z':
		return r - 32
	case r <= MaxASCII:
		return r
	case Version != packedVersion:
		return To(UpperCase, r)
	}
	return toUpperTable.convert(r)
}

// ToLower maps r to lower case.
func ToLower(r rune) rune {
	switch {
	case r >= 'A' && r <= 'Z':
		return r + 32
	case r <= MaxASCII:
		return r
	case Version != packedVersion:
		return To(LowerCase, r)
	}
	return toLowerTable.convert(r)
}

// ToTitle maps r to title case.
func ToTitle(r rune) rune {
	switch {
	case r >= 'a' && r <= 'z':
		return r - 32
	case r <= MaxASCII:
		return r
	case Version != packedVersion:
		return To(TitleCase, r)
	}
	return toTitleTable.convert(r)
}
