package bufio

import (
	"bufio"
	"bytes"
)

// Reader is the part of the real type that the patch touches.
//
//oigo:original
type Reader struct {
	buf                          []byte
	r, w, lastByte, lastRuneSize int
}

// Writer is the real type, of which the patch touches nothing.
//
//oigo:original
type Writer = bufio.Writer

// The real package's errors.
//
//oigo:original
var (
	ErrInvalidUnreadByte = bufio.ErrInvalidUnreadByte
	ErrInvalidUnreadRune = bufio.ErrInvalidUnreadRune
)

//oigo:original
var hostIndexByte = bytes.IndexByte
