//go:build unix

package compile

import (
	"fmt"
	"math"
	"os/exec"
	"runtime"
	"syscall"
)

// stopChildrenToo matters because go and g++ only start the real compilers.
// A session of their own also keeps a source from including the terminal.
func stopChildrenToo(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}

// underLimits wraps a command in a shell, since only that can set limits before
// the command's own children start.
func underLimits(l limits, command []string) []string {
	const blockSize = 512
	script := fmt.Sprintf("ulimit -c 0; ulimit -t %d; ulimit -f %d", int(math.Ceil(l.cpu.Seconds())), l.fileSize()/blockSize)
	switch {
	case runtime.GOOS != "linux":
	case l.heapOnly:
		script += fmt.Sprintf("; ulimit -d %d", l.memory>>10)
	default:
		script += fmt.Sprintf("; ulimit -v %d", l.memory>>10)
	}
	return append([]string{"/bin/sh", "-c", "{ " + script + `; } 2>/dev/null; exec "$@"`, "sh"}, command...)
}
