package sync

import "github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"

// OnceFunc returns a function that calls f the first time. If f panics, so does every call.
func OnceFunc(f func()) func() {
	var once Once
	var panicValue any
	return func() {
		if !rt.Recovers() {
			once.Do(f)
		} else if once.Do(func() { catch(f, &panicValue) }); panicValue != nil {
			panic(panicValue)
		}
	}
}

func catch(f func(), panicValue *any) {
	defer func() { *panicValue = recover() }()
	f()
}

// OnceValue is OnceFunc for a function with a result.
func OnceValue[T any](f func() T) func() T {
	var result T
	compute := OnceFunc(func() { result = f() })
	return func() T {
		compute()
		return result
	}
}

// OnceValues is OnceFunc for a function with two results.
func OnceValues[T1, T2 any](f func() (T1, T2)) func() (T1, T2) {
	var first T1
	var second T2
	compute := OnceFunc(func() { first, second = f() })
	return func() (T1, T2) {
		compute()
		return first, second
	}
}
