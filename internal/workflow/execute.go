package workflow

import (
	"bufio"
	"context"
	"io"
	"os"
	"regexp"

	"github.com/oigo-cp/oigo/internal/output/report"
	"github.com/oigo-cp/oigo/internal/target/compile"
	"github.com/oigo-cp/oigo/internal/target/preset"
	"github.com/oigo-cp/oigo/judge"
)

// Execute builds the target's file and runs it on the user's streams, as
// [judge.Execute] does. It saves the file as [Job.JudgeAndSave] does.
func (j *Job) Execute(ctx context.Context, opts judge.Options, streams judge.Streams) (*report.Entry, error) {
	opts, err := j.complete(opts)
	if err != nil {
		return nil, err
	}
	result, err := j.executeNamingLines(ctx, opts, streams)
	if err != nil {
		return nil, j.leaveNoOlderFile(ctx, err)
	}
	entry, err := j.describe(ctx, result)
	if err == nil {
		j.saveJudged(entry)
	}
	return entry, err
}

// executeNamingLines makes a Go stack trace point into the user's files as it is printed.
func (j *Job) executeNamingLines(ctx context.Context, opts judge.Options, streams judge.Streams) (*judge.Result, error) {
	if j.generatesCPP() {
		return j.executeTracingCrash(ctx, opts, streams)
	} else if j.Target.Lang != preset.Go {
		return judge.Execute(ctx, j.Problem, j.judgedName(), opts, streams)
	}
	file, err := j.File(ctx)
	if err != nil {
		return nil, asCompileError(err, nil)
	}
	printed, stderr, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	done := make(chan struct{})
	go func(dst io.Writer) {
		defer close(done)
		defer printed.Close()
		copyNamingLines(dst, printed, file)
	}(streams.Err)
	// In one terminal, both streams must take one way to keep their order.
	if out, err := streams.Out.Stat(); err == nil {
		if other, err := streams.Err.Stat(); err == nil && os.SameFile(out, other) {
			streams.Out = stderr
		}
	}
	streams.Err = stderr
	result, err := judge.Execute(ctx, j.Problem, j.judgedName(), opts, streams)
	stderr.Close()
	<-done
	return result, err
}

var crashStart = regexp.MustCompile(`panic: |fatal error: `)

// copyNamingLines passes bytes on as they come, and from a crash on, whole lines.
// It reads to the end even if nobody listens, so that the program is never held up.
func copyNamingLines(dst io.Writer, src io.Reader, file *File) {
	in := bufio.NewReader(src)
	for {
		if _, err := in.Peek(1); err != nil {
			return
		}
		chunk, _ := in.Peek(in.Buffered())
		if crashStart.Match(chunk) {
			break
		}
		_, _ = dst.Write(chunk)
		_, _ = in.Discard(len(chunk))
	}
	for {
		line, err := in.ReadSlice('\n') // a long one comes in parts
		if err != nil && len(line) == 0 {
			return
		}
		_, _ = io.WriteString(dst, compile.RenamePositions(string(line), file.place))
	}
}
