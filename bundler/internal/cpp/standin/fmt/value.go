package fmt

import "github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"

// operand prints one of the caller's operands.
func (p *printer) operand(x any, verb rune) {
	switch {
	case x == nil:
		if rt.UsesVerb('%') && verb != 'v' && verb != 'T' {
			p.badVerb(x, verb)
		} else {
			p.padded("<nil>")
		}
	case rt.UsesVerb('T') && verb == 'T':
		p.text(rt.TypeName(x), 's')
	case rt.UsesVerb('p') && verb == 'p':
		if !hasAddress(x) || !p.pointer(x, verb) {
			p.badVerb(x, verb)
		}
	case (rt.UsesVerb('#') || rt.UsesVerb('w')) && isByteSlice(x):
		if verb == 'v' && p.goSyntax {
			p.list(x, verb, "[]byte")
		} else {
			p.value(x, verb)
		}
	case p.method(x, verb):
	case rt.Is(x, rt.Pointer) && rt.Address(x) != 0 && isComposite(rt.ElemKind(x)):
		p.putByte('&')
		if target := rt.Deref(x); !p.method(target, verb) {
			p.value(target, verb)
		}
	default:
		p.value(x, verb)
	}
}

func isByteSlice(x any) bool {
	_, ok := x.([]byte)
	return ok
}

func isComposite(k rt.Kind) bool { return k >= rt.Array && k <= rt.Struct }

func hasAddress(x any) bool {
	return rt.Is(x, rt.Pointer) || rt.Is(x, rt.Slice) || rt.Is(x, rt.Map) || rt.Is(x, rt.Func)
}

// value prints the non-nil x by its kind, without looking at its own methods.
func (p *printer) value(x any, verb rune) {
	fits := true
	switch {
	case !rt.UsesVerb('%') && rt.Is(x, rt.Int):
		p.decimal(uint64(rt.AsInt(x)), true)
	case !rt.UsesVerb('%') && rt.Is(x, rt.Uint):
		p.decimal(rt.AsUint(x), false)
	case !rt.UsesVerb('%') && rt.Is(x, rt.String):
		p.put(rt.AsString(x))
	case rt.UsesVerb('%') && rt.Is(x, rt.Int):
		fits = p.integer(uint64(rt.AsInt(x)), true, verb)
	case rt.UsesVerb('%') && rt.Is(x, rt.String):
		fits = p.text(rt.AsString(x), verb)
	case rt.UsesVerb('%') && rt.Is(x, rt.Uint):
		fits = p.integer(rt.AsUint(x), false, verb)
	case rt.Is(x, rt.Bool):
		fits = p.boolean(rt.AsBool(x), verb)
	case rt.Is(x, rt.Float):
		fits = p.float(rt.AsFloat(x), 8*rt.Size(x), verb)
	case rt.Is(x, rt.Complex):
		fits = p.complex(rt.AsComplex(x), 4*rt.Size(x), verb)
	case rt.Is(x, rt.Slice) || rt.Is(x, rt.Array):
		p.sequence(x, verb)
	case rt.Is(x, rt.Struct):
		p.structure(x, verb)
	case rt.Is(x, rt.Map):
		p.mapping(x, verb)
	case rt.Is(x, rt.Pointer) || rt.Is(x, rt.Func):
		fits = p.pointer(x, verb)
	}
	if rt.UsesVerb('%') && !fits {
		p.badVerb(x, verb)
	}
}

// part prints x, which is element, field, key or value number i of whole.
func (p *printer) part(x any, verb rune, whole any, i int) {
	switch {
	case x != nil:
		if !p.method(x, verb) {
			p.value(x, verb)
		}
	case rt.UsesVerb('w') && verb == 'w' && !p.methodsOff:
		p.badVerb(x, verb)
	case rt.UsesVerb('#') && p.goSyntax:
		p.put(rt.ElemTypeName(whole, i) + "(nil)")
	default:
		p.put("<nil>")
	}
}

