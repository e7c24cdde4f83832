package counting

import (
	"io"

	"github.com/oigo-cp/oigo/judge/internal/x86"
)

// AllocationHook names a function void(size_t bytes), which a program may call
// for each of its allocations. A profile adds the bytes up by line.
const AllocationHook = "oigo_allocated"

// A Line is a place in the source. The zero Line stands for all that no line led to.
type Line struct {
	File   string
	Number int
}

// A Cost is what a line spent, with the code from other files that it called.
type Cost struct {
	Line
	Instructions, Bytes, Allocations int64
}

// RewriteForProfile is [Rewrite] for an executable with debugging information.
// The copy also keeps costs for the lines of the source files that own accepts.
func RewriteForProfile(path, copyPath string, own func(file string) bool) (*Program, error) {
	exe, err := load(path)
	if err != nil {
		return nil, err
	}
	owners, err := findOwners(exe, own)
	if err != nil {
		return nil, err
	}
	return rewrite(exe, owners, copyPath)
}

// Profile returns the lines that have cost anything in a run.
func (p *Program) Profile(file io.ReaderAt) ([]Cost, error) {
	c, err := p.read(file)
	all := make([]Cost, len(p.lines))
	for i, line := range p.lines {
		record := firstLine + lineSize*i
		all[i] = Cost{line, c.at(record + lineInstructions), c.at(record + lineBytes), c.at(record + lineAllocations)}
	}
	for i, block := range p.blocks {
		for _, line := range block.byLine {
			all[line].Instructions += c.at(p.firstBlock() + 8*i)
		}
	}
	var costs []Cost
	for _, cost := range all {
		if cost.Instructions > 0 {
			costs = append(costs, cost)
		}
	}
	return costs, err
}

// costOf takes nil for a copy that keeps no profile.
func (o *owners) costOf(block []x86.Instruction) blockCost {
	if o == nil {
		return blockCost{instructions: uint32(len(block))}
	}
	var lines []int32
	for i := range block {
		if line := o.at(block[i].Address); line != noLine {
			lines = append(lines, line)
		}
	}
	return blockCost{uint32(len(lines)), lines}
}

// withCallingLine writes code that has cx pointing firstLine bytes below the calling line's record.
func (t *translator) withCallingLine(write func(record uint64)) {
	t.code.store(cx, t.counters+savedCX)
	t.code.absolute(opLoad, cx, t.counters+callingLine)
	write(t.counters + firstLine)
	t.code.load(cx, t.counters+savedCX)
}

// addConstant adds to the 64-bit number at [cx+offset].
func (t *translator) addConstant(offset uint64, n int) {
	const opWithWord, add = 0x81, 0
	t.code.wide().based(opWithWord, add, cx, offset)
	t.code.word(uint64(n))
	t.carry(offset)
}

func (t *translator) carry(offset uint64) {
	const opWithByte, adc = 0x83, 2
	if !t.long {
		t.code.based(opWithByte, adc, cx, offset+4)
		t.code.emit(0)
	}
}

func (t *translator) writeChargeToCaller(instructions int, keepFlags bool) {
	t.keepingFlags(keepFlags, func() {
		t.withCallingLine(func(record uint64) { t.addConstant(record+lineInstructions, instructions) })
	})
}

// writeAllocationCount goes at the start of the AllocationHook, where ax and the flags are free.
func (t *translator) writeAllocationCount() {
	size := di
	if !t.long {
		size = ax
		t.code.emit(opLoad, 0x44, 0x24, 4) // mov eax, [esp+4]
	}
	t.withCallingLine(func(record uint64) {
		t.code.wide().based(opAddTo, size, cx, record+lineBytes)
		t.carry(record + lineBytes)
		t.addConstant(record+lineAllocations, 1)
	})
}

// lowStackBits is movzx eax, sp. It finds a call's place among the callers.
var lowStackBits = []byte{0x0f, 0xb7, 0xc4}

// writeCallNote goes in a call's stub. It saves the calling line, and makes the call's own the next.
func (t *translator) writeCallNote(in *x86.Instruction) {
	if t.owners == nil {
		return
	}
	a := &t.code
	a.store(ax, t.counters+savedAX)
	a.store(dx, t.counters+jumpTarget) // cx may hold the target, and jumpTarget is free until the dispatcher
	a.emit(lowStackBits...)
	a.absolute(opLoad, dx, t.counters+callingLine)
	a.based(opStore, dx, ax, t.counters+callers)
	a.load(dx, t.counters+jumpTarget)
	a.load(ax, t.counters+savedAX)
	t.setCallingLine(in)
}

// writeTailCallNote is for a jump. The return that ends the callee restores the calling line.
func (t *translator) writeTailCallNote(in *x86.Instruction) {
	if t.owners != nil && t.owners.functions[in.Target] {
		t.setCallingLine(in)
	}
}

func (t *translator) setCallingLine(in *x86.Instruction) {
	const opStoreConstant = 0xc7
	if line := t.owners.at(in.Address); line != noLine {
		t.code.absolute(opStoreConstant, 0, t.counters+callingLine)
		t.code.word(uint64(line) * lineSize)
	}
}

// writeReturnNote undoes writeCallNote. It may change ax.
func (t *translator) writeReturnNote() {
	if t.owners == nil {
		return
	}
	t.code.emit(lowStackBits...)
	t.code.based(opLoad, ax, ax, t.counters+callers)
	t.code.absolute(opStore, ax, t.counters+callingLine)
}
