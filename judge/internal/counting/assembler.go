package counting

import "encoding/binary"

// An assembler writes the few instructions that the translation adds. Each is
// encoded alike in 32-bit and 64-bit mode, but for the prefix that widens it.
// Addresses are absolute, and below 2³¹.
type assembler struct {
	bytes []byte
	start uint64
	long  bool
}

type register byte

const (
	ax register = iota
	cx
	dx
	bx
	sp
	bp
	si
	di
)

// Opcodes that take a register and a memory operand.
const (
	opAddTo = 0x01
	opStore = 0x89
	opLoad  = 0x8b
	opLea   = 0x8d
)

// Opcodes that a 32-bit distance follows.
const (
	opCall = 0xe8
	opJump = 0xe9
)

func (a *assembler) here() uint64 { return a.start + uint64(len(a.bytes)) }

func (a *assembler) emit(bytes ...byte) { a.bytes = append(a.bytes, bytes...) }

func (a *assembler) word(value uint64) {
	a.bytes = binary.LittleEndian.AppendUint32(a.bytes, uint32(value))
}

// wide makes the next instruction work on values as large as a pointer.
func (a *assembler) wide() *assembler {
	if a.long {
		a.emit(0x48)
	}
	return a
}

// absolute writes an instruction on [address]. Some opcodes take r as their own end.
func (a *assembler) absolute(opcode byte, r register, address uint64) {
	a.emit(opcode, byte(r)<<3|4, 0x25)
	a.word(address)
}

// based writes an instruction on [base+offset].
func (a *assembler) based(opcode byte, r, base register, offset uint64) {
	a.emit(opcode, 0x80|byte(r)<<3|byte(base))
	a.word(offset)
}

// onStack writes an instruction on [sp].
func (a *assembler) onStack(opcode byte, r register) { a.emit(opcode, byte(r)<<3|4, 0x24) }

func (a *assembler) store(r register, address uint64) { a.wide().absolute(opStore, r, address) }
func (a *assembler) load(r register, address uint64)  { a.wide().absolute(opLoad, r, address) }

func (a *assembler) set(r register, value uint64) {
	a.emit(0xb8 | byte(r))
	a.word(value)
}

// openJump writes a jump or a call whose target is not known yet, for [assembler.setTarget].
func (a *assembler) openJump(opcode ...byte) (end uint64) {
	a.emit(opcode...)
	a.word(0)
	return a.here()
}

// setTarget sets the target of the jump that ends at an address.
func (a *assembler) setTarget(end, target uint64) {
	binary.LittleEndian.PutUint32(a.bytes[end-4-a.start:], uint32(target-end))
}

// saveFlags puts the flags in ax. Unlike pushf it spares the red zone below the stack pointer.
func (a *assembler) saveFlags() { a.emit(0x9f, 0x0f, 0x90, 0xc0) } // lahf; seto al

func (a *assembler) restoreFlags() { a.emit(0x04, 0x7f, 0x9e) } // add al, 127; sahf

// align pads with nops.
func (a *assembler) align(to uint64) {
	nops := []string{1: "\x90", "\x66\x90", "\x0f\x1f\x00", "\x0f\x1f\x40\x00", "\x0f\x1f\x44\x00\x00", "\x66\x0f\x1f\x44\x00\x00",
		"\x0f\x1f\x80\x00\x00\x00\x00", "\x0f\x1f\x84\x00\x00\x00\x00\x00"}
	for a.here()%to != 0 {
		a.bytes = append(a.bytes, nops[min(8, to-a.here()%to)]...)
	}
}
