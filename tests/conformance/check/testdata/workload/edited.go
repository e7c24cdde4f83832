package main

// The test rewrites this file.
const repeats = 10

//go:noinline
func complain() {
}
