package sandbox

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"sync"

	"github.com/elastic/go-seccomp-bpf/arch"
	"golang.org/x/sys/unix"
)

const canInjectFilter = true

// userMode32 is the code segment of a 32-bit program.
const userMode32 = 0x23

// The file of filters has a slot of zeros, and then a slot for each architecture.
const slotSize = 8 << 10

// sioFilterFile is how a filter gets into a program: the program reads it in
// one call, where ptrace would take one for each instruction. A launcher may not
// create it, so the first call must come from another thread.
var sioFilterFile = sync.OnceValues(func() (*os.File, error) {
	fd, err := unix.MemfdCreate("sio-rules", unix.MFD_CLOEXEC)
	if err != nil {
		return nil, fmt.Errorf("memfd_create: %w", err)
	}
	file := os.NewFile(uintptr(fd), "sio-rules")
	for i, a := range architectures() {
		err = errors.Join(err, binary.Write(io.NewOffsetWriter(file, int64(1+i)*slotSize), binary.LittleEndian, sioFilters()[a]))
	}
	return file, err
})

// injectSIOFilter makes a program that is stopped at its first instruction put
// sio2jail's rules on itself, from sioFilterFile at descriptor fd. The launcher
// could not live under those rules, so they cannot be inherited.
func injectSIOFilter(pid, fd int) error {
	p := puppet{pid: pid, arch: arch.X86_64}
	// Unlike unix.PtraceGetRegs, GETREGS gives a 32-bit program the 64-bit layout.
	if err := ptraceInto(unix.PTRACE_GETREGS, pid, &p.start); err != nil {
		return err
	}
	code := [8]byte{0x0f, 0x05, 0xcc} // syscall; int3
	if p.start.Cs == userMode32 {
		p.arch, code = arch.I386, [8]byte{0xcd, 0x80, 0xcc} // int 0x80; int3
	}
	var original [len(code)]byte
	if _, err := unix.PtracePeekText(pid, uintptr(p.start.Rip), original[:]); err != nil {
		return err
	}

	// Below the stack pointer go a struct sock_fprog and the filter that it points to.
	const headerSize, redZone = 16, 128
	length := uint64(len(sioFilters()[p.arch]))
	header := (p.start.Rsp - redZone - headerSize - 8*length) &^ 15
	fields := [2]uint64{length, header + headerSize}
	if p.arch == arch.I386 {
		fields = [2]uint64{length | fields[1]<<32}
	}
	slot := uint64(1+slices.Index(architectures(), p.arch)) * slotSize

	p.poke(p.start.Rip, code[:])
	p.poke(header, binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(nil, fields[0]), fields[1]))
	p.call("pread64", uint64(fd), header+headerSize, 8*length, slot)
	p.call("seccomp", unix.SECCOMP_SET_MODE_FILTER, unix.SECCOMP_FILTER_FLAG_SPEC_ALLOW, header, 0)
	// An uninitialised variable must find the stack as it would on SIO.
	p.call("pread64", uint64(fd), header, headerSize+8*length, 0)
	p.call("close", uint64(fd), 0, 0, 0)
	p.poke(p.start.Rip, original[:])
	return errors.Join(p.err, ptraceInto(unix.PTRACE_SETREGS, pid, &p.start))
}

// A puppet is a stopped program that makes system calls for its tracer. After
// the first error it does nothing.
type puppet struct {
	pid   int
	arch  *arch.Info
	start unix.PtraceRegs
	err   error
}

func (p *puppet) poke(address uint64, data []byte) {
	if p.err == nil {
		_, p.err = unix.PtracePokeData(p.pid, uintptr(address), data)
	}
}

func (p *puppet) call(name string, a, b, c, d uint64) {
	if p.err != nil {
		return
	}
	regs := p.start
	regs.Rax = uint64(p.arch.SyscallNames[name])
	if p.arch == arch.I386 {
		regs.Rbx, regs.Rcx, regs.Rdx, regs.Rsi, regs.Rdi = a, b, c, d, 0
	} else {
		regs.Rdi, regs.Rsi, regs.Rdx, regs.R10 = a, b, c, d
	}
	p.err = errors.Join(ptraceInto(unix.PTRACE_SETREGS, p.pid, &regs), runToTrap(p.pid), ptraceInto(unix.PTRACE_GETREGS, p.pid, &regs))
	if result := int32(regs.Rax); p.err == nil && result < 0 {
		p.err = fmt.Errorf("%s: %w", name, unix.Errno(-result))
	}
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

// syscallArguments returns the first four arguments of the call that a program is stopped in.
func syscallArguments(pid int) ([4]uint64, error) {
	var r unix.PtraceRegs
	err := ptraceInto(unix.PTRACE_GETREGS, pid, &r)
	if r.Cs == userMode32 {
		return [4]uint64{r.Rbx, r.Rcx, r.Rdx, r.Rsi}, err
	}
	return [4]uint64{r.Rdi, r.Rsi, r.Rdx, r.R10}, err
}

// skipSyscall makes the call that a program is stopped in return errno, or 0, without being made.
func skipSyscall(pid int, errno unix.Errno) error {
	var r unix.PtraceRegs
	if err := ptraceInto(unix.PTRACE_GETREGS, pid, &r); err != nil {
		return err
	}
	r.Orig_rax, r.Rax = math.MaxUint64, -uint64(errno)
	return ptraceInto(unix.PTRACE_SETREGS, pid, &r)
}
