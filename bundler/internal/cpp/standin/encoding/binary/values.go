// Package binary patches the functions of the real one that use reflection.
package binary

import (
	"errors"
	"io"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"
)

// Size returns how many bytes Write gives for v, or -1 if its type has no fixed size.
func Size(v any) int {
	total := 0
	if !rt.EachNumber(v, false, func(size int, _ uint64) uint64 { total += size; return 0 }) {
		return -1
	}
	return total
}

// Append appends the bytes of data to buf.
func Append(buf []byte, order ByteOrder, data any) ([]byte, error) {
	return encode("Append", buf, order, data)
}

func encode(caller string, buf []byte, order ByteOrder, data any) ([]byte, error) {
	if !rt.EachNumber(data, false, func(size int, bits uint64) uint64 {
		buf = append(buf, "\x00\x00\x00\x00\x00\x00\x00\x00"[:size]...)
		switch place := buf[len(buf)-size:]; size {
		case 1:
			place[0] = byte(bits)
		case 2:
			order.PutUint16(place, uint16(bits))
		case 4:
			order.PutUint32(place, uint32(bits))
		default:
			order.PutUint64(place, bits)
		}
		return 0
	}) {
		return nil, errors.New("binary." + caller + ": some values are not fixed-sized in type " + rt.TypeName(data))
	}
	return buf, nil
}

// Encode puts the bytes of data at the start of buf.
func Encode(buf []byte, order ByteOrder, data any) (int, error) {
	if Size(data) > len(buf) {
		return 0, errBufferTooSmall
	}
	encoded, err := encode("Encode", buf[:0], order, data)
	return len(encoded), err
}

// Write writes the bytes of data.
func Write(w io.Writer, order ByteOrder, data any) error {
	encoded, err := encode("Write", nil, order, data)
	if err == nil {
		_, err = w.Write(encoded)
	}
	return err
}

// sizeToFill returns the size of what data points to, or of its elements if it is a slice.
func sizeToFill(caller string, data any) (int, error) {
	size := Size(data)
	if kind := rt.KindOf(data); size < 0 || kind != rt.Pointer && kind != rt.Slice {
		return 0, errors.New("binary." + caller + ": invalid type " + rt.TypeName(data))
	}
	return size, nil
}

func fill(data any, buf []byte, order ByteOrder) {
	rt.EachNumber(data, true, func(size int, _ uint64) uint64 {
		place := buf[:size]
		switch buf = buf[size:]; size {
		case 1:
			return uint64(place[0])
		case 2:
			return uint64(order.Uint16(place))
		case 4:
			return uint64(order.Uint32(place))
		}
		return order.Uint64(place)
	})
}

// Decode fills data from the start of buf.
func Decode(buf []byte, order ByteOrder, data any) (int, error) {
	size, err := sizeToFill("Decode", data)
	switch {
	case err != nil:
		return 0, err
	case size > len(buf):
		return 0, errBufferTooSmall
	}
	fill(data, buf, order)
	return size, nil
}

// Read fills data from r.
func Read(r io.Reader, order ByteOrder, data any) error {
	size, err := sizeToFill("Read", data)
	if err != nil {
		return err
	}
	buf := make([]byte, size)
	if _, err = io.ReadFull(r, buf); err == nil {
		fill(data, buf, order)
	}
	return err
}
