// This benchmark times the contest library: its reader against fmt.Fscan, and
// its structures, as the C++ that oigo makes, against ac-library.
//
// OIGO_AC_LIBRARY is the path of a copy of github.com/atcoder/ac-library.
package main

import "github.com/oigo-cp/oigo/tests/bench/internal/ratio"

const rounds = 7

func main() {
	ratio.Main("Contest library", func(table *ratio.Table) error {
		if err := compareReading(table); err != nil {
			return err
		}
		return compareStructures(table)
	})
}
