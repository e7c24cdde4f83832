package debug

import (
	"runtime"
	"unsafe"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"
)

// Stack returns the calls that led here.
//
//oigo:link runtime.stackText
func Stack() []byte {
	text := make([]byte, 1<<16)
	return text[:runtime.Stack(text, false)]
}

// PrintStack writes Stack to standard error.
func PrintStack() {
	text := Stack()
	rt.WriteError(unsafe.String(unsafe.SliceData(text), len(text)))
}
