// Packages sync and sync/atomic, with goroutines that hold locks while others run.
package main

import (
	"fmt"
	"io"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
)

var (
	wg      sync.WaitGroup
	shared  sync.Map
	counter atomic.Int64
)

func try(f func()) {
	defer func() { fmt.Println(recover()) }()
	f()
}

func locks() {
	var mutex sync.Mutex
	var rw sync.RWMutex
	total, pair, torn := 0, [2]int{}, atomic.Int32{}
	for range 20 {
		wg.Go(func() {
			for range 10 {
				mutex.Lock()
				old := total
				runtime.Gosched()
				total = old + 1
				mutex.Unlock()
			}
		})
		wg.Go(func() {
			rw.Lock()
			defer rw.Unlock()
			pair[0]++
			runtime.Gosched()
			pair[1]++
		})
		wg.Go(func() {
			reader := rw.RLocker()
			reader.Lock()
			defer reader.Unlock()
			first := pair[0]
			if runtime.Gosched(); first != pair[1] {
				torn.Add(1)
			}
		})
	}
	wg.Wait()
	fmt.Println(total, pair, torn.Load(), rw.TryRLock(), rw.TryLock(), mutex.TryLock(), mutex.TryLock())
}

func conditions() {
	changed, turn := sync.NewCond(new(sync.Mutex)), 0
	var order []int
	for i := 5; i >= 0; i-- {
		wg.Add(1)
		go func(own int) {
			defer wg.Done()
			changed.L.Lock()
			for turn != own {
				changed.Wait()
			}
			order, turn = append(order, own), turn+1
			changed.L.Unlock()
			changed.Broadcast()
		}(i)
	}
	wg.Wait()
	fmt.Println(order)
}

func once() {
	calls := 0
	slow := sync.OnceValue(func() int {
		runtime.Gosched()
		calls++
		return 42
	})
	for range 5 {
		wg.Go(func() { counter.Add(int64(slow())) })
	}
	wg.Wait()
	failing := sync.OnceFunc(func() { calls++; panic("failed") })
	try(failing)
	try(failing)
	fmt.Println(calls, counter.Load())
}

func spins() {
	var isSet atomic.Bool
	var word uint32
	go func() {
		isSet.Store(true)
		for !atomic.CompareAndSwapUint32(&word, 1, 6) {
		}
	}()
	for !isSet.Load() {
	}
	for atomic.StoreUint32(&word, 1); atomic.LoadUint32(&word) == 1; {
	}
	fmt.Println(atomic.OrUint32(&word, 1), atomic.AndUint32(&word, 5), atomic.SwapUint32(&word, 0))

	var pointer atomic.Pointer[string]
	var value atomic.Value
	text := "text"
	fmt.Println(pointer.CompareAndSwap(nil, &text), *pointer.Load(), value.Swap(1), value.CompareAndSwap(1, 2), value.Load())
	try(func() { value.Store("other") })
	try(func() { value.Store(nil) })
}

func main() {
	locks()
	conditions()
	once()
	spins()
	try(func() { new(sync.WaitGroup).Done() })

	for i := range 10 {
		wg.Go(func() { shared.LoadOrStore(i%4, i%4*10) })
	}
	wg.Wait()
	fmt.Println(shared.CompareAndSwap(1, 10, 11), shared.CompareAndDelete(2, 0))
	fmt.Println(shared.LoadAndDelete(3))
	sum := 0
	shared.Range(func(key, value any) bool { sum += key.(int) + value.(int); return true })
	fmt.Println(sum)

	reader, writer := io.Pipe()
	go func() {
		for i := range 3 {
			fmt.Fprintln(writer, strings.Repeat("ab", i))
		}
		writer.Close()
	}()
	piped, err := io.ReadAll(reader)
	fmt.Printf("%q %v\n", piped, err)

	wg.Go(func() {
		defer fmt.Println("deferred before the exit")
		runtime.Goexit()
		fmt.Println("never")
	})
	wg.Wait()
}
