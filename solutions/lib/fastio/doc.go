// Package fastio reads and writes the plain text of contest problems quickly.
//
// A [Reader] remembers the first thing that went wrong and returns zero values
// from then on, so a solution reads all its input and checks [Reader.Err] once.
// It never waits for more input than the value asked for, which together with
// [Reader.Tie] makes it safe for interactive problems.
//
// A [Writer] holds its output until [Writer.Flush].
package fastio

const bufferSize = 1 << 16
