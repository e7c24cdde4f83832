package sandbox

import (
	"cmp"
	"slices"
	"strings"

	"github.com/elastic/go-seccomp-bpf/arch"
	"golang.org/x/sys/unix"
)

// A policy gives the system calls that it names a rule each. The seccomp
// package's own assembler knows one architecture and one errno at a time.
type policy map[string]rule

// A rule is seccomp code that ends in a return on every path.
type rule []unix.SockFilter

func (p policy) set(r rule, names string) {
	for name := range strings.FieldsSeq(names) {
		p[name] = r
	}
}

// Offsets in struct seccomp_data, on a little-endian machine.
const (
	numberOffset = 0
	archOffset   = 4
	argsOffset   = 16
)

func returns(action uint32) rule      { return rule{{Code: unix.BPF_RET | unix.BPF_K, K: action}} }
func failsWith(errno unix.Errno) rule { return returns(unix.SECCOMP_RET_ERRNO | uint32(errno)) }

var allow = returns(unix.SECCOMP_RET_ALLOW)

// A word is 32 bits of a system call's description.
type word uint32

func low(arg word) word  { return argsOffset + 8*arg }
func high(arg word) word { return low(arg) + 4 }

func (w word) is(k uint32, yes, no rule) rule      { return w.test(unix.BPF_JEQ, k, yes, no) }
func (w word) exceeds(k uint32, yes, no rule) rule { return w.test(unix.BPF_JGT, k, yes, no) }
func (w word) hasAny(k uint32, yes, no rule) rule  { return w.test(unix.BPF_JSET, k, yes, no) }

func (w word) load() rule { return rule{{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: uint32(w)}} }

func (w word) test(comparison uint16, k uint32, yes, no rule) rule {
	return slices.Concat(w.load(), branch(comparison, k, yes, no))
}

// branch compares the word last loaded with k.
func branch(comparison uint16, k uint32, yes, no rule) rule {
	jump := unix.SockFilter{Code: unix.BPF_JMP | comparison | unix.BPF_K, K: k}
	if len(yes) <= 0xff {
		jump.Jf = uint8(len(yes))
		return slices.Concat(rule{jump}, yes, no)
	}
	jump.Jt = 1
	return slices.Concat(rule{jump, {Code: unix.BPF_JMP | unix.BPF_JA, K: uint32(len(yes))}}, yes, no)
}

// A span is the system calls from its first number up to the next span's.
type span struct {
	first uint32
	rule  rule
}

// compile returns a binary search by number among one architecture's calls.
// Numbers that the tables do not know get the rule unknown.
func (p policy) compile(a *arch.Info, unnamed, unknown rule) rule {
	last := 0
	for number := range a.SyscallNumbers {
		if number < 1000 { // beyond lie ARM's private calls
			last = max(last, number)
		}
	}
	var spans []span
	for number := 0; number <= last+1; number++ {
		r, named := p[a.SyscallNumbers[number]]
		if number > last {
			r = unknown
		} else if !named {
			r = unnamed
		}
		if number == 0 || !slices.Equal(r, spans[len(spans)-1].rule) {
			spans = append(spans, span{uint32(number), r})
		}
	}
	return slices.Concat(word(numberOffset).load(), search(spans))
}

func search(spans []span) rule {
	if len(spans) == 1 {
		return spans[0].rule
	}
	middle := len(spans) / 2
	return branch(unix.BPF_JGE, spans[middle].first, search(spans[middle:]), search(spans[:middle]))
}

func syscallName(auditArch uint32, number int) string {
	for _, a := range architectures() {
		if uint32(a.ID) == auditArch {
			return cmp.Or(a.SyscallNumbers[number], "an unknown system call")
		}
	}
	return "a system call of another architecture"
}
