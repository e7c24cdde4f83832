// Package atomic patches the real one for a single thread, on which a plain operation is atomic.
// Each that reads may be part of a spin, so it first gives the other goroutines their chance.
package atomic

import (
	"unsafe"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/sched"
)

type integer interface {
	int32 | int64 | uint32 | uint64 | uintptr
}

func load[T any](p *T) T {
	if sched.Started {
		sched.Poll()
	}
	return *p
}

func swap[T any](p *T, value T) T {
	old := load(p)
	*p = value
	return old
}

func compareAndSwap[T comparable](p *T, old, value T) bool {
	if load(p) != old {
		return false
	}
	*p = value
	return true
}

func add[T integer](p *T, delta T) T {
	*p = load(p) + delta
	return *p
}

func and[T integer](p *T, mask T) T {
	old := load(p)
	*p = old & mask
	return old
}

func or[T integer](p *T, mask T) T {
	old := load(p)
	*p = old | mask
	return old
}

// LoadInt32 returns *p.
func LoadInt32(p *int32) int32 { return load(p) }

// StoreInt32 sets *p.
func StoreInt32(p *int32, value int32) { *p = value }

// SwapInt32 sets *p and returns what it was.
func SwapInt32(p *int32, value int32) int32 { return swap(p, value) }

// CompareAndSwapInt32 sets *p if it is old, and reports whether it was.
func CompareAndSwapInt32(p *int32, old, value int32) bool { return compareAndSwap(p, old, value) }

// AddInt32 adds to *p and returns the sum.
func AddInt32(p *int32, delta int32) int32 { return add(p, delta) }

// AndInt32 keeps the bits of mask in *p and returns what it was.
func AndInt32(p *int32, mask int32) int32 { return and(p, mask) }

// OrInt32 sets the bits of mask in *p and returns what it was.
func OrInt32(p *int32, mask int32) int32 { return or(p, mask) }

// LoadInt64 returns *p.
func LoadInt64(p *int64) int64 { return load(p) }

// StoreInt64 sets *p.
func StoreInt64(p *int64, value int64) { *p = value }

// SwapInt64 sets *p and returns what it was.
func SwapInt64(p *int64, value int64) int64 { return swap(p, value) }

// CompareAndSwapInt64 sets *p if it is old, and reports whether it was.
func CompareAndSwapInt64(p *int64, old, value int64) bool { return compareAndSwap(p, old, value) }

// AddInt64 adds to *p and returns the sum.
func AddInt64(p *int64, delta int64) int64 { return add(p, delta) }

// AndInt64 keeps the bits of mask in *p and returns what it was.
func AndInt64(p *int64, mask int64) int64 { return and(p, mask) }

// OrInt64 sets the bits of mask in *p and returns what it was.
func OrInt64(p *int64, mask int64) int64 { return or(p, mask) }

// LoadUint32 returns *p.
func LoadUint32(p *uint32) uint32 { return load(p) }

// StoreUint32 sets *p.
func StoreUint32(p *uint32, value uint32) { *p = value }

// SwapUint32 sets *p and returns what it was.
func SwapUint32(p *uint32, value uint32) uint32 { return swap(p, value) }

// CompareAndSwapUint32 sets *p if it is old, and reports whether it was.
func CompareAndSwapUint32(p *uint32, old, value uint32) bool { return compareAndSwap(p, old, value) }

// AddUint32 adds to *p and returns the sum.
func AddUint32(p *uint32, delta uint32) uint32 { return add(p, delta) }

// AndUint32 keeps the bits of mask in *p and returns what it was.
func AndUint32(p *uint32, mask uint32) uint32 { return and(p, mask) }

// OrUint32 sets the bits of mask in *p and returns what it was.
func OrUint32(p *uint32, mask uint32) uint32 { return or(p, mask) }

// LoadUint64 returns *p.
func LoadUint64(p *uint64) uint64 { return load(p) }

// StoreUint64 sets *p.
func StoreUint64(p *uint64, value uint64) { *p = value }

// SwapUint64 sets *p and returns what it was.
func SwapUint64(p *uint64, value uint64) uint64 { return swap(p, value) }

// CompareAndSwapUint64 sets *p if it is old, and reports whether it was.
func CompareAndSwapUint64(p *uint64, old, value uint64) bool { return compareAndSwap(p, old, value) }

// AddUint64 adds to *p and returns the sum.
func AddUint64(p *uint64, delta uint64) uint64 { return add(p, delta) }

// AndUint64 keeps the bits of mask in *p and returns what it was.
func AndUint64(p *uint64, mask uint64) uint64 { return and(p, mask) }

// OrUint64 sets the bits of mask in *p and returns what it was.
func OrUint64(p *uint64, mask uint64) uint64 { return or(p, mask) }

// LoadUintptr returns *p.
func LoadUintptr(p *uintptr) uintptr { return load(p) }

// StoreUintptr sets *p.
func StoreUintptr(p *uintptr, value uintptr) { *p = value }

// SwapUintptr sets *p and returns what it was.
func SwapUintptr(p *uintptr, value uintptr) uintptr { return swap(p, value) }

// CompareAndSwapUintptr sets *p if it is old, and reports whether it was.
func CompareAndSwapUintptr(p *uintptr, old, value uintptr) bool { return compareAndSwap(p, old, value) }

// AddUintptr adds to *p and returns the sum.
func AddUintptr(p *uintptr, delta uintptr) uintptr { return add(p, delta) }

// AndUintptr keeps the bits of mask in *p and returns what it was.
func AndUintptr(p *uintptr, mask uintptr) uintptr { return and(p, mask) }

// OrUintptr sets the bits of mask in *p and returns what it was.
func OrUintptr(p *uintptr, mask uintptr) uintptr { return or(p, mask) }

// LoadPointer returns *p.
func LoadPointer(p *unsafe.Pointer) unsafe.Pointer { return load(p) }

// StorePointer sets *p.
func StorePointer(p *unsafe.Pointer, value unsafe.Pointer) { *p = value }

// SwapPointer sets *p and returns what it was.
func SwapPointer(p *unsafe.Pointer, value unsafe.Pointer) unsafe.Pointer { return swap(p, value) }

// CompareAndSwapPointer sets *p if it is old, and reports whether it was.
func CompareAndSwapPointer(p *unsafe.Pointer, old, value unsafe.Pointer) bool {
	return compareAndSwap(p, old, value)
}
