// Package lib is the root of the contest library, whose packages are its
// sub-folders. Solutions import those; this one only carries their source.
//
// Throughout the library indices start at zero and ranges are half-open. Each
// operation states its constraints and its cost; breaking a constraint is a
// bug in the caller, and usually panics. No package does work at start-up.
package lib

import "embed"

// Files holds the Go files of every package in the library, tests included,
// under names such as "fastio/reader.go".
//
//go:embed */*.go
var Files embed.FS
