package link

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// reserved holds C++'s keywords, the macros that g++ defines without an
// underscore, and the names that the file's frame relies on.
var reserved = setOf(`alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t
	char16_t char32_t class co_await co_return co_yield compl concept const const_cast consteval constexpr
	constinit continue contract_assert decltype default delete do double dynamic_cast else enum explicit export
	extern false final float for friend goto if import inline int long module mutable namespace new noexcept not
	not_eq nullptr operator or or_eq override private protected public register reinterpret_cast requires return
	short signed sizeof static static_assert static_cast struct switch template this thread_local throw true try
	typedef typeid typename typeof union unsigned using virtual void volatile wchar_t while xor xor_eq
	go i386 linux unix std ONLINE_JUDGE NDEBUG EVAL OIGO_GC_STRESS OIGO_TRACE_ALLOCATIONS OIGO_WRAPV
	WIN32 WIN64 WINNT`)

// foreignName matches a name from the global or the std namespace, and a macro.
var foreignName = regexp.MustCompile(`(?:[^o]|std)::(\w+)|\b([A-Z]+_[A-Z_]+)\b`)

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

// IsReserved reports whether C++ forbids name as an identifier.
func IsReserved(name string) bool { return reserved[name] }

// shortNames gives the shortest names to the most frequent ones. The mapping is one to one over
// all of code, so it cannot change what any name refers to. A name keeps its spelling if it also
// occurs in fixed, or may belong to the compiler or a header.
func shortNames(code, fixed string) func(string) string {
	kept := setOf(`begin end gnu cold noinline noreturn malloc optimize target data size resize assign _s
		returns_nonnull no_sanitize_address maybe_unused oigo_allocated rlim_cur rlim_max tv_sec tv_usec
		st_mode st_size st_mtime errno environ dllimport always_inline SIGPIPE VirtualAlloc VirtualFree
		ConvertThreadToFiber CreateFiberEx SwitchToFiber GetStdHandle PeekNamedPipe uc_stack ss_sp ss_size EAGAIN`)
	for name := range Names(fixed) {
		kept[name] = true
	}
	for _, name := range foreignName.FindAllStringSubmatch(code, -1) {
		kept[name[1]+name[2]] = true
	}
	counts := map[string]int{}
	for name := range Names(code) {
		if !kept[name] && !reserved[name] && !strings.HasPrefix(name, "__") {
			counts[name]++
		} else {
			kept[name] = true
		}
	}
	names := slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b))
	})
	short, next := map[string]string{}, 0
	for _, name := range names {
		for short[name] == "" || kept[short[name]] || reserved[short[name]] {
			short[name] = nthName(next)
			next++
		}
	}
	return func(name string) string { return cmp.Or(short[name], name) }
}

func nthName(n int) string {
	const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	const others = letters + "0123456789"
	name := []byte{letters[n%len(letters)]}
	for n /= len(letters); n > 0; n /= len(others) {
		n--
		name = append(name, others[n%len(others)])
	}
	return string(name)
}
