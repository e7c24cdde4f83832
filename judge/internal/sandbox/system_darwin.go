package sandbox

import (
	_ "embed"
	"fmt"
	"os/exec"
	"path/filepath"
	"sync"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

const sandboxExec = "/usr/bin/sandbox-exec"

//go:embed confine.sb
var baseProfile string

var canConfine = sync.OnceValue(func() bool {
	return exec.Command(sandboxExec, "-p", baseProfile, "/usr/bin/true").Run() == nil
})

// Shortfall returns one sentence on what this system cannot enforce or measure, or "".
func Shortfall() string {
	if canConfine() {
		return ""
	}
	return "sandbox-exec does not work here, so programs can write outside their folder and use the network"
}

// confinement returns the command that goes before a program's.
func confinement(writable []string) []string {
	if !canConfine() {
		return nil
	}
	argv, profile := []string{sandboxExec}, baseProfile
	for i, path := range writable {
		// The profile matches real paths, and /tmp is a link.
		if resolved, err := filepath.EvalSymlinks(path); err == nil {
			path = resolved
		}
		argv = append(argv, "-D", fmt.Sprintf("PATH%d=%s", i, path))
		profile += fmt.Sprintf("(allow file-write* (subpath (param \"PATH%d\")))\n", i)
	}
	return append(argv, "-p", profile)
}

var ticksPerSecond = sync.OnceValue(func() float64 {
	if frequency, err := unix.SysctlUint64("hw.tbfrequency"); err == nil && frequency > 0 {
		return float64(frequency)
	}
	return float64(time.Second)
})

// currentUsage is proc_pidinfo(pid, PROC_PIDTASKINFO), which libc offers only through cgo.
func currentUsage(pid int) usage {
	const callPIDInfo, taskInfo = 2, 4
	var info struct {
		_, resident, userTicks, systemTicks uint64
		_                                   [64]byte
	}
	_, _, errno := syscall.Syscall6(syscall.SYS_PROC_INFO, callPIDInfo, uintptr(pid), taskInfo, 0, uintptr(unsafe.Pointer(&info)), unsafe.Sizeof(info))
	if errno != 0 {
		return usage{}
	}
	seconds := float64(info.userTicks+info.systemTicks) / ticksPerSecond()
	return usage{cpu: time.Duration(seconds * float64(time.Second)), memory: int64(info.resident)}
}
