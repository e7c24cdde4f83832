// Package counting makes a copy of a static x86 executable that counts its own
// instructions, for machines whose processor will not.
//
// The copy has the original's code and data at their own addresses, and one more
// segment: the code again, with a counter in each basic block. Only that runs.
// Pointers to code, return addresses among them, keep their original values and
// are looked up in a table as they are used. So exceptions, longjmp and
// swapcontext work untouched, and the C library is counted like the rest.
//
// The counters are a file that the copy maps as it starts. They can be read while
// it runs, and however it ends.
//
// A count is the processor's: an instruction with a rep prefix is one. Code in the
// kernel's vDSO, such as reading the clock, is not counted. The program must have
// one thread, make no code as it runs, and keep no data among its instructions.
package counting

import (
	"encoding/binary"
	"errors"
	"io"
	"runtime"
)

// Descriptor is where the copy expects a file of [Program.CountersSize] zeros,
// open for reading and writing. It closes it before the original code starts.
const Descriptor = 3

// ErrUnsupported is the error for a file that is no static x86 executable for
// Linux, or that leaves no room for a copy of its code.
var ErrUnsupported = errors.New("not a static x86 executable of a usual shape")

// A Program describes a counting copy.
type Program struct {
	// Overhead is how much more address space it takes than the original.
	Overhead int64

	blocks []blockCost
	lines  []Line
}

// A blockCost is what one run of a basic block adds to the count, apart from
// the instructions that a profile charges to the line that called them.
type blockCost struct {
	instructions uint32
	// byLine holds the line of each of those instructions, in a profile.
	byLine []int32
}

// CanRewrite reports whether the executable at path can be given a copy that runs on this system.
func CanRewrite(path string) bool {
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		return false
	}
	_, err := load(path)
	return err == nil
}

// Rewrite writes a counting copy of the executable at path.
func Rewrite(path, copyPath string) (*Program, error) {
	exe, err := load(path)
	if err != nil {
		return nil, err
	}
	return rewrite(exe, nil, copyPath)
}

func rewrite(exe *executable, owners *owners, copyPath string) (*Program, error) {
	program := new(Program)
	if owners != nil {
		program.lines = owners.lines
	}
	t := translate(exe, findBlocks(exe), owners, program)
	if t.code.here() > maxAddress {
		return nil, ErrUnsupported
	}
	program.Overhead = int64(t.code.here()-exe.end) + pageSize
	return program, exe.writeWith(segment{address: t.tableStart, entry: t.entry, contents: t.code.bytes}, copyPath)
}

// The layout of the counters' file, in bytes.
const (
	// The translated code's own variables come first.
	savedAX = 8 * iota
	savedCX
	jumpTarget
	vdsoReturn
	callingLine // in a profile, the offset from firstLine of the innermost line that is in a call
	// callers holds what callingLine was before each call, by the low bits of the stack pointer.
	callers

	// Each line of a profile has a record, and after those each block has a counter.
	firstLine = callers + 1<<16 + 8
)

// A line's record.
const (
	lineInstructions = 8 * iota // of the code that it called
	lineBytes
	lineAllocations
	lineSize
)

func (p *Program) firstBlock() int { return firstLine + lineSize*len(p.lines) }

// CountersSize returns the size of the file of counters.
func (p *Program) CountersSize() int64 { return int64(p.firstBlock() + 8*len(p.blocks)) }

type counters []byte

func (c counters) at(offset int) int64 { return int64(binary.LittleEndian.Uint64(c[offset:])) }

func (p *Program) read(file io.ReaderAt) (counters, error) {
	c := make(counters, p.CountersSize())
	_, err := file.ReadAt(c, 0)
	return c, err
}

// Instructions returns how many a run has executed so far.
func (p *Program) Instructions(file io.ReaderAt) (total int64, err error) {
	c, err := p.read(file)
	for i := range p.lines {
		total += c.at(firstLine + lineSize*i + lineInstructions)
	}
	for i, block := range p.blocks {
		total += c.at(p.firstBlock()+8*i) * int64(block.instructions)
	}
	return total, err
}
