//oigo:replace

// Package log stands in for the real one with functions that only pass their operands
// on to fmt, so that each call gets the code for its own types and format.
package log

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"strconv"
	"time"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"
)

// The flags, which choose what comes before each message.
const (
	Ldate = 1 << iota
	Ltime
	Lmicroseconds
	Llongfile
	Lshortfile
	LUTC
	Lmsgprefix
	LstdFlags = Ldate | Ltime
)

// Logger writes one line for each message.
type Logger struct {
	out    io.Writer
	prefix string
	flags  int
}

// New returns a Logger.
func New(out io.Writer, prefix string, flag int) *Logger { return &Logger{out, prefix, flag} }

// Output writes a message. With a calldepth of 1, the file and line are those of this call.
func (l *Logger) Output(calldepth int, s string) error {
	line := ""
	if l.flags&Lmsgprefix == 0 {
		line = l.prefix
	}
	now := time.Now().UTC()
	if year, month, day := now.Date(); l.flags&Ldate != 0 {
		line += padded(year, 4) + "/" + padded(int(month), 2) + "/" + padded(day, 2) + " "
	}
	if hour, minute, second := now.Clock(); l.flags&(Ltime|Lmicroseconds) != 0 {
		if line += padded(hour, 2) + ":" + padded(minute, 2) + ":" + padded(second, 2); l.flags&Lmicroseconds != 0 {
			line += "." + padded(now.Nanosecond()/1000, 6)
		}
		line += " "
	}
	if rt.LogShowsFiles() && l.flags&(Lshortfile|Llongfile) != 0 {
		_, file, number, ok := runtime.Caller(calldepth - 1) // the library's own calls have no frames
		if !ok {
			file = "???"
		}
		line += file + ":" + strconv.Itoa(number) + ": "
	}
	if l.flags&Lmsgprefix != 0 {
		line += l.prefix
	}
	if line += s; line == "" || line[len(line)-1] != '\n' {
		line += "\n"
	}
	_, err := l.out.Write([]byte(line))
	return err
}

func padded(n, width int) string {
	digits := strconv.Itoa(n)
	return "00000"[:max(width-len(digits), 0)] + digits
}

func (l *Logger) print(message string) { _ = l.Output(1, message) }

func (l *Logger) fatal(message string) {
	l.print(message)
	os.Exit(1)
}

func (l *Logger) panic(message string) {
	l.print(message)
	panic(message)
}

// SetOutput sets where the lines go.
func (l *Logger) SetOutput(w io.Writer) { l.out = w }

// SetFlags sets the flags.
func (l *Logger) SetFlags(flag int) { l.flags = flag }

// SetPrefix sets the prefix.
func (l *Logger) SetPrefix(prefix string) { l.prefix = prefix }

// Writer returns where the lines go.
func (l *Logger) Writer() io.Writer { return l.out }

// Flags returns the flags.
func (l *Logger) Flags() int { return l.flags }

// Prefix returns the prefix.
func (l *Logger) Prefix() string { return l.prefix }

// Print writes what fmt.Sprint gives.
func (l *Logger) Print(v ...any) { l.print(fmt.Sprint(v...)) }

// Printf writes what fmt.Sprintf gives.
func (l *Logger) Printf(format string, v ...any) { l.print(fmt.Sprintf(format, v...)) }

// Println writes what fmt.Sprintln gives.
func (l *Logger) Println(v ...any) { l.print(fmt.Sprintln(v...)) }

// Fatal writes what fmt.Sprint gives, and exits with status 1.
func (l *Logger) Fatal(v ...any) { l.fatal(fmt.Sprint(v...)) }

// Fatalf writes what fmt.Sprintf gives, and exits with status 1.
func (l *Logger) Fatalf(format string, v ...any) { l.fatal(fmt.Sprintf(format, v...)) }

// Fatalln writes what fmt.Sprintln gives, and exits with status 1.
func (l *Logger) Fatalln(v ...any) { l.fatal(fmt.Sprintln(v...)) }

// Panic writes what fmt.Sprint gives, and panics with it.
func (l *Logger) Panic(v ...any) { l.panic(fmt.Sprint(v...)) }

// Panicf writes what fmt.Sprintf gives, and panics with it.
func (l *Logger) Panicf(format string, v ...any) { l.panic(fmt.Sprintf(format, v...)) }

// Panicln writes what fmt.Sprintln gives, and panics with it.
func (l *Logger) Panicln(v ...any) { l.panic(fmt.Sprintln(v...)) }
