//go:build judge

package debug

// Enabled is true except in a bundle.
const Enabled = false

// Print does nothing in a bundle.
func Print(values ...any) {}

// Printf does nothing in a bundle.
func Printf(format string, values ...any) {}
