// Package cpp checks that a program's C++ file prints what its Go build prints.
//
// Each program ends as exact, refused (with a reason, at bundle time) or wrong,
// which includes an error from g++. Results are remembered by content, so an
// interrupted run resumes and an unchanged C++ file is not compiled again. The
// files of a wrong program are kept under failed/ in the work folder.
//
//	OIGO_CODEFORCES_GO  a checkout of github.com/EndlessCheng/codeforces-go
//	OIGO_SIO2JAIL       a sio2jail executable
//	OIGO_CPP_ONLY       a regular expression for the programs' names
//	OIGO_CPP_STRIDE     N or N+K: every Nth program, starting at the Kth
//	OIGO_CPP_OPT        g++'s optimisation flag in place of -O3
//	OIGO_CPP_MODES      some of oi,m32,stress,ubsan,quick,mingw,clang,clang-wrapv in place of each suite's own
//	OIGO_CPP_GCC        another g++
//	OIGO_CPP_JOBS       programs at a time; the default is one for each core
//	OIGO_CPP_WORK       the work folder; the default is in the user's cache
package cpp
