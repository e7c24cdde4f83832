package sandbox

import (
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/elastic/go-seccomp-bpf/arch"
	"golang.org/x/sys/unix"
)

const canInjectFilter = true

// userMode32 is the code segment of a 32-bit program.
const userMode32 = 0x23

// injectSIOFilter makes a program that is stopped at its first instruction put
// sio2jail's rules on itself. The launcher could not live under them, so they
// cannot be inherited.
func injectSIOFilter(pid int) error {
	// Unlike unix.PtraceGetRegs, GETREGS gives a 32-bit program the 64-bit layout.
	var saved unix.PtraceRegs
	if err := ptraceInto(unix.PTRACE_GETREGS, pid, &saved); err != nil {
		return err
	}
	a := arch.X86_64
	if saved.Cs == userMode32 {
		a = arch.I386
	}
	filter := sioFilters()[a]

	// Below the stack pointer go a struct sock_fprog and the filter that it points to.
	const headerSize, redZone = 16, 128
	address := (saved.Rsp - redZone - headerSize - 8*uint64(len(filter))) &^ 15
	regs := saved
	number, mode, flags := uint64(a.SyscallNames["seccomp"]), uint64(unix.SECCOMP_SET_MODE_FILTER), uint64(unix.SECCOMP_FILTER_FLAG_SPEC_ALLOW)
	header := [2]uint64{uint64(len(filter)), address + headerSize}
	code := [8]byte{0x0f, 0x05, 0xcc} // syscall; int3
	regs.Rax, regs.Rdi, regs.Rsi, regs.Rdx = number, mode, flags, address
	if a == arch.I386 {
		header = [2]uint64{header[0] | header[1]<<32}
		code = [8]byte{0xcd, 0x80, 0xcc} // int 0x80; int3
		regs.Rbx, regs.Rcx = mode, flags
	}
	data := binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(nil, header[0]), header[1])
	for _, in := range filter {
		data = binary.LittleEndian.AppendUint64(data, uint64(in.Code)|uint64(in.Jt)<<16|uint64(in.Jf)<<24|uint64(in.K)<<32)
	}

	entry := uintptr(saved.Rip)
	var original [len(code)]byte
	if _, err := unix.PtracePeekText(pid, entry, original[:]); err != nil {
		return err
	}
	if err := errors.Join(poke(pid, uintptr(address), data), poke(pid, entry, code[:]), ptraceInto(unix.PTRACE_SETREGS, pid, &regs)); err != nil {
		return err
	}
	if err := runToTrap(pid); err != nil {
		return err
	}
	if err := ptraceInto(unix.PTRACE_GETREGS, pid, &regs); err != nil {
		return err
	} else if result := int32(regs.Rax); result != 0 {
		return fmt.Errorf("seccomp: %w", unix.Errno(-result))
	}
	// An uninitialised variable must find the stack as it would on SIO.
	clear(data)
	return errors.Join(poke(pid, uintptr(address), data), poke(pid, entry, original[:]), ptraceInto(unix.PTRACE_SETREGS, pid, &saved))
}

func poke(pid int, address uintptr, data []byte) error {
	_, err := unix.PtracePokeData(pid, address, data)
	return err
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
