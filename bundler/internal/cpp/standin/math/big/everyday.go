package big

// The optimiser copies these for a nil modulus and for a constant base, so the real ones come only where they are needed.

// Exp sets z to x**y, modulo m unless that is nil or zero.
//
//oigo:keep realExp
func (z *Int) Exp(x, y, m *Int) *Int {
	if m != nil {
		return z.realExp(x, y, m)
	}
	exponent := y.abs
	if y.neg {
		exponent = nil
	}
	isNegative := x.neg && len(exponent) > 0 && exponent[0]&1 == 1
	z.abs, z.neg = z.abs.expNN(nil, x.abs, exponent, nil, false), isNegative
	return z
}

// SetString sets z to the number that s spells, and reports whether it spells one.
//
//oigo:keep realSetString
func (z *Int) SetString(s string, base int) (*Int, bool) {
	if base != 10 {
		return z.realSetString(s, base)
	}
	isNegative := s != "" && s[0] == '-'
	if isNegative || s != "" && s[0] == '+' {
		s = s[1:]
	}
	z.abs = z.abs[:0]
	group, scale := Word(0), Word(1)
	for i := range len(s) {
		if s[i]-'0' > 9 {
			return nil, false
		}
		if group, scale = group*10+Word(s[i]-'0'), scale*10; scale > ^Word(0)/10 || i == len(s)-1 {
			z.abs, group, scale = z.abs.mulAddWW(z.abs, scale, group), 0, 1
		}
	}
	if z.neg = isNegative && len(z.abs) > 0; s == "" {
		return nil, false
	}
	return z, true
}
