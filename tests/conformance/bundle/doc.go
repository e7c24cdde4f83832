// Package bundle holds the tests that compare a bundle's behaviour with the original's.
//
// go test runs the hazard programs, the cases in testdata and a fixed sample of the rest.
// With the conformance tag it also runs all of the Go test suite's programs, many generated
// ones, and the libraries that OIGO_LIBRARIES names: a list, like PATH, of checked-out
// modules or folders in them.
package bundle
