// Package x86 decodes as much of an instruction as it takes to move it to
// another address: its length, its operands' places, and where it leads.
//
// Unlike a disassembler it needs no list of mnemonics, so it reads every vector
// extension that a C library may pick at run time.
package x86

import (
	"encoding/binary"
	"slices"
)

// A Flow is what an instruction does to the instruction pointer.
type Flow uint8

// The flows. From Jump to Call they have a [Instruction.Target].
const (
	Next         Flow = iota
	Jump              // jmp
	Branch            // jcc
	ShortBranch       // loop and jrcxz, which have no long form
	Transaction       // xbegin
	Call              // call
	IndirectJump      // jmp through a register or memory
	IndirectCall      // call through a register or memory
	Return            // ret
	Invalid           // bytes that are no instruction
)

// An Instruction is a decoded one. Its parts are offsets into Bytes.
type Instruction struct {
	Address uint64
	Bytes   []byte
	Flow    Flow
	Flags   FlagUse
	// Opcode is where the prefixes end, REX among them.
	Opcode uint8
	// Displacement and Immediate are zero unless it has one of 32 bits or more.
	Displacement, Immediate uint8
	// Relative is set if the displacement counts from the instruction's end.
	Relative bool
	Target   uint64
}

// End returns the address of the instruction that follows.
func (in *Instruction) End() uint64 { return in.Address + uint64(len(in.Bytes)) }

// HasTarget reports whether the instruction names the address that it leads to.
func (in *Instruction) HasTarget() bool { return in.Flow >= Jump && in.Flow <= Call }

// Continues reports whether the instruction that follows may run next, or after a return.
func (in *Instruction) Continues() bool {
	return in.Flow != Jump && in.Flow != IndirectJump && in.Flow != Return && in.Flow != Invalid
}

// Int32 returns the number at an offset, such as Displacement.
func (in *Instruction) Int32(offset uint8) int64 {
	return int64(int32(binary.LittleEndian.Uint32(in.Bytes[offset:])))
}

// What follows each opcode, sixteen to a row:
//
//	.  nothing               m  ModRM                      p  it is a prefix
//	b  an 8-bit immediate    B  ModRM and that             a  an address
//	z  a 16- or 32-bit one   Z  ModRM and that             f  a far pointer
//	w  a 16-bit one          v  one of the operand's size  e  enter's 24 bits
const (
	oneByteOperands = "" +
		"mmmmbz..mmmmbz.." + "mmmmbz..mmmmbz.." + "mmmmbzp.mmmmbzp." + "mmmmbzp.mmmmbzp." +
		"................" + "................" + "..mmppppzZbB...." + "bbbbbbbbbbbbbbbb" +
		"BZBBmmmmmmmmmmmm" + "..........f....." + "aaaa....bz......" + "bbbbbbbbvvvvvvvv" +
		"BBw.mmBZe.w..b.." + "mmmmbb..mmmmmmmm" + "bbbbbbbbzzfb...." + "p.pp..mm......mm"
	twoByteOperands = "" +
		"mmmm.........m.B" + "mmmmmmmmmmmmmmmm" + "mmmm....mmmmmmmm" + "................" +
		"mmmmmmmmmmmmmmmm" + "mmmmmmmmmmmmmmmm" + "mmmmmmmmmmmmmmmm" + "BBBBmmm.mm..mmmm" +
		"zzzzzzzzzzzzzzzz" + "mmmmmmmmmmmmmmmm" + "...mBm.....mBmmm" + "mmmmmmmmmmBmmmmm" +
		"mmBmBBBm........" + "mmmmmmmmmmmmmmmm" + "mmmmmmmmmmmmmmmm" + "mmmmmmmmmmmmmmmm"
)

// The opcode maps, numbered as in a VEX prefix.
const (
	oneByte = iota
	map0F
	map0F38
	map0F3A
)

const maxLength = 15

type decoder struct {
	Instruction
	// code has room for the longest reading of the longest run of prefixes.
	code [3 * maxLength]byte
	at   uint8
	long bool // 64-bit mode

	narrowOperand, narrowAddress, wideOperand, vector bool
	opcodeMap, opcode, modRM                          byte
}

// Decode reads the instruction that code, which is not empty, begins with.
// The mode is 64-bit if long is set, and else 32-bit.
func Decode(code []byte, address uint64, long bool) Instruction {
	d := decoder{long: long}
	copy(d.code[:maxLength], code)
	d.readPrefixes()
	d.readOperands(d.readOpcode())
	if int(d.at) > min(len(code), maxLength) {
		return Instruction{Address: address, Bytes: code[:1], Flow: Invalid}
	}
	d.Address, d.Bytes = address, code[:d.at]
	if !d.vector {
		d.Flow, d.Flags = d.flow(), d.flagUse()
	}
	if d.HasTarget() && d.Immediate != 0 {
		d.Target = d.End() + uint64(d.Int32(d.Immediate))
	} else if d.HasTarget() {
		d.Target = d.End() + uint64(int8(d.code[d.at-1]))
	}
	return d.Instruction
}

