package sandbox

import (
	"errors"
	"os"
	"os/exec"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")
	getMemoryInfo = windows.NewLazySystemDLL("kernel32.dll").NewProc("K32GetProcessMemoryInfo")
)

// Shortfall returns one sentence on what this system cannot enforce or measure, or "".
func Shortfall() string {
	return "on Windows programs run under limits, but can write outside their folder and use the network"
}

func systemEnv(scratch string) []string {
	// MinGW's programs find their DLLs through the PATH.
	return []string{"PATH=" + os.Getenv("PATH"), "SYSTEMROOT=" + os.Getenv("SYSTEMROOT"), "TEMP=" + scratch, "TMP=" + scratch}
}

func (l *launcher) wrap(r *run) []string { return r.Argv }

// A group is a job object, whose processes Windows kills when oigo ends in any way.
type group struct{ job, process windows.Handle }

func startGroup(cmd *exec.Cmd) (_ *group, err error) {
	g := &group{}
	if g.job, err = windows.CreateJobObject(nil, nil); err != nil {
		return nil, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.ActiveProcessLimit = maxProcesses
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
		windows.JOB_OBJECT_LIMIT_ACTIVE_PROCESS | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	_, err = windows.SetInformationJobObject(g.job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))

	// It starts suspended, so that it does nothing outside the job.
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP}
	if err == nil {
		err = cmd.Start()
	}
	if err == nil {
		if err = g.adopt(cmd.Process.Pid); err != nil {
			err = errors.Join(err, cmd.Process.Kill(), cmd.Process.Release())
		}
	}
	if err != nil {
		g.close()
		return nil, err
	}
	return g, nil
}

func (g *group) adopt(pid int) (err error) {
	const access = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | windows.PROCESS_SUSPEND_RESUME |
		windows.PROCESS_QUERY_INFORMATION | windows.PROCESS_VM_READ
	if g.process, err = windows.OpenProcess(access, false, uint32(pid)); err != nil {
		return err
	}
	if err := windows.AssignProcessToJobObject(g.job, g.process); err != nil {
		return err
	}
	if status, _, _ := resumeProcess.Call(uintptr(g.process)); status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}

func (g *group) usage() (u usage) {
	var accounting struct {
		user, kernel int64 // in units of 100 ns
		_            [32]byte
	}
	err := windows.QueryInformationJobObject(g.job, windows.JobObjectBasicAccountingInformation,
		uintptr(unsafe.Pointer(&accounting)), uint32(unsafe.Sizeof(accounting)), nil)
	if err == nil {
		u.cpu = 100 * time.Duration(accounting.user+accounting.kernel)
	}
	var memory struct {
		size, _        uint32
		peakWorkingSet uintptr
		_              [7]uintptr
	}
	memory.size = uint32(unsafe.Sizeof(memory))
	if ok, _, _ := getMemoryInfo.Call(uintptr(g.process), uintptr(unsafe.Pointer(&memory)), uintptr(memory.size)); ok != 0 {
		u.memory = int64(memory.peakWorkingSet)
	}
	return u
}

func (g *group) finalPeak(*os.ProcessState) int64 { return g.usage().memory }

func (g *group) kill() {
	_ = windows.TerminateJobObject(g.job, 1) // it may be gone already
}

func (g *group) close() {
	_ = errors.Join(windows.CloseHandle(g.process), windows.CloseHandle(g.job)) // nothing can be done about it
}
