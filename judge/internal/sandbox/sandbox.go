// Package sandbox runs programs that nobody vouches for, under limits, and
// measures them.
//
// On Linux a [Box] owns one thread, confined once by Landlock and seccomp. Each
// program is forked from that thread, so it inherits the confinement at no
// cost, and is traced by it, so its peak memory can be read as it exits and
// the kernel kills it if oigo dies. Elsewhere there are limits but no confinement.
package sandbox

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"
)

// A Command is one run of a program.
type Command struct {
	Argv []string // the first is an absolute path
	Env  []string // added to a minimal environment
	// Dir is the working folder. The default is the box's, emptied first.
	Dir string
	// Stdin defaults to nothing, and the others to the box's own files.
	Stdin, Stdout, Stderr *os.File
	Files                 Files
	// Extra are descriptors 3 and up.
	Extra []*os.File
	// HandOver are closed as soon as the program has started, or failed to.
	HandOver []*os.File
	Limits   Limits
	// Progress, if set, restarts the wall clock whenever its value changes.
	Progress func() int64
	// SIO applies sio2jail's rules, and takes the address space for memory.
	SIO bool
	// Counters is set for a program that counts its own instructions. It gets
	// their file as descriptor 3, before any Extra.
	Counters Counters
}

// Counters describe the file in which a program counts its own instructions.
type Counters interface {
	CountersSize() int64
	Instructions(file io.ReaderAt) (int64, error)
}

// Limits bound a program together with all that it starts. Sizes are in bytes.
type Limits struct {
	CPU time.Duration
	// Wall stops a program that is idle. One that is working, or waiting for a
	// busy processor, is left to its CPU limit.
	Wall time.Duration
	// Instructions, unless zero, has them counted: by the processor (see
	// [HasCounter]), or else by the command's own Counters.
	Instructions int64
	Memory       int64
	// Output bounds the standard output, and apart from it the working folder.
	Output int64
}

const (
	maxProcesses = 32
	maxThreads   = 512
	maxFiles     = 100_000
)

// A Resource is something that a program may have too much of.
type Resource int

// The resources.
const (
	Nothing Resource = iota
	Time             // CPU time or instructions
	Wall
	Memory
	Output
	Rules
)

// An Outcome is how a run ended and what it used.
type Outcome struct {
	Exceeded Resource
	// Violation completes "the program ..." if Rules were broken.
	Violation    string
	ExitCode     int
	Signal       syscall.Signal // zero if it exited
	CPU          time.Duration
	Instructions int64
	Memory       int64  // at its peak
	Stack        int64  // the part of Memory that is the stack, under SIO's rules
	Stderr       string // its beginning and end
	NoOutputFile bool   // it did not write the one that [Files] names
}

// Succeeded reports an exit with status 0 within all limits.
func (o Outcome) Succeeded() bool {
	return o.Exceeded == Nothing && o.ExitCode == 0 && o.Signal == 0
}

// A Box runs programs one after another in a scratch folder.
type Box struct {
	root, dir      string
	stdout, stderr capture
	null, counters *os.File
	env, writable  []string
	launcher       *launcher
}

// TempDir makes a folder for what programs are given. Its path is absolute, since
// they run elsewhere, and of a fixed length, since instruction counts depend on that.
func TempDir(prefix string) (string, error) {
	dir, err := filepath.Abs(filepath.Join(os.TempDir(), fmt.Sprintf("%s%016x", prefix, rand.Uint64())))
	if err != nil {
		return "", err
	}
	return dir, os.Mkdir(dir, 0o700)
}

// New makes a box whose programs may also write in the given folders.
func New(writable ...string) (_ *Box, err error) {
	root, err := TempDir("oigo-box-")
	if err != nil {
		return nil, err
	}
	b := &Box{root: root, dir: filepath.Join(root, "work")}
	b.writable = append(slices.Clip(writable), b.dir)
	defer func() {
		if err != nil {
			b.Close()
		}
	}()
	// One processor makes a Go program's time and memory the same on any machine.
	b.env = append(systemEnv(b.dir), "GOMAXPROCS=1")
	if err := errors.Join(os.Mkdir(b.dir, 0o700), b.stdout.open(root, "stdout"), b.stderr.open(root, "stderr")); err != nil {
		return nil, err
	}
	if b.null, err = os.Open(os.DevNull); err != nil {
		return nil, err
	}
	b.launcher, err = newLauncher(slices.Concat(b.writable, []string{b.stdout.path, b.stderr.path, os.DevNull}))
	return b, err
}

