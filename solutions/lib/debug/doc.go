// Package debug prints to standard error while a solution runs as ordinary Go,
// and is gone from its bundle.
//
// Bundling sets the build tag "judge", under which the functions here are
// empty and [Enabled] is false. A call stays in the bundle only if computing
// its arguments may have an effect; put such calls under "if debug.Enabled".
package debug
