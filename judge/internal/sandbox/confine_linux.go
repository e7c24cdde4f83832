package sandbox

import (
	"fmt"
	"os"
	"runtime"
	"unsafe"

	landlock "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

// confine restricts the calling thread for good, as far as the kernel can.
func (l *launcher) confine(writable []string) (err error) {
	if unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != nil {
		return nil // neither Landlock nor seccomp is granted without it
	}
	dropCapabilities()
	if l.landlock, err = restrictWrites(writable); err != nil {
		return err
	}
	l.seccomp = installFilter(baseFilter())
	return nil
}

// dropCapabilities takes from root, as in CI containers, all but access to files.
func dropCapabilities() {
	const kept = 1<<unix.CAP_DAC_OVERRIDE | 1<<unix.CAP_DAC_READ_SEARCH
	header := unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}
	var sets [2]unix.CapUserData
	if unix.Capget(&header, &sets[0]) == nil {
		sets = [2]unix.CapUserData{{Effective: sets[0].Effective & kept, Permitted: sets[0].Permitted & kept}}
		_ = unix.Capset(&header, &sets[0]) // giving them up is always allowed
	}
}

func restrictWrites(writable []string) (granted bool, err error) {
	abi, err := landlock.LandlockGetABIVersion()
	if err != nil {
		return false, nil
	}
	var fileAccess uint64 = landlock.AccessFSWriteFile
	var dirAccess uint64 = landlock.AccessFSRemoveDir | landlock.AccessFSRemoveFile |
		landlock.AccessFSMakeDir | landlock.AccessFSMakeReg | landlock.AccessFSMakeFifo
	// Links are never granted: oigo reads some of what programs leave behind.
	const never = landlock.AccessFSMakeSym | landlock.AccessFSMakeChar | landlock.AccessFSMakeBlock | landlock.AccessFSMakeSock
	var attr landlock.RulesetAttr
	if abi >= 2 {
		dirAccess |= landlock.AccessFSRefer
	}
	if abi >= 3 {
		fileAccess |= landlock.AccessFSTruncate
	}
	if abi >= 6 {
		attr.Scoped = landlock.ScopeSignal | landlock.ScopeAbstractUnixSocket
	}
	attr.HandledAccessFS = fileAccess | dirAccess | never
	ruleset, err := landlock.LandlockCreateRuleset(&attr, 0)
	if err != nil {
		return false, nil
	}
	defer unix.Close(ruleset)

	for _, path := range writable {
		file, err := os.OpenFile(path, unix.O_PATH, 0)
		if err != nil {
			return false, err
		}
		rule := landlock.PathBeneathAttr{AllowedAccess: fileAccess, ParentFd: int(file.Fd())}
		if info, err := file.Stat(); err == nil && info.IsDir() {
			rule.AllowedAccess |= dirAccess
		}
		err = landlock.LandlockAddPathBeneathRule(ruleset, &rule, 0)
		file.Close()
		if err != nil {
			return false, fmt.Errorf("allowing writes to %s: %w", path, err)
		}
	}
	return landlock.LandlockRestrictSelf(ruleset, 0) == nil, nil
}

func installFilter(filter []unix.SockFilter) bool {
	if len(filter) == 0 {
		return false
	}
	program := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	// SPEC_ALLOW keeps older kernels from slowing the program with a mitigation.
	_, _, errno := unix.RawSyscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, unix.SECCOMP_FILTER_FLAG_SPEC_ALLOW, uintptr(unsafe.Pointer(&program)))
	runtime.KeepAlive(filter)
	return errno == 0
}