// Dir returns the scratch folder, which keeps its files until the next run.
func (b *Box) Dir() string { return b.dir }

// Stdout returns what the last run printed.
func (b *Box) Stdout() *io.SectionReader {
	return io.NewSectionReader(b.stdout.reader, 0, b.stdout.size)
}

// StdoutPath returns the file that holds [Box.Stdout].
func (b *Box) StdoutPath() string { return b.stdout.path }

// Counters returns the file of the last run that had [Command.Counters].
func (b *Box) Counters() io.ReaderAt { return b.counters }

// Close removes the box and its files.
func (b *Box) Close() error {
	if b.launcher != nil {
		b.launcher.close()
	}
	b.stdout.close()
	b.stderr.close()
	b.null.Close()
	b.counters.Close()
	return removeAll(b.root)
}

// Run runs a program to its end, and ends whatever it started. The error is for
// a program that could not start, or ctx's.
func (b *Box) Run(ctx context.Context, cmd Command) (Outcome, error) {
	defer cmd.handOver()
	if err := errors.Join(ctx.Err(), b.stdout.reset(), b.stderr.reset(), b.emptyDir()); err != nil {
		return Outcome{}, err
	}
	r := &run{Command: cmd, box: b}
	if r.Dir == "" {
		r.Dir = b.dir
	}
	if r.Stdin == nil {
		r.Stdin = b.null
	}
	if r.Stdout == nil {
		r.Stdout = b.stdout.writer
	}
	if r.Stderr == nil {
		r.Stderr = b.stderr.writer
	}
	if err := r.placeInput(); err != nil {
		return Outcome{}, err
	}
	r.Env = mergeEnv(b.env, cmd.Env)
	if cmd.Counters != nil {
		if err := b.resetCounters(cmd.Counters.CountersSize()); err != nil {
			return Outcome{}, err
		}
		r.Extra = append([]*os.File{b.counters}, cmd.Extra...)
	}

	if err := b.launcher.run(ctx, r); err != nil {
		return Outcome{}, fmt.Errorf("cannot run %s: %w", cmd.Argv[0], err)
	}
	if err := errors.Join(ctx.Err(), r.takeOutput(), b.stdout.measure(), b.stderr.measure()); err != nil {
		return Outcome{}, err
	}
	r.outcome.Stderr = b.stderr.ends()
	if cmd.Counters != nil {
		var err error
		if r.outcome.Instructions, err = cmd.Counters.Instructions(b.counters); err != nil {
			return Outcome{}, err
		}
	}
	// A short run may have ended between two looks of the watchdog.
	if reason := r.outcome.Exceeded; reason == Nothing || reason == Time || reason == Wall {
		if exceeded := r.exceededBy(usage{cpu: r.outcome.CPU, memory: r.outcome.Memory, instructions: r.outcome.Instructions, output: b.stdout.size}); exceeded != Nothing {
			r.outcome.Exceeded = exceeded
		}
	}
	return r.outcome, nil
}

func (b *Box) resetCounters(size int64) (err error) {
	if b.counters == nil {
		if b.counters, err = os.Create(filepath.Join(b.root, "counters")); err != nil {
			return err
		}
	}
	return errors.Join(b.counters.Truncate(0), b.counters.Truncate(size))
}

func (c *Command) handOver() {
	for _, file := range c.HandOver {
		file.Close()
	}
}

// mergeEnv lets later settings replace earlier ones, which exec itself does not.
func mergeEnv(base, extra []string) []string {
	env := base
	for _, setting := range extra {
		name, _, _ := strings.Cut(setting, "=")
		env = slices.DeleteFunc(slices.Clone(env), func(old string) bool { return strings.HasPrefix(old, name+"=") })
		env = append(env, setting)
	}
	return env
}

func (b *Box) emptyDir() error {
	entries, err := os.ReadDir(b.dir)
	for i := 0; err == nil && i < len(entries); i++ {
		err = removeAll(filepath.Join(b.dir, entries[i].Name()))
	}
	return err
}

// removeAll also removes folders that a program made unreadable.
func removeAll(path string) error {
	if os.RemoveAll(path) == nil {
		return nil
	}
	err := filepath.WalkDir(path, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			return os.Chmod(path, 0o700)
		}
		return nil
	})
	return errors.Join(err, os.RemoveAll(path))
}
