package counting

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"errors"
	"os"
	"slices"

	"github.com/oigo-cp/oigo/judge/internal/x86"
)

const (
	pageSize = 1 << 12
	// maxAddress is the last that an instruction can name in 32 signed bits.
	maxAddress = 1<<31 - 1
	// maxCode bounds the cost of rewriting. SIO takes executables of 10 MiB.
	maxCode = 32 << 20
)

func pageAligned(n uint64) uint64 { return (n + pageSize - 1) &^ (pageSize - 1) }

// An executable is the original program.
type executable struct {
	*elf.File
	file []byte
	long bool // it is 64-bit
	// text is the part of file from the first section of code to the last.
	text      []byte
	textStart uint64
	code      []*elf.Section
	end       uint64 // of its last segment
}

func load(path string) (*executable, error) {
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	parsed, err := elf.NewFile(bytes.NewReader(file))
	if err != nil || parsed.Type != elf.ET_EXEC {
		return nil, ErrUnsupported
	}
	e := &executable{File: parsed, file: file, long: parsed.Class == elf.ELFCLASS64}
	if e.long && e.Machine != elf.EM_X86_64 || !e.long && e.Machine != elf.EM_386 {
		return nil, ErrUnsupported
	}
	for _, p := range e.Progs {
		switch p.Type {
		case elf.PT_INTERP:
			return nil, ErrUnsupported
		case elf.PT_LOAD:
			e.end = max(e.end, p.Vaddr+p.Memsz)
		}
	}
	const growth = 32 // well above what a byte of code becomes, with its counters
	if !e.findText() || !e.inText(e.Entry) || e.end > maxAddress-growth*uint64(len(e.text)) || e.spareHeader() < 0 {
		return nil, ErrUnsupported
	}
	return e, nil
}

// findText reports whether the sections of code lie in order, as they do in the file.
func (e *executable) findText() bool {
	var start, end uint64
	for _, s := range e.Sections {
		if s.Flags&elf.SHF_EXECINSTR == 0 || s.Size == 0 {
			continue
		}
		if len(e.code) == 0 {
			start, e.textStart = s.Offset, s.Addr
		}
		if s.Offset < end || s.Addr-s.Offset != e.textStart-start || s.Size > maxCode {
			return false
		}
		e.code, end = append(e.code, s), s.Offset+s.Size
	}
	if end > uint64(len(e.file)) || end-start > maxCode {
		return false
	}
	e.text = e.file[start:end]
	return true
}

func (e *executable) inText(address uint64) bool { return address-e.textStart < uint64(len(e.text)) }

func (e *executable) decode(address uint64) x86.Instruction {
	return x86.Decode(e.text[address-e.textStart:], address, e.long)
}

// contents returns what the file has of a section from an address on, if anything.
func (e *executable) contents(s *elf.Section, from uint64) []byte {
	if s.Type == elf.SHT_NOBITS || from-s.Addr >= s.Size || s.Size > uint64(len(e.file)) || s.Offset > uint64(len(e.file))-s.Size {
		return nil
	}
	return e.file[s.Offset+from-s.Addr : s.Offset+s.Size]
}

// spareHeader returns a program header that nothing reads at run time, or -1.
// The table cannot grow, since the original's contents follow it.
func (e *executable) spareHeader() int {
	return slices.IndexFunc(e.Progs, func(p *elf.Prog) bool { return p.Type == elf.PT_NOTE })
}

// A segment is read-only code to add above all that the original has.
type segment struct {
	address, entry uint64
	contents       []byte
}

// writeWith writes the executable with one more segment, in which it starts. It changes the headers in e.file.
func (e *executable) writeWith(s segment, path string) error {
	const entryOffset = 24
	order := binary.LittleEndian
	offset, size := pageAligned(uint64(len(e.file))), uint64(len(s.contents))
	out := e.file
	order.PutUint32(out[entryOffset:], uint32(s.entry))

	const kind, flags = uint32(elf.PT_LOAD), uint32(elf.PF_R | elf.PF_X)
	var headers, added []byte
	var err error
	if e.long {
		headers = out[order.Uint64(out[entryOffset+8:]):]
		added, err = binary.Append(nil, order, elf.Prog64{Type: kind, Flags: flags, Off: offset, Vaddr: s.address, Filesz: size, Memsz: size, Align: pageSize})
	} else {
		headers = out[order.Uint32(out[entryOffset+4:]):]
		added, err = binary.Append(nil, order, elf.Prog32{Type: kind, Flags: flags, Off: uint32(offset), Vaddr: uint32(s.address), Filesz: uint32(size), Memsz: uint32(size), Align: pageSize})
	}
	if err != nil {
		return err
	}
	// Segments must be listed in the order of their addresses.
	headers = headers[len(added)*e.spareHeader() : len(added)*len(e.Progs)]
	copy(headers[copy(headers, headers[len(added):]):], added)
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o700)
	if err != nil {
		return err
	}
	_, errOriginal := file.Write(out)
	_, errSegment := file.WriteAt(s.contents, int64(offset))
	return errors.Join(errOriginal, errSegment, file.Close())
}
