package counting

import (
	"cmp"
	"debug/elf"
	"encoding/binary"

	"github.com/oigo-cp/oigo/judge/internal/x86"
)

// A mark is what is known of one byte of the original code.
type mark uint8

const (
	startsInstruction mark = 1 << iota
	startsBlock
	startsLoop // a later instruction jumps back to it
	followsGap // the code before it does not run into it
	pointedAt  // the program may have its address as a value
)

// A blockFinder looks for every address at which the flow can enter the code.
//
// Where an indirect jump leads can only be guessed, from the addresses that the
// program holds. A guess too many costs a counter. One too few miscounts a part
// of a block, but the copy still runs as the original does.
type blockFinder struct {
	*executable
	marks []mark
	// targets are those of direct jumps and calls; pointers and tables are guesses.
	targets, pointers, tables []uint64
	// got is what 32-bit position-independent code counts its addresses from.
	got uint64
}

// findBlocks returns a mark for each byte of the text.
func findBlocks(e *executable) []mark {
	f := &blockFinder{executable: e, marks: make([]mark, len(e.text)), targets: []uint64{e.Entry}}
	if got := cmp.Or(e.Section(".got.plt"), e.Section(".got")); got != nil && !e.long {
		f.got = got.Addr
	}
	for _, s := range e.code {
		f.sweep(s.Addr, s.Addr+s.Size)
	}
	// The C library jumps over lock prefixes, into what the sweep took for one instruction.
	for i := 0; i < len(f.targets); i++ {
		if target := f.targets[i]; f.inText(target) {
			f.sweep(target, e.textStart+uint64(len(e.text)))
			f.marks[target-e.textStart] |= startsBlock
		}
	}
	for _, pointer := range f.pointers {
		f.guess(pointer)
	}
	for _, s := range e.Sections {
		if s.Flags&elf.SHF_ALLOC != 0 && s.Flags&elf.SHF_EXECINSTR == 0 {
			f.guessFromData(s)
		}
	}
	return f.marks
}

// sweep decodes from an address until it meets code that it knows.
func (f *blockFinder) sweep(address, end uint64) {
	pending := startsBlock
	for address < end {
		m := &f.marks[address-f.textStart]
		if *m&startsInstruction != 0 {
			*m |= startsBlock
			return
		}
		in := f.decode(address)
		*m |= startsInstruction | pending
		switch {
		case !in.Continues():
			pending = startsBlock | followsGap
		case in.Flow != x86.Next:
			pending = startsBlock
		case pending&followsGap == 0 || !in.IsPadding():
			pending = 0
		}
		f.noteAddresses(&in)
		address = in.End()
	}
}

func (f *blockFinder) noteAddresses(in *x86.Instruction) {
	if in.HasTarget() {
		f.targets = append(f.targets, in.Target)
		if in.Flow == x86.Branch && in.Target <= in.Address && f.inText(in.Target) {
			f.marks[in.Target-f.textStart] |= startsLoop
		}
		return
	}
	if in.Immediate != 0 {
		f.pointers = append(f.pointers, uint64(in.Int32(in.Immediate)))
	}
	const lea = 0x8d
	if in.Displacement != 0 && in.Bytes[in.Opcode] == lea {
		base := f.got
		if in.Relative {
			base = in.End()
		}
		address := base + uint64(in.Int32(in.Displacement))
		f.pointers, f.tables = append(f.pointers, address), append(f.tables, address)
	}
}

// guess takes a number for a pointer to code if an instruction starts there.
func (f *blockFinder) guess(address uint64) bool {
	if !f.inText(address) || f.marks[address-f.textStart]&startsInstruction == 0 {
		return false
	}
	f.marks[address-f.textStart] |= startsBlock | pointedAt
	return true
}

// guessFromData finds pointers to functions, and the tables of switches. Those
// hold addresses, or distances from the table's start or from the GOT.
func (f *blockFinder) guessFromData(s *elf.Section) {
	word := func(data []byte) uint64 { return uint64(int32(binary.LittleEndian.Uint32(data))) }
	for data := f.contents(s, (s.Addr+3)&^3); len(data) >= 4; data = data[4:] {
		f.guess(word(data))
		f.guess(f.got + word(data))
	}
	for _, table := range f.tables {
		for data := f.contents(s, table); len(data) >= 4 && f.guess(table+word(data)); {
			data = data[4:]
		}
	}
}
