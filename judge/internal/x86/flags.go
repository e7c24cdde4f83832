package x86

// A FlagUse is what an instruction does with the six arithmetic flags.
type FlagUse uint8

// The uses.
const (
	IgnoresFlags  FlagUse = iota // it reads none, and may leave some as they were
	ReadsFlags                   // it may depend on one
	ReplacesFlags                // it reads none, and leaves none that a program may rely on
)

func (d *decoder) flagUse() FlagUse {
	switch op := d.opcode; d.opcodeMap {
	case oneByte:
		return d.oneByteFlagUse()
	case map0F:
		switch {
		case op&0xf0 == 0x40, op&0xe0 == 0x80: // cmovcc, jcc, setcc
			return ReadsFlags
		case op == 0x2e, op == 0x2f, op == 0xaf: // ucomisd, comisd, imul
			return ReplacesFlags
		}
	case map0F38:
		if op == 0xf6 { // adcx, adox
			return ReadsFlags
		}
	}
	return IgnoresFlags
}

func (d *decoder) oneByteFlagUse() FlagUse {
	const adc, sbb, rcl, rcr, shl, not = 2, 3, 2, 3, 4, 2
	op, extension := d.opcode, d.extension()
	switch {
	case op < 0x40 && op&7 < 6: // add, or, adc, sbb, and, sub, xor, cmp
		extension = op >> 3
		fallthrough
	case op&^3 == 0x80:
		if extension == adc || extension == sbb {
			return ReadsFlags
		}
		return ReplacesFlags
	case op&^1 == 0xc0, op&^3 == 0xd0:
		if extension == rcl || extension == rcr {
			return ReadsFlags
		}
		// A shift by nothing keeps the flags, and one by cl may be such.
		if extension >= shl && (op&^1 == 0xd0 || op&^1 == 0xc0 && d.code[d.at-1]&31 != 0) {
			return ReplacesFlags
		}
	case op&^1 == 0x84, op&^1 == 0xa8, op == 0x69, op == 0x6b, // test, imul
		op&^1 == 0xf6 && extension != not: // test, neg, mul, div
		return ReplacesFlags
	case op&0xf0 == 0x70, op&^1 == 0xe0, // jcc, loopne, loope
		op == 0x9c, op == 0x9f, op == 0xf5, op == 0xce, op == 0xd6, // pushf, lahf, cmc, into, salc
		op&0xe7 == 0x27,                    // decimal adjustments
		op&^1 == 0xda && d.modRM>>5 == 0x6: // fcmovcc
		return ReadsFlags
	}
	return IgnoresFlags
}
