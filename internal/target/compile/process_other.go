//go:build !unix

package compile

import "os/exec"

func stopChildrenToo(*exec.Cmd) {}

func underLimits(_ limits, command []string) []string { return command }
