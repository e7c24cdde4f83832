package judge

import (
	"context"
	"errors"
	"io"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/oigo-cp/oigo/judge/internal/sandbox"
	"github.com/oigo-cp/oigo/judge/problem"
)

// A party is the interactor, or one copy of the solution.
type party struct {
	box *sandbox.Box
	cmd sandbox.Command
	run sandbox.Outcome
	// done is closed when it has ended, and place tells the order of ending.
	done  chan struct{}
	place int32
	// printed counts a solution's bytes, and mayPrint bounds them.
	printed, mayPrint int64
}

// testlibOutput is where a testlib interactor writes for the checker.
const testlibOutput = "output"

// longInteraction is the number of lines from which recording is worth avoiding.
const longInteraction = 2000

// interact plays the solution against the problem's interactor.
//
// Recording a transcript doubles the cost of each exchange, the solution's share
// included. So once a session has seen a long interaction pass, and none fail,
// it joins the programs directly, and plays a test again for the record only if it fails.
func (w *worker) interact(ctx context.Context, t *trial, cmd sandbox.Command, result *TestResult) (ruling, error) {
	sinol := w.problem.Protocol == problem.SinolProtocol
	direct, directResult := ruling{}, *result
	playDirect := func() (err error) {
		direct, err = w.runInteraction(ctx, t, cmd, &connection{sinol: sinol, direct: true}, &directResult)
		return err
	}
	if w.sawLongInteraction.Load() && !w.sawFailedInteraction.Load() {
		if err := playDirect(); err != nil || direct.verdict == OK {
			*result = directResult
			return direct, err
		}
	}

	conn := &connection{sinol: sinol}
	r, err := w.runInteraction(ctx, t, cmd, conn, result)
	isLong := conn.transcript.count >= longInteraction
	if err == nil && isLong && direct.verdict == "" && 3*result.CPUTime > result.TimeLimit && w.meter.time == CPUTime {
		// The time is near enough to the limit for the recording's share to matter.
		if err = playDirect(); direct.verdict == OK && (r.verdict == OK || result.CPUTime > result.TimeLimit) {
			r, *result = direct, directResult
		}
	} else if r.verdict == OK && direct.verdict != "" && direct.verdict != TLE {
		r, *result = direct, directResult
		r.message = joinClauses(r.message, "there is no transcript, because a second run passed")
		return r, err
	}

	if r.verdict != OK {
		result.Transcript = conn.transcript.exchanges()
		w.sawFailedInteraction.Store(true)
	} else if isLong {
		w.sawLongInteraction.Store(true)
	}
	return r, err
}

func (w *worker) runInteraction(ctx context.Context, t *trial, cmd sandbox.Command, conn *connection, result *TestResult) (ruling, error) {
	interactor, solutions, err := w.parties(ctx, t, cmd)
	if err != nil {
		return ruling{}, err
	}
	defer conn.close()
	conn.deadline = time.Now().Add(talkTime(t.Limits))
	for i, solution := range solutions {
		if err := conn.connect(interactor, solution, i); err != nil {
			return ruling{}, err
		}
	}

	group, groupCtx := errgroup.WithContext(ctx)
	var ended atomic.Int32
	for _, p := range append(solutions, interactor) {
		group.Go(func() (err error) {
			defer close(p.done)
			p.run, err = p.box.Run(groupCtx, p.cmd)
			p.place = ended.Add(1)
			if p != interactor && p.run.Exceeded == sandbox.Wall && conn.talkedPastDeadline.Load() {
				return errKeptAsking
			}
			return err
		})
	}
	err = group.Wait()
	conn.close()
	keptAsking := errors.Is(err, errKeptAsking)
	if err != nil && !keptAsking {
		return ruling{}, err
	}

	// As on SIO, the failed copy with the lowest number stands for them all,
	// unless the trouble began with one that oigo stopped.
	solution, conduct := solutions[0], accepted
	for _, p := range solutions {
		if p.printed > p.mayPrint {
			p.run.Exceeded = sandbox.Output
		}
		result.record(p.run)
		if r := w.conduct(p.run, t.Limits); conduct.verdict == OK {
			solution, conduct = p, r
		}
	}
	first := slices.MinFunc(solutions, func(a, b *party) int { return int(a.place - b.place) })
	if first.run.Exceeded == sandbox.Wall || first.run.Exceeded == sandbox.Output {
		solution, conduct = first, w.conduct(first.run, t.Limits)
	}
	if keptAsking {
		return ruling{verdict: TLE, message: errKeptAsking.Error()}, nil
	}
	return w.combineRulings(ctx, t, interactor, solution, conduct)
}

// errKeptAsking ends the other parties too: an interactor may not notice that it is alone.
var errKeptAsking = errors.New("stopped by the wall clock: the solution kept on asking")

// talkTime is how long talking alone keeps the wall clock from a solution that
// mostly waits. SIO ends an interactor after four time limits; the rest allows for a busy machine.
func talkTime(limits problem.Limits) time.Duration { return 4*limits.Time + 2*time.Second }

