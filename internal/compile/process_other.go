//go:build !unix

package compile

import (
	"os/exec"
	"time"
)

func stopChildrenToo(*exec.Cmd) {}

func underLimits(_ time.Duration, _ int64, command []string) []string { return command }
