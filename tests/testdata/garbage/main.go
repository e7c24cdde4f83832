// Garbage keeps some memory alive while it makes garbage, and prints its peak
// resident size in KiB (on Linux) and the number of collections.
//
// Its input is five numbers: the MB to keep in one array, the MB to keep in linked lists,
// the MB to waste, the size of each wasted piece in bytes, and the MB of one last array.
package main

import (
	"fmt"
	"os"
	"runtime"
	"strings"
)

type node struct {
	next *node
	data [7]int64
}

var piece []byte

func filled(size int) []byte {
	b := make([]byte, size)
	for i := 0; i < size; i += 4096 {
		b[i] = 1
	}
	return b
}

func main() {
	var flat, linked, waste, size, last int
	fmt.Scan(&flat, &linked, &waste, &size, &last)
	array := filled(flat << 20)
	lists := make([]*node, 64)
	for i := 0; i < linked<<20/64; i++ {
		lists[i%64] = &node{next: lists[i%64]}
	}
	for i := 0; i < waste<<20/size; i++ {
		piece = filled(size)
	}
	piece = filled(last << 20)

	var peak int
	status, _ := os.ReadFile("/proc/self/status")
	if i := strings.Index(string(status), "VmHWM:"); i >= 0 {
		fmt.Sscan(string(status[i+len("VmHWM:"):]), &peak)
	}
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	fmt.Println(peak, stats.NumGC)
	runtime.KeepAlive(array)
	runtime.KeepAlive(lists)
}
