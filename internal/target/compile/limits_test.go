package compile

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

func needLinux(t *testing.T) {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("only Linux has all the limits")
	}
}

func TestCPPSourceCannotExhaustTheMachine(t *testing.T) {
	needCPP(t)
	needLinux(t)
	c := newCompiler(t)
	small := CPPRules{Memory: 256 << 20}
	for name, test := range map[string]struct {
		source string
		rules  CPPRules
		want   string
	}{
		"memory":  {`#include "/dev/zero"`, small, "may take 3m0s and 256 MB"},
		"disk":    {`asm(".data\n.space 100000000,1\n.text"); int main() {}`, small, "write files of 64 MB"},
		"waiting": {`#include "/dev/stdout"`, CPPRules{Time: 100 * time.Millisecond}, "still running after 400ms"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			_, err := c.CPP(t.Context(), CPPFile{Name: "a.cpp", Source: []byte(test.source), Rules: test.rules})
			if err == nil || !strings.Contains(err.Error(), test.want) {
				t.Errorf("got %v, want %q", err, test.want)
			}
		})
	}
}

func TestDeviceBesideASourceIsNotRead(t *testing.T) {
	needLinux(t)
	link := filepath.Join(t.TempDir(), "a.h")
	if err := os.Symlink(os.DevNull, link); err != nil {
		t.Fatal(err)
	}
	if _, err := (CPPFile{Name: "a.cpp", Beside: []string{link}}).files(); err == nil || !strings.Contains(err.Error(), "not a regular file") {
		t.Errorf("got %v", err)
	}
}

func TestTryGoStopsAnExplodingConstant(t *testing.T) {
	needLinux(t)
	doubled := "package main\nfunc main() { println(len(s12)) }\nconst s0 = `" + strings.Repeat("x", 256<<10) + "`\n"
	for i := range 12 {
		doubled += fmt.Sprintf("const s%d = s%d + s%[2]d\n", i+1, i)
	}
	for source, want := range map[string]string{
		doubled:                        "Compiling may take 1m0s and 256 MB",
		"package main\nfunc main() {}": "",
		"package main\nvar x int = `out of memory`": "a.go:2:",
	} {
		dir := t.TempDir()
		write(t, filepath.Join(dir, "a.go"), source)
		write(t, filepath.Join(dir, "local.go"), "//go:build !judge\npackage main\nfunc main() {}")
		err := limits{cpu: time.Minute, memory: 256 << 20, heapOnly: true}.tryGo(t.Context(), dir)
		if rejection, ok := errors.AsType[*Error](err); want == "" && err != nil || want != "" && (!ok || !strings.Contains(rejection.Output, want)) {
			t.Errorf("%.50q: got %v, want %q", source, err, want)
		}
	}
}

func TestACrashOfGosCollectorIsALimitMet(t *testing.T) {
	const output = "# command-line-arguments\nSIGSEGV: segmentation violation\nPC=0x43cefd m=2 sigcode=1 addr=0x0\n\ngoroutine 0 m=2 [idle]:\n" +
		"runtime.(*spanQueue).tryDrain(0x400?)\n\truntime/mgcmark_greenteagc.go:520 +0x5d\n"
	err := goLimits.goFailure("go build", output, new(exec.ExitError))
	if want := "go build: out of memory\n" + goLimits.String(); err.Error() != want {
		t.Errorf("got %q, want %q", err, want)
	}
}
