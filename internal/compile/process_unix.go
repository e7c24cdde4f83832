//go:build unix

package compile

import (
	"fmt"
	"os/exec"
	"runtime"
	"syscall"
	"time"
)

// stopChildrenToo matters because go and g++ only start the real compilers.
func stopChildrenToo(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}

// underLimits wraps a command in limits of CPU time and address space. Only a
// shell can set them before the command's own children start.
func underLimits(cpu time.Duration, memory int64, command []string) []string {
	limits := fmt.Sprintf("ulimit -t %d", int(cpu.Seconds()))
	if runtime.GOOS == "linux" {
		limits += fmt.Sprintf("; ulimit -v %d", memory>>10)
	}
	return append([]string{"/bin/sh", "-c", "{ " + limits + `; } 2>/dev/null; exec "$@"`, "sh"}, command...)
}
