//go:build unix && !linux

package sandbox

import (
	_ "embed"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strconv"
	"syscall"
	"time"
)

//go:embed limits.sh
var limitsScript string

// wrap has a shell set the limits that Go cannot set between fork and exec.
func (l *launcher) wrap(r *run) []string {
	const block = 512
	seconds := strconv.FormatInt(int64(r.Limits.CPU/time.Second)+1, 10)
	blocks := strconv.FormatInt(r.Limits.Output/block+1, 10)
	return slices.Concat([]string{"/bin/sh", "-c", limitsScript, "oigo", seconds, blocks}, confinement(l.writable), r.Argv)
}

// A group is a process group.
type group struct{ pid int }

func startGroup(cmd *exec.Cmd) (*group, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return &group{cmd.Process.Pid}, nil
}

func (g *group) usage() usage { return currentUsage(g.pid) }

func (g *group) finalPeak(state *os.ProcessState) int64 {
	peak := int64(state.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS == "darwin" {
		return peak
	}
	return peak << 10
}

func (g *group) kill() {
	_ = syscall.Kill(-g.pid, syscall.SIGKILL) // it may be gone already
}

func (g *group) close() { g.kill() }
