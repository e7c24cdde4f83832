// Package flag patches the function of the real one that uses reflection.
package flag

import "github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"

// Unlike the real one, it lets the String method of a zero value panic: recovering would enlarge every program with flags.
func isZeroValue(flag *Flag, value string) (bool, error) {
	return value == rt.Blank(flag.Value).String(), nil
}
