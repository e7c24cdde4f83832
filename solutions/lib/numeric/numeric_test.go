package numeric

import (
	"math"
	"testing"
)

func checkExtremes[T Number](t *testing.T, least, largest T) {
	if Min[T]() != least || Max[T]() != largest {
		t.Errorf("got %v and %v, want %v and %v", Min[T](), Max[T](), least, largest)
	}
}

func TestExtremesAgreeWithMath(t *testing.T) {
	checkExtremes[int](t, math.MinInt, math.MaxInt)
	checkExtremes[int8](t, math.MinInt8, math.MaxInt8)
	checkExtremes[int16](t, math.MinInt16, math.MaxInt16)
	checkExtremes[int32](t, math.MinInt32, math.MaxInt32)
	checkExtremes[int64](t, math.MinInt64, math.MaxInt64)
	checkExtremes[uint](t, 0, math.MaxUint)
	checkExtremes[uint8](t, 0, math.MaxUint8)
	checkExtremes[uint16](t, 0, math.MaxUint16)
	checkExtremes[uint32](t, 0, math.MaxUint32)
	checkExtremes[uint64](t, 0, math.MaxUint64)
	checkExtremes(t, float32(math.Inf(-1)), float32(math.Inf(1)))
	checkExtremes(t, math.Inf(-1), math.Inf(1))
}
