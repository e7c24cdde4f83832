package runtime

// A frame is a call that the user's code is making. The library's own calls have none.
type frame struct {
	function, file string
	line           int
	caller         *frame
}

// trail is the latest call. The optimiser sets it before each call that can lead to a function which reads it.
var trail *frame

// known holds the calls that have been given a pc, which is the index plus one.
var known []Frame

// Frame describes a call.
type Frame struct {
	PC       uintptr
	Function string
	File     string
	Line     int
}

func pcOf(f *frame) uintptr {
	for _, call := range known {
		if call.Line == f.line && call.Function == f.function {
			return call.PC
		}
	}
	known = append(known, Frame{uintptr(len(known) + 1), f.function, f.file, f.line})
	return uintptr(len(known))
}

// Caller returns the place of this call, or with skip that of the call so many steps above it. The file has no folder.
func Caller(skip int) (pc uintptr, file string, line int, ok bool) {
	f := trail
	for ; f != nil && skip > 0; skip-- {
		f = f.caller
	}
	if f == nil {
		return 0, "", 0, false
	}
	return pcOf(f), f.file, f.line, true
}

// Callers stores a pc for each call, from the one that Caller(skip - 1) gives, and returns their number.
func Callers(skip int, pc []uintptr) (n int) {
	for f := (&frame{function: "runtime.Callers", caller: trail}); f != nil && n < len(pc); f, skip = f.caller, skip-1 {
		if skip <= 0 {
			pc[n] = pcOf(f)
			n++
		}
	}
	return n
}

// Frames describes the calls that Callers found.
type Frames struct{ rest []uintptr }

// CallersFrames returns the Frames for what Callers stored.
func CallersFrames(callers []uintptr) *Frames { return &Frames{callers} }

// Next returns the next call, and whether there are more.
func (f *Frames) Next() (call Frame, more bool) {
	if len(f.rest) > 0 {
		call, f.rest = FuncForPC(f.rest[0]).describe(), f.rest[1:]
	}
	return call, len(f.rest) > 0
}

// Func is the function that makes a call.
type Func struct{ call Frame }

// FuncForPC returns the function of a pc from Caller or Callers, or nil.
func FuncForPC(pc uintptr) *Func {
	if pc-1 >= uintptr(len(known)) {
		return nil
	}
	return &Func{known[pc-1]}
}

func (f *Func) describe() Frame {
	if f == nil {
		return Frame{}
	}
	return f.call
}

// Name returns the function's name, such as "main.solve".
func (f *Func) Name() string { return f.describe().Function }

// FileLine returns the place of the call.
func (f *Func) FileLine(pc uintptr) (file string, line int) {
	call := FuncForPC(pc).describe()
	return call.File, call.Line
}

// Stack writes the calls to buf as far as they fit, and returns the number of bytes.
func Stack(buf []byte, _ bool) int { return copy(buf, stackText()) }

func stackText() []byte {
	const mostFrames = 100
	text := []byte("goroutine 1 [running]:\n")
	for f, count := trail, 0; f != nil && count < mostFrames; f, count = f.caller, count+1 {
		digits := ""
		for rest := f.line; rest > 0; rest /= 10 {
			digits = string(rune('0'+rest%10)) + digits
		}
		text = append(text, f.function+"(...)\n\t"+f.file+":"+digits+"\n"...)
	}
	return text
}
