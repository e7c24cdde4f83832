// Generated from Go by oigo. Change the Go source, not this file.
#pragma GCC optimize("wrapv", "no-ivopts")
#ifdef __i386__
#pragma GCC target("sse2", "fpmath=sse")
#endif
