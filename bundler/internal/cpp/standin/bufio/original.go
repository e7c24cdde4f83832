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

// Scanner is the part of the real type that the patch touches.
//
//oigo:original
type Scanner struct {
	*bufio.Scanner
	buf, token []byte
	start, end int
	done       bool
}

// SplitFunc is the real type.
//
//oigo:original
type SplitFunc = bufio.SplitFunc

// ScanWords is the real function.
//
//oigo:original
var ScanWords = bufio.ScanWords

//oigo:original
func (s *Scanner) realScan() bool { return s.Scanner.Scan() }

//oigo:original
func (s *Scanner) realSplit(split SplitFunc) { s.Scanner.Split(split) }

// The optimiser and fmt call these by name.
//
//oigo:original
var _ = []any{
	unread, skip, splitWords, bufferAsNeeded, atoi, parseInt, plainReader, plainUnread, plainSkip, plainRead, plainReadByte, plainUnreadByte, plainReadRune,
	plainUnreadRune, plainReadString, plainWriter, plainWrite, plainWriteString, plainWriteByte, plainWriteRune, plainFlush,
}
