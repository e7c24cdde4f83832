package counting

import (
	"encoding/binary"

	"github.com/oigo-cp/oigo/judge/internal/x86"
)

// This file has the ways into and around the translated code that go by an
// original address: calls, returns, indirect jumps, and the kernel's.

// A call is a translated one, by the address of its end.
type call struct {
	end uint64
	x86.Instruction
}

func isCall(in *x86.Instruction) bool { return in.Flow == x86.Call || in.Flow == x86.IndirectCall }

// writeCall writes a real call, so that the processor can still predict the
// return. It leads to a stub, which puts the original return address on the stack.
func (t *translator) writeCall(in *x86.Instruction) {
	if in.Flow == x86.IndirectCall {
		t.loadTarget(in)
	}
	t.calls = append(t.calls, call{t.code.openJump(opCall), *in})
}

func (t *translator) writeCallStubs() {
	const opStoreConstant = 0xc7
	a := &t.code
	for _, c := range t.calls {
		a.setTarget(c.end, a.here())
		a.wide().onStack(opStoreConstant, 0)
		a.word(c.End())
		t.writeCallNote(&c.Instruction)
		if c.Flow == x86.Call {
			t.jumpTo(c.Target, opJump)
		} else {
			a.setTarget(a.openJump(opJump), t.dispatcher)
		}
	}
}

// writeReturn writes a ret, with its operand if it has one.
func (t *translator) writeReturn(ret []byte) {
	a := &t.code
	a.store(ax, t.counters+savedAX)
	t.writeReturnNote()
	a.wide().onStack(opLoad, ax)
	t.lookUp(ax)
	a.wide().onStack(opStore, ax)
	a.load(ax, t.counters+savedAX)
	a.emit(ret...)
}

// lookUp replaces the original address in a register with the new one.
func (t *translator) lookUp(r register) {
	if t.long {
		t.code.emit(0x67) // the sum may wrap round
	}
	t.code.emit(opLoad, byte(r)<<3|4, 0x85|byte(r)<<3) // mov r, [4*r+table]
	t.code.word(t.tableStart - 4*t.textStart)
}

// loadTarget saves cx, and puts in it what an indirect jump or call would go to.
func (t *translator) loadTarget(in *x86.Instruction) {
	const fs, gs, narrowAddress = 0x64, 0x65, 0x67
	a := &t.code
	a.store(cx, t.counters+savedCX)
	rex := byte(0x48)
	for _, prefix := range in.Bytes[:in.Opcode] {
		if prefix == fs || prefix == gs || prefix == narrowAddress {
			a.emit(prefix)
		} else if prefix&0xf0 == 0x40 {
			rex |= prefix & 3 // the bits that extend the operand's registers
		}
	}
	if t.long {
		a.emit(rex)
	}
	operand := in.Bytes[in.Opcode+1:]
	a.emit(opLoad, operand[0]&^0x38|byte(cx)<<3)
	a.emit(operand[1:]...)
	t.keepOperand(in)
}

// writeDispatcher writes the code that follows loadTarget.
func (t *translator) writeDispatcher() {
	const opIndirect, call, jump, push, opPop = 0xff, 2, 4, 6, 0x8f
	const opWithWord, compare = 0x81, 7
	a := &t.code
	leave := func() {
		a.store(cx, t.counters+jumpTarget)
		a.restoreFlags()
		a.load(ax, t.counters+savedAX)
		a.load(cx, t.counters+savedCX)
	}
	t.dispatcher = a.here()
	a.store(ax, t.counters+savedAX)
	a.saveFlags()
	a.wide().emit(opWithWord, 0xc0|compare<<3|byte(cx))
	a.word(t.textStart + uint64(len(t.text)))
	outside := a.openJump(0x0f, 0x83) // jae
	t.lookUp(cx)
	leave()
	a.absolute(opIndirect, jump, t.counters+jumpTarget)

	// Above the text is the kernel's vDSO. Its functions are not translated, so
	// they must be given a return address in the new code.
	a.setTarget(outside, a.here())
	leave()
	a.absolute(opPop, 0, t.counters+vdsoReturn)
	a.absolute(opIndirect, call, t.counters+jumpTarget)
	a.absolute(opIndirect, push, t.counters+vdsoReturn)
	t.writeReturn([]byte{0xc3})
}

// writeEntry writes the program's first code, which maps the counters.
func (t *translator) writeEntry() {
	const readAndWrite, sharedAndFixed = 0x3, 0x11
	const mmap64, close64, mmap32, close32 = 9, 3, 192, 6
	a := &t.code
	size := uint64(t.program.CountersSize())
	t.entry = a.here()
	if t.long {
		a.set(di, t.counters)
		a.set(si, size)
		a.set(dx, readAndWrite)
		for _, argument := range [][2]uint64{{10, sharedAndFixed}, {8, Descriptor}, {9, 0}} {
			a.emit(0x41) // for r8 and up
			a.set(register(argument[0]-8), argument[1])
		}
		a.set(ax, mmap64)
		a.emit(0x0f, 0x05) // syscall
		a.set(di, Descriptor)
		a.set(ax, close64)
		a.emit(0x0f, 0x05)
	} else {
		for r, value := range [...]uint64{ax: mmap32, bx: t.counters, cx: size, dx: readAndWrite, si: sharedAndFixed, di: Descriptor, bp: 0} {
			if register(r) != sp {
				a.set(register(r), value)
			}
		}
		a.emit(0xcd, 0x80) // int 0x80
		a.set(bx, Descriptor)
		a.set(ax, close32)
		a.emit(0xcd, 0x80)
	}
	a.set(dx, 0) // the C library would take anything else for a function to call at exit
	t.jumpTo(t.Entry, opJump)
}

// redirectHandlers puts a jump to the new code at the start of each original
// function that may be a signal's handler, since the kernel goes straight there.
func (t *translator) redirectHandlers() {
	const jumpSize = 5
	for offset, m := range t.marks[:max(0, len(t.marks)-jumpSize)] {
		address := t.textStart + uint64(offset)
		// A function that follows a call which never returns has no gap before it, but is aligned.
		if m&pointedAt != 0 && (m&followsGap != 0 || address%16 == 0) {
			t.text[offset] = opJump
			binary.LittleEndian.PutUint32(t.text[offset+1:], uint32(t.newAddress(address)-address-jumpSize))
		}
	}
}
