package log

import (
	"io"
	"os"
)

var std = New(os.Stderr, "", LstdFlags)

// Default returns the Logger whose methods this package's functions are.
func Default() *Logger { return std }

// Output is the default Logger's.
func Output(calldepth int, s string) error { return std.Output(calldepth, s) }

// SetOutput is the default Logger's.
func SetOutput(w io.Writer) { std.SetOutput(w) }

// SetFlags is the default Logger's.
func SetFlags(flag int) { std.SetFlags(flag) }

// SetPrefix is the default Logger's.
func SetPrefix(prefix string) { std.SetPrefix(prefix) }

// Writer is the default Logger's.
func Writer() io.Writer { return std.Writer() }

// Flags is the default Logger's.
func Flags() int { return std.Flags() }

// Prefix is the default Logger's.
func Prefix() string { return std.Prefix() }

// Print is the default Logger's.
func Print(v ...any) { std.Print(v...) }

// Printf is the default Logger's.
func Printf(format string, v ...any) { std.Printf(format, v...) }

// Println is the default Logger's.
func Println(v ...any) { std.Println(v...) }

// Fatal is the default Logger's.
func Fatal(v ...any) { std.Fatal(v...) }

// Fatalf is the default Logger's.
func Fatalf(format string, v ...any) { std.Fatalf(format, v...) }

// Fatalln is the default Logger's.
func Fatalln(v ...any) { std.Fatalln(v...) }

// Panic is the default Logger's.
func Panic(v ...any) { std.Panic(v...) }

// Panicf is the default Logger's.
func Panicf(format string, v ...any) { std.Panicf(format, v...) }

// Panicln is the default Logger's.
func Panicln(v ...any) { std.Panicln(v...) }