func (w *worker) parties(ctx context.Context, t *trial, cmd sandbox.Command) (interactor *party, solutions []*party, err error) {
	exe, err := w.helper(ctx, w.problem.Interactor)
	if err != nil {
		return nil, nil, err
	}
	box, err := w.ownBox()
	if err != nil {
		return nil, nil, err
	}
	// The solution also waits while the interactor thinks. If both wait, the
	// solution must be the first to run out of time.
	cmd.Limits.Wall += 2 * t.Limits.Time
	limits := w.refereeLimits(w.problem.Interactor, t.Limits)
	limits.Wall = max(cmd.Limits.Wall, cmd.Limits.CPU) + 2*limits.CPU

	interactor = &party{box: box, done: make(chan struct{})}
	switch w.problem.Protocol {
	case problem.TestlibProtocol:
		interactor.cmd = exe.command(limits, t.input.Name(), filepath.Join(box.Dir(), testlibOutput), t.answer.Name())
	case problem.KattisProtocol:
		interactor.cmd = exe.command(limits, kattisArguments(t, box)...)
	default:
		if runtime.GOOS == "windows" {
			return nil, nil, errors.New("a sinol interactor needs numbered descriptors, which Windows lacks; use WSL")
		}
		if _, err := t.input.Seek(0, io.SeekStart); err != nil {
			return nil, nil, err
		}
		interactor.cmd = exe.command(limits, strconv.Itoa(w.problem.Processes))
		interactor.cmd.Stdin = t.input
	}

	mayPrint := cmd.Limits.Output
	if w.meter.sio {
		mayPrint = math.MaxInt64 / 2 // SIO limits the size of a file, and a pipe has none
	}
	for i := range w.problem.Processes {
		solution := &party{cmd: cmd, mayPrint: mayPrint, done: make(chan struct{})}
		if solution.box, err = w.solutionBox(i); err != nil {
			return nil, nil, err
		}
		if w.problem.Protocol == problem.SinolProtocol {
			solution.cmd.Argv = slices.Concat(cmd.Argv, []string{strconv.Itoa(i)})
		}
		solutions = append(solutions, solution)
	}
	return interactor, solutions, nil
}

// combineRulings weighs the interactor's word against the solution's own conduct.
func (w *worker) combineRulings(ctx context.Context, t *trial, interactor, solution *party, conduct ruling) (ruling, error) {
	ref := referee{"interactor", interactor.box, interactor.run, interactor.cmd.Limits}
	r := ref.ruling(w.problem.Protocol)
	solutionFirst := solution.place < interactor.place
	lostItsPipe := brokePipe(interactor.run)
	switch {
	case solutionFirst && solution.run.Exceeded == sandbox.Wall && interactor.run.Exceeded == sandbox.Nothing:
		// What the interactor made of the silence that followed is beside the point.
		return ruling{verdict: TLE, message: "stopped by the wall clock while waiting; does the solution flush its output?"}, nil
	case solutionFirst && conduct.verdict == OLE:
		return conduct, nil
	case w.problem.Protocol == problem.SinolProtocol:
		return w.combineAsSIO(ref, r, solution, conduct), nil
	case solutionFirst && conduct.verdict != OK && (r.verdict != SE || interactor.run.Exceeded == sandbox.Nothing):
		return conduct, nil
	case lostItsPipe:
		return endedEarly, nil
	case r.verdict != OK:
		return r, nil
	case conduct.verdict != OK:
		return conduct, nil
	case w.problem.Protocol == problem.TestlibProtocol && w.problem.Checker != nil:
		// The checker's run empties the box that the interactor wrote in.
		output := filepath.Join(w.dir, testlibOutput)
		written := filepath.Join(interactor.box.Dir(), testlibOutput)
		if info, err := os.Lstat(written); err != nil || !info.Mode().IsRegular() {
			return ref.broken("it wrote no output file for the checker"), nil
		}
		if err := os.Rename(written, output); err != nil {
			return ruling{}, err
		}
		return w.check(ctx, t, output)
	}
	return r, nil
}

var endedEarly = ruling{verdict: WA, message: "the solution ended before the interaction did"}

// combineAsSIO follows SIO, where any verdict of the interactor's is final, however either side ends.
func (w *worker) combineAsSIO(ref referee, r ruling, solution *party, conduct ruling) ruling {
	lostItsPipe := brokePipe(ref.run)
	spoke := ref.sinolLines()[0] != ""
	if spoke {
		r = ref.sinolWord()
	}
	switch {
	case spoke && (conduct.verdict == OK || r.verdict == SE):
		return r
	case spoke && r.verdict == OK && conduct.verdict == TLE && w.opts.Scoring == problem.OIScoring:
		return conduct
	case spoke:
		if r.verdict == OK {
			w.warn("the interactor accepted a run that would otherwise be " + string(conduct.verdict) + "; as on SIO, its verdict stands")
		}
		if !brokePipe(solution.run) {
			r.message = joinClauses(r.message, "the solution itself got "+string(conduct.verdict)+": "+conduct.message)
		}
		return r
	case r.verdict == SE && !lostItsPipe:
		return r
	case conduct.verdict != OK && !brokePipe(solution.run):
		return conduct
	case lostItsPipe:
		return endedEarly
	}
	return ref.broken("it ended without a verdict")
}

func joinClauses(a, b string) string {
	if a == "" {
		return b
	}
	return a + "; " + b
}

// brokePipe reports a death by SIGPIPE, directly or as a shell reports it.
func brokePipe(run sandbox.Outcome) bool {
	return run.Exceeded == sandbox.Nothing && (run.Signal == syscall.SIGPIPE || run.ExitCode == 128+int(syscall.SIGPIPE))
}

// await waits for the party to end, but no longer than limit.
func (p *party) await(limit time.Duration) {
	select {
	case <-p.done:
	case <-time.After(limit):
	}
}
