package counting

import (
	"encoding/binary"
	"slices"

	"github.com/oigo-cp/oigo/judge/internal/x86"
)

// A translator writes the counting form of an executable's code. Above the
// original's segments come the counters, then the table, then that code.
type translator struct {
	*executable
	marks   []mark
	owners  *owners // nil unless it is for a profile
	program *Program

	counters   uint64 // the address of their file
	tableStart uint64
	// code begins with the table: for each byte of the text that starts an
	// instruction, its new address in four bytes.
	code assembler
	// dispatcher is the code that all indirect jumps and calls go through.
	dispatcher, entry uint64

	// jumps and calls are completed once every instruction has its address.
	jumps []jump
	calls []call
}

// A jump is a translated jump, by the address of its end, and its original target.
type jump struct{ end, target uint64 }

func translate(e *executable, marks []mark, owners *owners, program *Program) *translator {
	t := &translator{executable: e, marks: marks, owners: owners, program: program}
	var starts []uint64
	for offset, m := range marks {
		if m&startsBlock != 0 {
			starts = append(starts, e.textStart+uint64(offset))
		}
	}
	program.blocks = make([]blockCost, len(starts))
	t.counters = pageAligned(e.end)
	t.tableStart = t.counters + pageAligned(uint64(program.CountersSize()))
	t.code = assembler{bytes: make([]byte, 4*len(e.text), 9*len(e.text)), start: t.tableStart, long: e.long}

	t.writeDispatcher()
	t.writeEntry()
	var block []x86.Instruction
	for i, start := range starts {
		followsCall := len(block) > 0 && isCall(&block[len(block)-1])
		if marks[start-e.textStart]&startsLoop != 0 && !followsCall {
			t.code.align(32)
		}
		block = t.readBlock(block[:0], start)
		t.writeBlock(i, block)
		if last := &block[len(block)-1]; last.Continues() && (i+1 == len(starts) || starts[i+1] != last.End()) {
			t.jumpTo(last.End(), opJump)
		}
	}
	t.writeCallStubs()
	for _, j := range t.jumps {
		t.code.setTarget(j.end, t.newAddress(j.target))
	}
	t.redirectHandlers()
	return t
}

// newAddress leaves alone one outside the code, such as that of a missing weak function.
func (t *translator) newAddress(original uint64) uint64 {
	if !t.inText(original) {
		return original
	}
	return uint64(binary.LittleEndian.Uint32(t.tableEntry(original)))
}

func (t *translator) tableEntry(original uint64) []byte {
	return t.code.bytes[4*(original-t.textStart):]
}

func (t *translator) jumpTo(target uint64, opcode ...byte) {
	t.jumps = append(t.jumps, jump{t.code.openJump(opcode...), target})
}

func (t *translator) readBlock(block []x86.Instruction, address uint64) []x86.Instruction {
	for {
		in := t.decode(address)
		block, address = append(block, in), in.End()
		if in.Flow != x86.Next || !t.inText(address) || t.marks[address-t.textStart]&startsBlock != 0 {
			return block
		}
	}
}

func (t *translator) writeBlock(index int, block []x86.Instruction) {
	// Adding to a counter is cheapest where nothing needs the flags.
	countAt := slices.IndexFunc(block, func(in x86.Instruction) bool { return in.Flags == x86.ReplacesFlags })
	keepFlags := false
	if countAt < 0 {
		countAt = len(block) - 1
		keepFlags = t.needsFlags(block[countAt].Address)
	}
	cost := t.owners.costOf(block)
	t.program.blocks[index] = cost
	for i := range block {
		in := &block[i]
		binary.LittleEndian.PutUint32(t.tableEntry(in.Address), uint32(t.code.here()))
		if t.owners != nil && in.Address == t.owners.allocationHook {
			t.writeAllocationCount()
		}
		if i == countAt && cost.instructions > 0 {
			t.writeIncrement(t.counters+uint64(t.program.firstBlock()+8*index), keepFlags)
		}
		if called := len(block) - int(cost.instructions); i == countAt && called > 0 {
			t.writeChargeToCaller(called, keepFlags)
		}
		t.writeInstruction(in)
	}
}

// needsFlags reports whether the code from an address on may read the flags as they are there.
func (t *translator) needsFlags(address uint64) bool {
	const maxSteps = 32
	for step := 0; step < maxSteps && t.inText(address); step++ {
		switch in := t.decode(address); {
		case in.Flags == x86.ReadsFlags:
			return true
		case in.Flags == x86.ReplacesFlags, isCall(&in), in.Flow == x86.Return:
			return false
		case in.Flow == x86.Jump:
			address = in.Target
		case in.Flow == x86.Next:
			address = in.End()
		default:
			return true
		}
	}
	return true
}

// writeIncrement adds one to a 64-bit counter.
func (t *translator) writeIncrement(counter uint64, keepFlags bool) {
	const opWithByte, add, adc = 0x83, 0, 2
	a := &t.code
	if t.long && keepFlags {
		a.store(ax, t.counters+savedAX)
		a.load(ax, counter)
		a.wide().based(opLea, ax, ax, 1)
		a.store(ax, counter)
		a.load(ax, t.counters+savedAX)
		return
	}
	t.keepingFlags(keepFlags, func() {
		a.wide().absolute(opWithByte, add, counter)
		a.emit(1)
		if !t.long {
			a.absolute(opWithByte, adc, counter+4)
			a.emit(0)
		}
	})
}

// keepingFlags writes code, and if keep is set, more around it that saves the flags in ax.
func (t *translator) keepingFlags(keep bool, write func()) {
	if !keep {
		write()
		return
	}
	t.code.store(ax, t.counters+savedAX)
	t.code.saveFlags()
	write()
	t.code.restoreFlags()
	t.code.load(ax, t.counters+savedAX)
}

func (t *translator) writeInstruction(in *x86.Instruction) {
	a := &t.code
	switch in.Flow {
	case x86.Next:
		a.emit(in.Bytes...)
		t.keepOperand(in)
	case x86.Jump:
		t.writeTailCallNote(in)
		t.jumpTo(in.Target, opJump)
	case x86.Branch:
		condition := in.Bytes[in.Opcode]
		if condition == 0x0f {
			condition = in.Bytes[in.Opcode+1]
		}
		t.jumpTo(in.Target, 0x0f, 0x80|condition&0x0f)
	case x86.ShortBranch:
		a.emit(in.Bytes[:len(in.Bytes)-1]...)
		t.jumpTo(in.Target, 2, 0xeb, 5, opJump) // taken, it lands on a long jump; else it goes round that
	case x86.Transaction:
		t.jumpTo(in.Target, 0xc7, 0xf8)
	case x86.IndirectJump:
		t.loadTarget(in)
		a.setTarget(a.openJump(opJump), t.dispatcher)
	case x86.Call, x86.IndirectCall:
		t.writeCall(in)
	case x86.Return:
		t.writeReturn(in.Bytes[in.Opcode:])
	case x86.Invalid:
		a.emit(0x0f, 0x0b) // ud2
	}
}

// keepOperand makes the instruction just written, which ends as in does, name the same memory.
func (t *translator) keepOperand(in *x86.Instruction) {
	if in.Relative {
		operand := in.End() + uint64(in.Int32(in.Displacement))
		at := len(t.code.bytes) - len(in.Bytes) + int(in.Displacement)
		binary.LittleEndian.PutUint32(t.code.bytes[at:], uint32(operand-t.code.here()))
	}
}