func (p *printer) separate(i int) {
	if i > 0 {
		if rt.UsesVerb('#') && p.goSyntax {
			p.putByte(',')
		}
		p.putByte(' ')
	}
}

func (p *printer) sequence(x any, verb rune) {
	if (rt.UsesVerb('s') && verb == 's' || rt.UsesVerb('q') && verb == 'q' ||
		rt.UsesVerb('x') && verb == 'x' || rt.UsesVerb('X') && verb == 'X') &&
		rt.ElemKind(x) == rt.Uint && rt.ElemSize(x) == 1 {
		p.text(bytesOf(x), verb)
		return
	}
	if rt.UsesVerb('#') && p.goSyntax {
		p.list(x, verb, rt.TypeName(x))
		return
	}
	p.putByte('[')
	p.elements(x, verb)
	p.putByte(']')
}

func bytesOf(x any) string {
	b, ok := x.([]byte)
	if !ok {
		b = make([]byte, rt.Len(x))
		for i := range b {
			b[i] = byte(rt.AsUint(rt.Index(x, i)))
		}
	}
	return string(b)
}

func (p *printer) elements(x any, verb rune) {
	for i := range rt.Len(x) {
		p.separate(i)
		p.part(rt.Index(x, i), verb, x, i)
	}
}

// list prints an array or slice in Go's syntax.
func (p *printer) list(x any, verb rune, typeName string) {
	p.put(typeName)
	if rt.Is(x, rt.Slice) && rt.Address(x) == 0 {
		p.put("(nil)")
		return
	}
	p.putByte('{')
	p.elements(x, verb)
	p.putByte('}')
}

// structure prints a struct. Methods are not called behind an unexported field,
// except on the exported fields of an embedded struct.
func (p *printer) structure(x any, verb rune) {
	hidden := p.methodsOff
	if rt.UsesVerb('#') && p.goSyntax {
		p.put(rt.TypeName(x))
	}
	p.putByte('{')
	for i := range rt.Len(x) {
		p.separate(i)
		if rt.UsesVerb('+') && p.fieldNames || rt.UsesVerb('#') && p.goSyntax {
			p.put(rt.FieldName(x, i))
			p.putByte(':')
		}
		field, access := rt.Index(x, i), rt.FieldAccess(x, i)
		if access == rt.Embedded && rt.Is(field, rt.Struct) {
			p.structure(field, verb)
			continue
		}
		p.methodsOff = hidden || access != rt.Exported
		p.part(field, verb, x, i)
		p.methodsOff = hidden
	}
	p.putByte('}')
}

func (p *printer) mapping(x any, verb rune) {
	end := byte(']')
	if rt.UsesVerb('#') && p.goSyntax {
		p.put(rt.TypeName(x))
		if rt.Address(x) == 0 {
			p.put("(nil)")
			return
		}
		p.putByte('{')
		end = '}'
	} else {
		p.put("map[")
	}
	keys, values := rt.Entries(x)
	sortEntries(keys, values)
	for i, key := range keys {
		p.separate(i)
		p.part(key, verb, x, 0)
		p.putByte(':')
		p.part(values[i], verb, x, 1)
	}
	p.putByte(end)
}

// pointer prints an address. Like the other printers of one kind, it reports
// whether the verb suits the kind, and prints nothing if not.
func (p *printer) pointer(x any, verb rune) bool {
	address := rt.Address(x)
	switch {
	case rt.UsesVerb('#') && verb == 'v' && p.goSyntax:
		p.put("(" + rt.TypeName(x) + ")(")
		if address == 0 {
			p.put("nil")
		} else {
			p.hexadecimal(address, true)
		}
		p.putByte(')')
	case verb == 'v' && address == 0:
		p.padded("<nil>")
	case verb == 'v' || verb == 'p':
		p.hexadecimal(address, !p.sharp)
	default:
		return rt.UsesVerb('%') && oneOf("bodxX", verb) && p.integer(address, false, verb)
	}
	return true
}

func oneOf(set string, r rune) bool {
	for i := range len(set) {
		if rune(set[i]) == r {
			return true
		}
	}
	return false
}
