package inputspec

import (
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"strconv"
)

// maxSampleSteps bounds the values and rows of a sample.
const maxSampleSteps = 5_000_000

var (
	errDivision = errors.New("division by zero")
	errOverflow = errors.New("the result does not fit in 64 bits")
	errTooLarge = fmt.Errorf("even a small input has over %d values", maxSampleSteps)
)

// Sample returns a small input that fits the description, always the same one.
func Sample(items []*Item) ([]byte, error) {
	// Sizes such as n-m-1 rule out some values, so later attempts draw from wider ranges.
	var err error
	steps := 0
	for attempt := range int64(1000) {
		s := sampler{random: rand.New(rand.NewPCG(1, uint64(attempt))), spread: 2 + attempt, values: map[*Item]int64{}, steps: steps}
		if err = s.items(items); err == nil {
			s.endLine()
			return s.text, nil
		}
		if steps = s.steps; errors.Is(err, errTooLarge) {
			break
		}
	}
	return nil, fmt.Errorf("input description: found no input that fits it: %w", err)
}

type sampler struct {
	random *rand.Rand
	spread int64
	values map[*Item]int64
	steps  int
	text   []byte
}

func (s *sampler) items(items []*Item) error {
	for _, item := range items {
		if err := s.array(item, item.Sizes); err != nil {
			return err
		}
		if item.EndsLine {
			s.endLine()
		}
	}
	return nil
}

func (s *sampler) array(item *Item, sizes []*Expr) error {
	if s.steps++; s.steps > maxSampleSteps {
		return errTooLarge
	}
	if len(sizes) == 0 {
		if item.IsGroup() {
			return s.items(item.Fields)
		}
		return s.value(item)
	}
	size, err := sizes[0].eval(s.values)
	if err != nil {
		return err
	}
	if size < 0 {
		return errors.New("a size is negative")
	}
	if size > maxSampleSteps {
		return errTooLarge
	}
	linePerElement, linePerRow := item.Shape()
	for i := range size {
		if item.Kind == Char && len(sizes) == 1 && i > 0 {
			s.text = append(s.text, s.letter()...) // a row of characters has no spaces
		} else if err := s.array(item, sizes[1:]); err != nil {
			return err
		}
		if linePerElement || linePerRow && len(sizes) > 1 {
			s.endLine()
		}
	}
	return nil
}

func (s *sampler) letter() string { return string(rune('a' + s.random.IntN(3))) }

func (s *sampler) value(item *Item) error {
	switch item.Kind {
	case Float:
		s.put(strconv.Itoa(s.random.IntN(10)) + ".5")
	case String, Bytes:
		s.put(s.letter() + s.letter() + s.letter())
	case Char:
		s.put(s.letter())
	default:
		value := 2 + s.random.Int64N(s.spread)
		if item.Low != nil {
			low, lowErr := item.Low.eval(s.values)
			high, highErr := item.High.eval(s.values)
			if err := errors.Join(lowErr, highErr); err != nil {
				return err
			}
			if low > high {
				return errors.New("a range is empty")
			}
			value = min(max(value, low), high)
		}
		s.values[item] = value
		s.put(strconv.FormatInt(value, 10))
	}
	return nil
}

func (s *sampler) midLine() bool { return len(s.text) > 0 && s.text[len(s.text)-1] != '\n' }

func (s *sampler) put(word string) {
	if s.midLine() {
		s.text = append(s.text, ' ')
	}
	s.text = append(s.text, word...)
}

func (s *sampler) endLine() {
	if s.midLine() {
		s.text = append(s.text, '\n')
	}
}

func (e *Expr) isConstant() bool {
	return e.Ref == nil && (e.Op == 0 || e.Right.isConstant() && e.Left.isConstant())
}

func (e *Expr) eval(values map[*Item]int64) (int64, error) {
	if e.Ref != nil {
		return values[e.Ref], nil
	}
	if e.Op == 0 {
		return e.Value, nil
	}
	left, err := e.Left.eval(values)
	if err != nil {
		return 0, err
	}
	right, err := e.Right.eval(values)
	if err != nil {
		return 0, err
	}
	result, operand := big.NewInt(left), big.NewInt(right)
	switch e.Op {
	case '+':
		result.Add(result, operand)
	case '-':
		result.Sub(result, operand)
	case '*':
		result.Mul(result, operand)
	case '/':
		if right == 0 {
			return 0, errDivision
		}
		result.Quo(result, operand)
	}
	if !result.IsInt64() {
		return 0, errOverflow
	}
	return result.Int64(), nil
}
