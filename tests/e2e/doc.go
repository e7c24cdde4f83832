// Package e2e tests the oigo binary from the command line. Each file in
// testdata is a testscript; run one with
//
//	go test ./tests/e2e -run TestScripts/NAME
//
// Besides testscript's own commands, a script has:
//
//	oigo ARGS...          run oigo, which must succeed ("! oigo": must fail)
//	exits N PROG ARGS...  run a program, which must end with status N
//	edit FILE OLD NEW     replace text, which must be there
//	start LOG ARGS...     run oigo in the background until the script ends
//	await FILE REGEXP     wait for a match, and put its first group in $MATCH
//	started LOG NAMES...  check the order in which tests last started
//	post PORT FILE        send a problem as Competitive Companion does
//	site JSON             serve an OIOIOI site on loopback, as $SITE and $TOKEN
//	[g++], [valgrind]     conditions; where CI=true a missing tool fails the test
//	[counter]             a condition: the processor counts instructions
//	$REPO                 the root of this repository
//
// The README and each guide in docs/ become a script of the same name. A command in a
// console block must print the lines shown under it, among any others, and must fail
// if they show a failure. Any other block is the file that its lead-in names.
// A guide's ~/Downloads is testdata/downloads.
//
// Scripts share Go's build cache and one oigo cache, and have no network.
package e2e
