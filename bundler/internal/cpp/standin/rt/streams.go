package rt

import "os"

// The runtime has one buffer for standard input, of which input[cursor:] has not been consumed.
var (
	input  []byte
	cursor int
)

// ReadAhead returns the bytes of standard input that are waiting, having waited for n unless the input ends first.
func ReadAhead(n int) []byte {
	for len(input)-cursor < n {
		more := make([]byte, 1<<14)
		got, _ := os.Stdin.Read(more)
		if got == 0 {
			break
		}
		input = append(input, more[:got]...)
	}
	return input[cursor:]
}

// Skip consumes n of the bytes that are waiting. A negative n takes back what was just consumed.
func Skip(n int) { cursor += n }

// InputSize is the number of bytes that the runtime's buffer holds.
const InputSize = 1<<14 - 1

// InputMark returns a number that changes whenever input is consumed or waited for. Its low 32 bits are the place in the buffer.
func InputMark() int { return cursor + len(input)<<32 }

// Read consumes what is waiting, or else reads once, and returns the count: 0 at the end.
func Read(p []byte) int {
	n := copy(p, ReadAhead(1))
	Skip(n)
	return n
}

// Write adds text to the buffer of standard output.
func Write[Text string | []byte](text Text) { _, _ = os.Stdout.Write([]byte(text)) }

// WriteByte is Write for one byte.
func WriteByte(c byte) { Write([]byte{c}) }

// OutputRoom returns how many bytes of that buffer are free.
func OutputRoom() int { return 1 << 14 }

// Flush empties the buffer of standard output.
func Flush() {}

// WriteStdout is Write for os.Stdout itself. It goes past the buffer if that stands in for a bufio.Writer's.
func WriteStdout(text string) { Write(text) }

// FlushStdout sends on what WriteStdout has been given.
func FlushStdout() {}

// WriteError writes to standard error, after what os.Stdout has been given.
func WriteError(text string) { _, _ = os.Stderr.WriteString(text) }
