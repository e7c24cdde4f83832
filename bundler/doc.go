// Package bundler turns a Go main package, with every non-standard package that it
// imports, into one source file for a contest judge.
//
//	result, err := bundler.Bundle(ctx, bundler.Options{Dir: "solutions/rugby", GoVersion: "1.22"})
//	if err != nil {
//		return err // a *CodeError if the fault is in the code
//	}
//	os.Stdout.Write(result.Source)
//
// The file behaves like the program it came from, or Bundle says why it cannot, naming
// the user's own file and line. The same input gives the same bytes. Bundle needs the go
// command, prints nothing, and writes only to caches.
//
// docs/bundling.md describes what is kept, renamed and refused.
package bundler
