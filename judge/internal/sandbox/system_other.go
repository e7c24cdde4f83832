//go:build unix && !linux && !darwin

package sandbox

import "runtime"

// Shortfall returns one sentence on what this system cannot enforce or measure, or "".
func Shortfall() string {
	return "on " + runtime.GOOS + " programs are not confined, and their memory is only checked once they end"
}

func confinement([]string) []string { return nil }

func currentUsage(int) usage { return usage{} }
