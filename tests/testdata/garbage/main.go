// Garbage keeps some memory alive while it makes garbage, and prints its peak
// resident size in KiB (on Linux) and the number of collections.
//
// Its input is five numbers: the MB to keep in one array, the MB to keep in linked lists,
// the MB to waste, the size of each wasted piece in bytes, and the MB of one last array.
// A shape of garbage may follow, and the MB of pieces to keep in a ring before they die.
package main

import (
	"fmt"
	"math/rand"
	"os"
	"runtime"
	"strings"
)

type node struct {
	next *node
	data [7]int64
}

type piece struct {
	bytes []byte
	list  *node
	table map[int]int
}

func filled(size int) []byte {
	b := make([]byte, size)
	for i := 0; i < size; i += 4096 {
		b[i] = 1
	}
	return b
}

// Each shape makes a piece of at most about size bytes, when done of 1 is the share made so far.
var shapes = map[string]func(size int, done float64) piece{
	"":        func(size int, _ float64) piece { return piece{bytes: filled(size)} },
	"flat":    func(size int, _ float64) piece { return piece{bytes: filled(size)} },
	"mixed":   func(size int, _ float64) piece { return piece{bytes: filled(1 + rand.Intn(size))} },
	"growing": func(size int, done float64) piece { return piece{bytes: filled(1 + int(done*float64(size)))} },
	"linked": func(size int, _ float64) (p piece) {
		for i := 0; i < size/64; i++ {
			p.list = &node{next: p.list}
		}
		return p
	},
	"map": func(size int, _ float64) piece {
		table := map[int]int{}
		for i := 0; i < size/64; i++ {
			table[i] = i
		}
		return piece{table: table}
	},
}

func main() {
	var flat, linked, waste, size, last, kept int
	var shape string
	fmt.Scan(&flat, &linked, &waste, &size, &last, &shape, &kept)
	array := filled(flat << 20)
	lists := make([]*node, 64)
	for i := 0; i < linked<<20/64; i++ {
		lists[i%64] = &node{next: lists[i%64]}
	}
	ring, makePiece := make([]piece, 1+kept<<20/size), shapes[shape]
	for i, count := 0, waste<<20/size; i < count; i++ {
		ring[i%len(ring)] = makePiece(size, float64(i)/float64(count))
	}
	ring[0] = piece{bytes: filled(last << 20)}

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
	runtime.KeepAlive(ring)
}