// IsPadding reports whether the instruction is one that assemblers fill gaps with.
func (in *Instruction) IsPadding() bool {
	rest := in.Bytes[in.Opcode:]
	switch {
	case len(rest) == 1:
		return rest[0] == 0x90 || rest[0] == 0xcc
	case rest[0] == 0x8d: // lea esi, [esi+0] in its lengths, for processors without a long nop
		return slices.Contains([]byte{0x74, 0x76, 0xb4, 0xb6}, rest[1]) && rest[len(rest)-1] == 0
	}
	return rest[0] == 0x0f && rest[1] == 0x1f
}

func (d *decoder) next() byte {
	d.at++
	return d.code[d.at-1]
}

func (d *decoder) readPrefixes() {
	for ; oneByteOperands[d.code[d.at]] == 'p'; d.at++ {
		d.narrowOperand = d.narrowOperand || d.code[d.at] == 0x66
		d.narrowAddress = d.narrowAddress || d.code[d.at] == 0x67
	}
	if d.long && d.code[d.at]&0xf0 == 0x40 {
		d.wideOperand = d.next()&8 != 0
	}
	d.Opcode = d.at
}

// readOpcode returns the letter for what follows it.
func (d *decoder) readOpcode() byte {
	d.opcode = d.next()
	// In 32-bit mode, a vector prefix is an older opcode with an operand that it cannot have.
	mayBeVector := d.long || d.code[d.at] >= 0xc0
	switch {
	case d.opcode == 0xc5 && mayBeVector:
		d.vector, d.opcodeMap = true, map0F
		d.at++
	case d.opcode == 0xc4 && mayBeVector:
		d.vector, d.opcodeMap = true, d.code[d.at]&0x1f
		d.at += 2
	case d.opcode == 0x62 && mayBeVector:
		d.vector, d.opcodeMap = true, d.code[d.at]&7
		d.at += 3
	case d.opcode != 0x0f:
		return oneByteOperands[d.opcode]
	case d.code[d.at] == 0x38:
		d.opcodeMap = map0F38
		d.at++
	case d.code[d.at] == 0x3a:
		d.opcodeMap = map0F3A
		d.at++
	default:
		d.opcodeMap = map0F
	}
	switch d.opcode = d.next(); d.opcodeMap {
	case map0F:
		return twoByteOperands[d.opcode]
	case map0F3A:
		return 'B'
	}
	return 'm'
}

func (d *decoder) readOperands(letter byte) {
	if letter == 'm' || letter == 'B' || letter == 'Z' {
		d.readModRM()
	}
	// Of the group that test belongs to, only it has an immediate.
	if d.opcodeMap == oneByte && d.opcode&^1 == 0xf6 && d.extension() < 2 {
		letter = "BZ"[d.opcode&1]
	}
	size := d.immediateSize(letter)
	if size >= 4 {
		d.Immediate = d.at
	}
	d.at += size
}

func (d *decoder) immediateSize(letter byte) uint8 {
	word := uint8(4)
	if d.narrowOperand && !d.wideOperand {
		word = 2
	}
	switch {
	case letter == 'b', letter == 'B':
		return 1
	case letter == 'w', letter == 'a' && !d.long && d.narrowAddress:
		return 2
	case letter == 'e':
		return 3
	case letter == 'v' && d.wideOperand, letter == 'a' && d.long && !d.narrowAddress:
		return 8
	case letter == 'a':
		return 4
	case letter == 'z', letter == 'Z', letter == 'v':
		return word
	case letter == 'f':
		return word + 2
	}
	return 0
}

// extension returns the middle of the ModRM byte, which some opcodes take as their end.
func (d *decoder) extension() byte { return d.modRM >> 3 & 7 }

func (d *decoder) readModRM() {
	d.modRM = d.next()
	mode, base := d.modRM>>6, d.modRM&7
	switch {
	case mode == 3:
		return
	case d.narrowAddress && !d.long:
		if d.at += mode; mode == 0 && base == 6 {
			d.at += 2
		}
		return
	}
	d.Relative = d.long && mode == 0 && base == 5
	if base == 4 {
		base = d.next() & 7
	}
	if mode == 1 {
		d.at++
	} else if mode == 2 || base == 5 {
		d.Displacement = d.at
		d.at += 4
	}
}

func (d *decoder) flow() Flow {
	switch op := d.opcode; {
	case d.opcodeMap == map0F && op&0xf0 == 0x80, d.opcodeMap == oneByte && op&0xf0 == 0x70:
		return Branch
	case d.opcodeMap != oneByte:
		return Next
	case op&^3 == 0xe0:
		return ShortBranch
	case op == 0xe8:
		return Call
	case op == 0xe9, op == 0xeb:
		return Jump
	case op == 0xc2, op == 0xc3:
		return Return
	case op == 0xc7 && d.modRM == 0xf8:
		return Transaction
	case op == 0xff && d.extension() == 2:
		return IndirectCall
	case op == 0xff && d.extension() == 4:
		return IndirectJump
	}
	return Next
}
