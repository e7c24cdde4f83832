package sandbox

import (
	"os/exec"
	"runtime"
	"testing"

	"golang.org/x/sys/unix"
)

func TestTracerLeavesOtherCodesProgramsAlone(t *testing.T) {
	for range 4 { // the first may well get the main thread, which is passed over anyway
		other, waited := exec.Command("true"), make(chan error)
		go func() {
			runtime.LockOSThread()
			if err := other.Start(); err != nil {
				waited <- err
				return
			}
			onThrowawayThread(func() {
				_, _ = wait(-1, new(unix.WaitStatus), nil) // as a tracer does
				waited <- other.Wait()
			})
		}()
		if err := <-waited; err != nil {
			t.Fatal(err)
		}
	}
}
