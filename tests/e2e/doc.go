// Package e2e tests the oigo binary from the command line. Each file in
// testdata is a testscript; run one with
//
//	go test ./tests/e2e -run TestScripts/NAME
//
// Besides testscript's own commands, a script has:
//
//	oigo ARGS...          run oigo, which must succeed ("! oigo": must fail)
//	exits N PROG ARGS...  run a program, which must end with status N
//	[g++], [valgrind]     conditions; where CI=true a missing tool fails the test
//	$REPO                 the root of this repository
//
// Scripts share Go's build cache and one oigo cache, and have no network.
package e2e
