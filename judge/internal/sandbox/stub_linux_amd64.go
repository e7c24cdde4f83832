package sandbox

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"os"

	"github.com/elastic/go-seccomp-bpf/arch"
	"golang.org/x/sys/unix"
)

// A stub is machine code that makes a stopped program do system calls for its
// tracer. They run in one go, since each stop costs a tenth of a trivial test.
type stub struct {
	arch *arch.Info
	code []byte
	// names holds each call's name by the offset at which its failure stops.
	names map[uint64]string
}

// Registers, as instructions number them.
const (
	ax, cx, dx, bx = 0, 1, 2, 3
	si, di, r10    = 6, 7, 10
)

const trap = 0xcc // int3

// call adds a system call of up to four arguments.
func (s *stub) call(name string, args ...uint64) {
	registers, enter := [...]byte{di, si, dx, r10}, []byte{0x0f, 0x05} // syscall
	if s.arch == arch.I386 {
		// di, the high half of an offset, is zero in a new program.
		registers, enter = [...]byte{bx, cx, dx, si}, []byte{0xcd, 0x80} // int 0x80
	}
	s.load(ax, uint64(s.arch.SyscallNames[name]))
	for i, arg := range args {
		s.load(registers[i], arg)
	}
	s.code = append(append(s.code, enter...), 0x85, 0xc0, 0x79, 0x01, trap) // test eax, eax; jns past the trap
	if s.names == nil {
		s.names = map[uint64]string{}
	}
	s.names[uint64(len(s.code))] = name
}

func (s *stub) load(register byte, value uint64) {
	const rex, wide, move = 0x40, 0x08, 0xb8
	if value > math.MaxUint32 {
		s.code = binary.LittleEndian.AppendUint64(append(s.code, rex|wide|register>>3, move|register&7), value)
		return
	}
	if register >= 8 {
		s.code = append(s.code, rex|register>>3)
	}
	s.code = binary.LittleEndian.AppendUint32(append(s.code, move|register&7), uint32(value))
}

// run makes the calls, up to the first that fails, in a program that is stopped
// with the registers start. It leaves the program's code and registers as they were.
func (s *stub) run(pid int, start unix.PtraceRegs) error {
	regs := start
	// The page of the first instruction is the only one known to be executable.
	regs.Rip &^= uint64(os.Getpagesize() - 1)
	base, code := regs.Rip, append(s.code, trap)
	original := make([]byte, len(code))
	if _, err := unix.PtracePeekText(pid, uintptr(base), original); err != nil {
		return err
	}
	if _, err := unix.PtracePokeText(pid, uintptr(base), code); err != nil {
		return err
	}
	if err := ptraceInto(unix.PTRACE_SETREGS, pid, &regs); err != nil {
		return err
	}
	if err := errors.Join(runToTrap(pid), ptraceInto(unix.PTRACE_GETREGS, pid, &regs)); err != nil {
		return err
	}
	if name, failed := s.names[regs.Rip-base]; failed {
		return fmt.Errorf("%s: %w", name, unix.Errno(-int32(regs.Rax)))
	}
	_, err := unix.PtracePokeText(pid, uintptr(base), original)
	return errors.Join(err, ptraceInto(unix.PTRACE_SETREGS, pid, &start))
}

func runToTrap(pid int) error {
	for {
		if err := unix.PtraceCont(pid, 0); err != nil {
			return err
		}
		var status unix.WaitStatus
		if _, err := wait(pid, &status, nil); err != nil {
			return err
		}
		if !status.Stopped() {
			return unix.ESRCH
		} else if status.StopSignal() == unix.SIGTRAP {
			return nil
		}
	}
}
