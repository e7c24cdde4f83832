// Package ratio measures one thing against another in the same run, and prints
// the ratios beside their targets.
//
//	func main() {
//		ratio.Main("Bundling", func(table *ratio.Table) error {
//			times, err := ratio.Measure(9,
//				ratio.Command(ratio.CPU, func() *exec.Cmd { return exec.Command(oigo, "bundle") }),
//				ratio.Command(ratio.CPU, func() *exec.Cmd { return exec.Command("go", "list") }))
//			if err != nil {
//				return err
//			}
//			table.Times("warm bundle / go list", times[0], times[1], ratio.AtMost(1.5))
//			return nil
//		})
//	}
//
// Seconds differ from machine to machine and from minute to minute. Ratios of
// interleaved runs mostly do not.
package ratio
