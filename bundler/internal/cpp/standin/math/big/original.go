package big

import (
	"math/big"
	"math/bits"
	"slices"
)

// The real package's types.
//
//oigo:original
type (
	Word = big.Word
	Int  struct {
		neg bool
		abs nat
	}
	Rat   struct{ a, b Int }
	nat   []Word
	stack struct{}
)

// The real package's constants.
//
//oigo:original
const (
	MaxBase = big.MaxBase
	_W      = bits.UintSize
	digits  = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
)

//oigo:original
func (x nat) asInt() *big.Int { return new(big.Int).SetBits(x) }

//oigo:original
func (nat) set(x nat) nat { return slices.Clone(x) }

//oigo:original
func (nat) mul(_ *stack, x, y nat) nat { return new(big.Int).Mul(x.asInt(), y.asInt()).Bits() }

//oigo:original
func (nat) div(_ *stack, _, x, y nat) (quotient, remainder nat) {
	q, r := new(big.Int).QuoRem(x.asInt(), y.asInt(), new(big.Int))
	return q.Bits(), r.Bits()
}

//oigo:original
func (nat) setWord(w Word) nat { return nat{w} }

//oigo:original
func (x nat) cmp(y nat) int { return x.asInt().Cmp(y.asInt()) }

//oigo:original
func (nat) sub(x, y nat) nat { return new(big.Int).Sub(x.asInt(), y.asInt()).Bits() }

//oigo:original
func (z nat) mulAddWW(x nat, y, addend Word) nat {
	return new(big.Int).Add(z.mul(nil, x, nat{y}).asInt(), nat{addend}.asInt()).Bits()
}

//oigo:original
func (z *Int) asReal() *big.Int {
	if z.neg {
		return new(big.Int).Neg(z.abs.asInt())
	}
	return z.abs.asInt()
}

//oigo:original
func (z *Int) setReal(x *big.Int) *Int {
	if x == nil {
		return nil
	}
	z.neg, z.abs = x.Sign() < 0, x.Bits()
	return z
}

//oigo:original
func (z *Int) realExp(x, y, m *Int) *Int {
	return z.setReal(new(big.Int).Exp(x.asReal(), y.asReal(), m.asReal()))
}

//oigo:original
func (z *Int) realSetString(s string, base int) (*Int, bool) {
	x, ok := new(big.Int).SetString(s, base)
	return z.setReal(x), ok
}

// lehmerSimulate gives up at once here, as the real one may.
//
//oigo:original
func lehmerSimulate(_, _ *Int) (u0, u1, v0, v1 Word, even bool) { return }

//oigo:original
func (x *Rat) String() string { return new(big.Rat).SetFrac(x.a.abs.asInt(), x.b.abs.asInt()).String() }

// The real package calls these, or the optimiser does.
//
//oigo:original
var _ = []any{ratText, (*Rat).norm, getStack, (*stack).free, (*stack).save, (*stack).restore, (*stack).nat}
