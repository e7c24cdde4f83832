// The actor plays every program in the judge's tests. It performs a script, one
// action a line: the file beside its executable, with ".script" added, or else
// its standard input.
package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"
)

var (
	in             = bufio.NewReader(os.Stdin)
	out  io.Writer = os.Stdout
	kept [][]byte
	line string // the last one read
)

func main() {
	script, err := os.ReadFile(os.Args[0] + ".script")
	if err != nil {
		script, _ = io.ReadAll(in)
	}
	perform(string(script))
}

func perform(script string) {
	for action := range strings.Lines(script) {
		act(strings.TrimSuffix(action, "\n"))
	}
}

// expand replaces $1 and so on with arguments, and $line with the last line read.
func expand(name string) string {
	if i, err := strconv.Atoi(name); err == nil {
		return os.Args[i]
	} else if name == "line" {
		return line
	}
	return os.Getenv(name)
}

func act(action string) {
	verb, raw, _ := strings.Cut(strings.TrimSpace(action), " ")
	text := os.Expand(raw, expand)
	first, rest, _ := strings.Cut(text, " ")
	n, _ := strconv.Atoi(first)
	switch verb {
	case "":
	case "say":
		fmt.Fprintln(out, text)
	case "print":
		fmt.Fprint(out, must(strconv.Unquote(`"`+text+`"`)))
	case "log":
		fmt.Fprintln(os.Stderr, text)
	case "mumble":
		fmt.Fprint(os.Stderr, text)
	case "read":
		line, _ = in.ReadString('\n')
		line = strings.TrimSuffix(line, "\n")
	case "quote":
		fmt.Fprintf(out, "%q\n", must(io.ReadAll(in)))
	case "load":
		line = strings.TrimSpace(string(must(os.ReadFile(text))))
	case "obey":
		perform(string(must(os.ReadFile(text))))
	case "if", "unless":
		if (line == first) == (verb == "if") {
			perform(strings.ReplaceAll(rest, ";", "\n"))
		}
	case "repeat":
		for range n {
			perform(strings.ReplaceAll(rest, ";", "\n"))
		}
	case "connect":
		in = bufio.NewReader(os.NewFile(uintptr(n), "in"))
		out = os.NewFile(uintptr(must(strconv.Atoi(rest))), "out")
	case "verdict":
		fmt.Println(strings.ReplaceAll(text, "|", "\n"))
		os.Exit(0)
	case "exit":
		os.Exit(n)
	case "panic":
		panic(text)
	case "write":
		report(os.WriteFile(first, []byte(rest+"\n"), 0o666))
	case "save":
		if err := os.WriteFile(first, []byte(rest+"\n"), 0o666); err != nil {
			panic(err)
		}
	case "remove":
		report(os.Remove(text))
	case "chmod":
		report(os.Chmod(text, 0o777))
	case "exists":
		_, err := os.Stat(text)
		fmt.Fprintln(out, err == nil)
	case "socket":
		_, err := syscall.Socket(syscall.AF_INET, n, 0)
		report(err)
	case "sleep":
		time.Sleep(time.Duration(n) * time.Millisecond)
	case "burn":
		burn(time.Duration(n) * time.Millisecond)
	case "allocate":
		for range n {
			block := make([]byte, 1<<20)
			for i := 0; i < len(block); i += 4096 {
				block[i] = 1
			}
			kept = append(kept, block)
		}
	case "reserve":
		kept = append(kept, make([]byte, n<<20))
	case "recurse":
		fmt.Fprintln(out, depth(n))
	case "flood":
		w := out
		if rest == "stderr" {
			w = os.Stderr
		} else if rest != "" {
			w = must(os.Create(rest))
		}
		for range n {
			w.Write([]byte(strings.Repeat("1234567\n", 1<<17)))
		}
	case "spawn":
		child := exec.Command(os.Args[0])
		child.Stdin = strings.NewReader(strings.ReplaceAll(text, ";", "\n"))
		if err := child.Start(); err != nil {
			panic(err)
		}
	case "announce":
		must(0, os.WriteFile(text+".new", []byte(strconv.Itoa(os.Getpid())), 0o666))
		must(0, os.Rename(text+".new", text))
	case "await":
		for _, err := os.Stat(text); err != nil; _, err = os.Stat(text) {
			time.Sleep(time.Millisecond)
		}
	case "threads":
		for range n {
			go func() {
				runtime.LockOSThread()
				select {}
			}()
		}
	default:
		panic("unknown action " + verb)
	}
}

func report(err error) {
	if err != nil {
		fmt.Fprintln(out, "refused")
	} else {
		fmt.Fprintln(out, "done")
	}
}

func must[T any](x T, err error) T {
	if err != nil {
		panic(err)
	}
	return x
}

//go:noinline
func depth(n int) int {
	if n == 0 {
		return 0
	}
	return depth(n-1) + 1
}

func burn(d time.Duration) {
	var usage syscall.Rusage
	for syscall.Getrusage(syscall.RUSAGE_SELF, &usage) == nil && time.Duration(usage.Utime.Nano()+usage.Stime.Nano()) < d {
		for i := 0; i < 1e5; i++ {
		}
	}
}
