// Package lower rewrites one self-contained main.go so that an older Go compiles it
// and it means the same there, or says which line stands in the way.
//
// Each pass edits the file's text in place, so comments, layout and line directives
// survive, and a file that needs nothing comes back unchanged. The file is type-checked
// again only after a pass that changed it, and at the end as the target's language.
// The result is not formatted.
//
// The hazards, and what meets each:
//   - Generated code must not be captured by the user's names. New names are fresh, and
//     a declaration that hides a name the generated code needs is renamed (names.go).
//   - Operands must be evaluated once and in order, so builtins become calls of helper
//     functions, never inline expressions (builtins.go, helpers.tmpl).
//   - Old compilers infer less than go/types does at their language version, so type
//     arguments are written out unless the oldest rule finds them (inference.go).
//   - Some code compiles everywhere and behaves differently (loopvar.go, behaviour.go, ties.go).
//
// Bugs of old compilers are worked around only for Go 1.18, which Library Checker runs,
// and only where it crashes on ordinary generic code (promoted.go, inlining.go).
// README.md, beside this file, lists every change.
package lower
