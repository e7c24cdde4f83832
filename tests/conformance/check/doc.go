// Package check shows that oigo check does not flake: on a loaded machine it
// raises no false alarm, and catches every planted slowdown.
package check
