package sandbox

import (
	"bytes"
	"os"
	"strconv"
	"time"

	"golang.org/x/sys/unix"
)

// A status is what /proc says of a task. Sizes are in bytes, and zero for one that has ended.
type status struct {
	size, sizePeak, stack  int64
	resident, residentPeak int64
	wantsToRun             bool
}

// readProc reads a small file in three system calls, since it is on the path of every test.
func readProc(path string, buffer []byte) []byte {
	fd, err := unix.Open(path, unix.O_RDONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil
	}
	defer unix.Close(fd)
	n, _ := unix.Read(fd, buffer)
	return buffer[:max(0, n)]
}

// firstNumber returns the number that text begins with, after any blanks.
func firstNumber(text []byte) (n int64) {
	for _, c := range bytes.TrimLeft(text, " \t") {
		if c < '0' || c > '9' {
			break
		}
		n = 10*n + int64(c-'0')
	}
	return n
}

func kibibytesAfter(text []byte, label string) int64 {
	_, rest, _ := bytes.Cut(text, []byte(label))
	return firstNumber(rest) << 10
}

func readStatus(tid int) status {
	var buffer [8 << 10]byte
	text := readProc("/proc/"+strconv.Itoa(tid)+"/status", buffer[:])
	_, state, _ := bytes.Cut(text, []byte("\nState:\t"))
	return status{
		size: kibibytesAfter(text, "\nVmSize:"), sizePeak: kibibytesAfter(text, "\nVmPeak:"), stack: kibibytesAfter(text, "\nVmStk:"),
		resident: kibibytesAfter(text, "\nVmRSS:"), residentPeak: kibibytesAfter(text, "\nVmHWM:"),
		// Running, waiting for the disk, or waiting for the tracer.
		wantsToRun: len(state) > 0 && bytes.IndexByte([]byte("RDt"), state[0]) >= 0,
	}
}

// statusByThread finds the memory of a process whose first thread has ended.
func statusByThread(pid int) status {
	threads, _ := os.ReadDir("/proc/" + strconv.Itoa(pid) + "/task")
	for _, thread := range threads {
		if s := readStatus(int(firstNumber([]byte(thread.Name())))); s.size > 0 {
			return s
		}
	}
	return status{}
}

// runQueueTime returns how long a thread has waited for a processor.
func runQueueTime(tid int) time.Duration {
	var buffer [128]byte
	_, second, _ := bytes.Cut(readProc("/proc/"+strconv.Itoa(tid)+"/schedstat", buffer[:]), []byte(" "))
	return time.Duration(firstNumber(second))
}

// processCPU reads the clock that clock_getcpuclockid(3) would name.
func processCPU(pid int) time.Duration {
	const scheduledTime = 2
	var t unix.Timespec
	if unix.ClockGettime(int32(^pid<<3|scheduledTime), &t) != nil {
		return 0
	}
	return time.Duration(t.Nano())
}

// AvailableMemory returns how many bytes programs can take without swapping, or 0 if unknown.
func AvailableMemory() int64 {
	var buffer [4 << 10]byte
	available := kibibytesAfter(readProc("/proc/meminfo", buffer[:]), "MemAvailable:")
	if container := firstNumber(readProc("/sys/fs/cgroup/memory.max", buffer[:])); container > 0 {
		return min(available, container)
	}
	return available
}
