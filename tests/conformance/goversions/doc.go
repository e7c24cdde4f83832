// Package goversions runs bundles for older Go on the real older toolchains, and
// minified bundles on the installed one. Its tests need the conformance build tag.
//
//	OIGO_OLD_GO          the folders of older toolchains, separated as in PATH
//	OIGO_CODEFORCES_GO   a checkout of github.com/EndlessCheng/codeforces-go
//	OIGO_GO_STRIDE       N takes every Nth program of the large collections
//	OIGO_GO_ONLY         a regular expression for "program@target"
package goversions
