package main

import (
	"fmt"
	"strconv"
	"unsafe"
)

type node struct {
	next *node
	key  int32
}

func size[T any](x T) uintptr { return unsafe.Sizeof(x) }

var buffer = make([]byte, 0, 8)

// word returns a string that the next call overwrites.
func word(n int) string {
	buffer = strconv.AppendInt(buffer[:0], int64(n), 10)
	return *(*string)(unsafe.Pointer(&buffer))
}

func first(s string) int { return int(s[0]) }

func try(f func()) {
	defer func() { fmt.Println(recover()) }()
	f()
}

func main() {
	fmt.Println(unsafe.Sizeof(node{}), unsafe.Offsetof(node{}.key), size(func() {}), size(struct{}{}))
	fmt.Println(first(word(1))*100 + first(word(2)))
	text := "some text"
	fmt.Println(unsafe.Slice(unsafe.StringData(text), 4), *(*[]byte)(unsafe.Pointer(&struct {
		string
		int
	}{text, len(text)})))
	bytes := []byte(text)
	view := unsafe.String(&bytes[5], 4)
	fmt.Println(view, unsafe.String(unsafe.SliceData(bytes), 2), unsafe.String(nil, 0) == "")

	f := 1.5
	fmt.Println(*(*uint64)(unsafe.Pointer(&f)), *(*int32)(unsafe.Pointer(&f)))
	*(*uint64)(unsafe.Pointer(&f)) ^= 1 << 63
	fmt.Println(f, *(*[8]byte)(unsafe.Pointer(&f)))
	words := make([]uint64, 2)
	halves := unsafe.Slice((*uint32)(unsafe.Pointer(&words[0])), 4)
	for i := range halves {
		before := words[i/2]
		halves[i] = uint32(i + 1)
		fmt.Println(before, words[i/2])
	}
	fmt.Println(uintptr(unsafe.Pointer(&words[1])) - uintptr(unsafe.Pointer(&words[0])))
	length := -len(words)
	try(func() { _ = unsafe.Slice(&words[0], length) })
	try(func() { _ = unsafe.String(nil, -length) })
}
