package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// version is what the go command recorded of the commit: a tag, or a
// pseudo-version that ends in the commit's hash.
func version() string {
	name := "devel"
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		name = info.Main.Version
	}
	return fmt.Sprintf("%s (%s, %s/%s)", name, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
