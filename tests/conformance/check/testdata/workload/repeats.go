package main

// The test rewrites this file to plant a slowdown.
const repeats = 10
