// Package minify shortens one self-contained main.go without changing what it prints.
//
// It edits the file's tokens, guided by its types, and writes them with the least
// spacing. Statements end in newlines, which cost no more than semicolons, and
// whole-line //line directives tie those lines to the user's files; the caller deletes
// the directives and must not format the result.
//
// A name is kept wherever the program could observe it:
//   - types and fields that fmt may print, by %T, %+v, %#v or a wrong verb, which package printed finds;
//   - methods that the standard library may call or that its types supply (members.go);
//   - all of these, once reflection or an encoder is imported (observed.go).
//
// Tracebacks on standard error do show the short names.
package minify
