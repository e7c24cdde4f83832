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
	var start unix.PtraceRegs
	// Unlike unix.PtraceGetRegs, GETREGS gives a 32-bit program the 64-bit layout.
	if err := ptraceInto(unix.PTRACE_GETREGS, pid, &start); err != nil {
		return err
	}
	s := stub{arch: arch.X86_64}
	if start.Cs == userMode32 {
		s.arch = arch.I386
	}

	// Below the stack pointer go a struct sock_fprog and the filter that it points to.
	const headerSize, redZone = 16, 128
	length := uint64(len(sioFilters()[s.arch]))
	header := (start.Rsp - redZone - headerSize - 8*length) &^ 15
	fields := [2]uint64{length, header + headerSize}
	if s.arch == arch.I386 {
		fields = [2]uint64{length | fields[1]<<32}
	}
	if _, err := unix.PtracePokeData(pid, uintptr(header), binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(nil, fields[0]), fields[1])); err != nil {
		return err
	}
	slot := uint64(1+slices.Index(architectures(), s.arch)) * slotSize

	s.call("pread64", uint64(fd), header+headerSize, 8*length, slot)
	s.call("seccomp", unix.SECCOMP_SET_MODE_FILTER, unix.SECCOMP_FILTER_FLAG_SPEC_ALLOW, header)
	// An uninitialised variable must find the stack as it would on SIO.
	s.call("pread64", uint64(fd), header, headerSize+8*length, 0)
	s.call("close", uint64(fd))
	return s.run(pid, start)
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
