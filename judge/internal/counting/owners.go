package counting

import (
	"debug/dwarf"
	"debug/elf"
	"errors"
	"fmt"
	"io"
)

// noLine is the index of the zero Line.
const noLine = 0

// owners says which line each instruction belongs to: its own if that is in an
// accepted file, or else the innermost such line that it was inlined into.
type owners struct {
	exe     *executable
	accepts func(file string) bool
	lines   []Line
	indexes map[Line]int32
	byByte  []int32 // of the text

	functions      map[uint64]bool // by their addresses
	allocationHook uint64
}

func findOwners(exe *executable, accepts func(file string) bool) (*owners, error) {
	o := &owners{
		exe: exe, accepts: accepts, lines: []Line{noLine: {}}, indexes: map[Line]int32{},
		byByte: make([]int32, len(exe.text)), functions: map[uint64]bool{},
	}
	symbols, err := exe.Symbols()
	if err != nil {
		return nil, fmt.Errorf("reading the executable's symbols: %w", err)
	}
	for _, symbol := range symbols {
		if elf.ST_TYPE(symbol.Info) == elf.STT_FUNC {
			o.functions[symbol.Value] = true
		}
		if symbol.Name == AllocationHook {
			o.allocationHook = symbol.Value
		}
	}
	// The entries of the PLT have no symbols.
	if plt := exe.Section(".plt"); plt != nil && plt.Size < maxCode {
		for offset := range plt.Size {
			o.functions[plt.Addr+offset] = true
		}
	}
	if err := o.readDebugInfo(); err != nil {
		return nil, fmt.Errorf("reading the executable's debugging information: %w", err)
	}
	return o, nil
}

func (o *owners) at(address uint64) int32 { return o.byByte[address-o.exe.textStart] }

func (o *owners) readDebugInfo() error {
	data, err := o.exe.DWARF()
	if err != nil {
		return err
	}
	var tables []*dwarf.LineReader
	var files []*dwarf.LineFile // of the unit being read
	// An entry comes before those within it, so the innermost call is assigned last.
	for entries := data.Reader(); ; {
		entry, err := entries.Next()
		if err != nil {
			return err
		} else if entry == nil {
			break
		}
		switch entry.Tag {
		case dwarf.TagCompileUnit:
			table, err := data.LineReader(entry)
			if files = nil; err != nil {
				return err
			} else if table != nil {
				tables, files = append(tables, table), table.Files()
			}
		case dwarf.TagInlinedSubroutine:
			if err := o.assignInlinedCall(data, entry, files); err != nil {
				return err
			}
		}
	}
	for _, table := range tables {
		if err := o.assignLines(table); err != nil {
			return err
		}
	}
	return nil
}

func (o *owners) assignInlinedCall(data *dwarf.Data, call *dwarf.Entry, files []*dwarf.LineFile) error {
	file, _ := call.Val(dwarf.AttrCallFile).(int64)
	line, _ := call.Val(dwarf.AttrCallLine).(int64)
	if uint64(file) >= uint64(len(files)) {
		return nil
	}
	ranges, err := data.Ranges(call)
	for _, r := range ranges {
		o.assign(r[0], r[1], files[file], int(line))
	}
	return err
}

func (o *owners) assignLines(table *dwarf.LineReader) error {
	previous := dwarf.LineEntry{EndSequence: true}
	for {
		var row dwarf.LineEntry
		if err := table.Next(&row); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if !previous.EndSequence {
			o.assign(previous.Address, row.Address, previous.File, previous.Line)
		}
		previous = row
	}
}

func (o *owners) assign(start, end uint64, file *dwarf.LineFile, number int) {
	if file == nil || number == 0 || !o.accepts(file.Name) {
		return
	}
	line := Line{file.Name, number}
	if o.indexes[line] == noLine {
		o.indexes[line], o.lines = int32(len(o.lines)), append(o.lines, line)
	}
	index := o.indexes[line]
	for address := start; address < end && o.exe.inText(address); address++ {
		o.byByte[address-o.exe.textStart] = index
	}
}
