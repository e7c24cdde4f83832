package judge

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/oigo-cp/oigo/internal/base/cache"
	"github.com/oigo-cp/oigo/judge/internal/sandbox"
	"github.com/oigo-cp/oigo/judge/internal/text"
	"github.com/oigo-cp/oigo/judge/problem"
)

// generated returns the cached file or folder that a program makes from the
// given ingredients, calling produce to write it if it is not there.
func (s *Session) generated(ctx context.Context, program *problem.Program, ingredients []string, produce func(path string) (reads, error)) (string, error) {
	const made, listOfReads = "in", "reads"
	exe, err := s.helper(ctx, program)
	if err != nil {
		return "", err
	}
	digest, err := exe.digest()
	if err != nil {
		return "", err
	}
	var where string
	if exe.isPython {
		// The same script in another folder imports other files.
		where, _ = filepath.Abs(s.problem.Shown(program.Path))
	}
	recipe := cache.KeyOf(append([]string{"generated", string(digest), where}, ingredients...)...)
	// What the last run read says which files' contents go into the key.
	keyAfter := func(paths []string) cache.Key { return cache.KeyOf(string(recipe), string(stateOf(paths))) }
	if path, ok := s.cache.Find(keyAfter(splitPaths(s.cache.Read(recipe, listOfReads))), made); ok {
		return path, nil
	}

	scratch, err := s.cache.Scratch()
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(scratch)
	path := filepath.Join(scratch, made)
	read, err := produce(path)
	if err != nil {
		return "", err
	} else if read.unknown {
		// No lookup finds it there, and the next run replaces it.
		return s.cache.Keep(recipe, path)
	} else if len(read.paths) > 0 {
		if err := s.cache.Write(recipe, listOfReads, []byte(strings.Join(read.paths, "\x00"))); err != nil {
			return "", err
		}
	}
	return s.cache.Keep(keyAfter(read.paths), path)
}

// runIngen returns the folder of inputs that a sinol package's ingen writes.
func (s *Session) runIngen(ctx context.Context) (string, error) {
	return s.generated(ctx, s.problem.Ingen, []string{"ingen"}, func(dir string) (reads, error) {
		return reads{}, s.fillByIngen(ctx, dir) // a package holds all that its programs need
	})
}

func (s *Session) fillByIngen(ctx context.Context, dir string) error {
	ingen := s.problem.Ingen
	exe, err := s.helper(ctx, ingen)
	if err != nil {
		return err
	}
	if err := os.Mkdir(dir, 0o700); err != nil {
		return err
	}
	// It runs in a copy of the package's layout, since a script may build helpers beside itself.
	top := filepath.Dir(dir)
	box, err := sandbox.New(top)
	if err != nil {
		return err
	}
	defer box.Close()
	cmd := exe.command(helperLimits(s.problem.Limits(s.lang)))
	cmd.Dir, cmd.Limits.CPU, cmd.Limits.Output = dir, maxIngenTime, maxIngenOutput
	if exe.isScript {
		if err := os.CopyFS(filepath.Join(top, "prog"), os.DirFS(filepath.Dir(ingen.Path))); err != nil {
			return err
		}
		cmd.Argv = []string{cmd.Argv[0], filepath.Join(top, "prog", filepath.Base(ingen.Path))}
		if err := cleanCopy(cmd.Argv[1], ingen.Path); err != nil {
			return err
		}
	}
	run, err := box.Run(ctx, cmd)
	if err == nil && !run.Succeeded() {
		return s.helperError(ingen, describeHelperFailure(run, cmd.Limits))
	}
	return err
}

// cleanCopy spares a shell the CRs of a script that was saved on Windows.
func cleanCopy(to, from string) error {
	src, err := os.Open(from)
	if err != nil {
		return err
	}
	defer src.Close()
	// A copy of a link would still lead to the package's own file.
	if err := os.Remove(to); err != nil {
		return err
	}
	return writeFile(to, func(dst io.Writer) error { return text.Clean(dst, src) })
}

func (s *Session) isIncomplete(t problem.Test) bool {
	return t.Input == "" || s.problem.AnswerSource(t) != nil
}

// completeValid makes the input and the answer of a test that lacks them. The validators
// come in between, since the model may well crash on a bad input.
func (w *worker) completeValid(ctx context.Context, t *problem.Test) error {
	reference := w.problem.AnswerSource(*t)
	if err := w.completeInput(ctx, t); err != nil {
		return err
	}
	if err := w.validate(ctx, *t); err != nil || reference == nil {
		return err
	}
	input, err := digestFiles(t.Input)
	if err != nil {
		return err
	}
	t.Answer, err = w.generated(ctx, reference, []string{"answer", string(input)}, func(path string) (reads, error) {
		return w.runHelper(ctx, reference, t.Limits, nil, t.Input, path)
	})
	return while("making the answer of test "+t.Name, err)
}

func (w *worker) completeInput(ctx context.Context, t *problem.Test) (err error) {
	if t.Input != "" {
		return nil
	}
	args := append([]string{strconv.FormatUint(uint64(t.Seed), 10)}, t.Args...)
	t.Input, err = w.generated(ctx, w.problem.Generator, append([]string{"input"}, args...), func(path string) (reads, error) {
		return w.runHelper(ctx, w.problem.Generator, t.Limits, args, "", path)
	})
	return while("making the input of test "+t.Name, err)
}

// while adds to a program's failure what it was doing.
func while(doing string, err error) error {
	if failure, ok := errors.AsType[*HelperError](err); ok {
		failure.Reason = doing + ": " + failure.Reason
	}
	return err
}
