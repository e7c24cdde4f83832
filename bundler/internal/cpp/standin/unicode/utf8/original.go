package utf8

import "unicode/utf8"

// The real package's constants.
//
//oigo:original
const (
	RuneError = utf8.RuneError
	RuneSelf  = utf8.RuneSelf
)
