package binary

import (
	"encoding/binary"
	"errors"
)

// ByteOrder is the real type.
//
//oigo:original
type ByteOrder = binary.ByteOrder

//oigo:original
var errBufferTooSmall = errors.New("buffer too small")
