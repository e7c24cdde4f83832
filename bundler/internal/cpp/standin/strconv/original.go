package strconv

import "strconv"

// NumError is the real package's.
//
//oigo:original
type NumError = strconv.NumError

// The real package's errors.
//
//oigo:original
var (
	ErrRange  = strconv.ErrRange
	ErrSyntax = strconv.ErrSyntax
)
