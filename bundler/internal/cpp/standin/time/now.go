// Package time patches the real one's clock. Times have no monotonic reading,
// and the local zone is UTC, since a judge allows no files.
package time

import "github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"

// Now returns the current time.
func Now() Time { return Unix(0, rt.Now()) }

// Since returns the time that has passed since t.
func Since(t Time) Duration { return Now().Sub(t) }

// Until returns the time that is left until t.
func Until(t Time) Duration { return t.Sub(Now()) }

func initLocal() { localLoc.name = "UTC" }
