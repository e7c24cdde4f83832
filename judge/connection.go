package judge

import (
	"io"
	"os"
	"strconv"
	"sync"
	"sync/atomic"
	"time"
)

// A connection carries the bytes of an interaction, and keeps its transcript.
type connection struct {
	sinol bool
	// direct joins the programs by plain pipes, and so records nothing.
	direct     bool
	files      []*os.File
	parties    []*party
	relays     sync.WaitGroup
	relayed    atomic.Int64
	transcript transcript
	// echo, if set, gets each side's bytes as they pass.
	echo map[Speaker]io.Writer
	// What is said after the deadline no longer counts as progress.
	deadline           time.Time
	talkedPastDeadline atomic.Bool
}

const (
	// A program's pipes close a moment before its end is known. Holding the
	// news back until then keeps the order of endings the order of causes.
	exitDelay = 200 * time.Millisecond
	// lateWriteTime is how long a sinol interactor may still write to a solution
	// that has ended. On SIO that is a race, which a prompt interactor wins.
	lateWriteTime = 50 * time.Millisecond
)

// connect joins one copy of the solution to the interactor.
func (c *connection) connect(interactor, solution *party, process int) error {
	var reads, writes [4]*os.File
	for i := range reads {
		var err error
		if reads[i], writes[i], err = os.Pipe(); err != nil {
			return err
		}
		c.files = append(c.files, reads[i], writes[i])
	}
	c.parties = append(c.parties, solution, interactor)
	solution.cmd.Progress, interactor.cmd.Progress = c.relayed.Load, c.relayed.Load
	if c.direct {
		// Here progress cannot be seen, so on a busy machine only patience will do.
		solution.cmd.Limits.Wall += minHelperTime
		c.assignEnds(interactor, solution, reads[0], writes[1], reads[1], writes[0])
		c.relays.Go(func() { hangUp(reads[0], interactor, solution) })
		c.relays.Go(func() { hangUp(reads[1], solution, interactor) })
		return nil
	}

	c.assignEnds(interactor, solution, reads[1], writes[2], reads[3], writes[0])
	interactor.cmd.HandOver = append(interactor.cmd.HandOver, reads[1])
	solution.cmd.HandOver = append(solution.cmd.HandOver, reads[3])
	fromSolution, toInteractor, fromInteractor, toSolution := reads[0], writes[1], reads[2], writes[3]
	c.relays.Go(func() {
		limited := io.LimitReader(fromSolution, solution.mayPrint+1)
		solution.printed = c.relay(toInteractor, limited, Exchange{From: Solution, Process: process})
		if solution.printed > solution.mayPrint {
			fromSolution.Close()
		}
		solution.await(exitDelay)
		if c.sinol && isClosed(solution.done) {
			interactor.await(lateWriteTime)
			fromInteractor.Close()
		}
		toInteractor.Close()
	})
	c.relays.Go(func() {
		c.relay(toSolution, fromInteractor, Exchange{From: Interactor, Process: process})
		interactor.await(exitDelay)
		toSolution.Close()
		hangUp(fromSolution, interactor, solution)
	})
	return nil
}

// assignEnds gives each side the ends that it reads and writes, as the protocol says.
func (c *connection) assignEnds(interactor, solution *party, interactorIn, interactorOut, solutionIn, solutionOut *os.File) {
	solution.cmd.Stdin, solution.cmd.Stdout = solutionIn, solutionOut
	solution.cmd.HandOver = []*os.File{solutionOut}
	interactor.cmd.HandOver = append(interactor.cmd.HandOver, interactorOut)
	if !c.sinol {
		interactor.cmd.Stdin, interactor.cmd.Stdout = interactorIn, interactorOut
		return
	}
	first := 3 + len(interactor.cmd.Extra)
	interactor.cmd.Argv = append(interactor.cmd.Argv, strconv.Itoa(first), strconv.Itoa(first+1))
	interactor.cmd.Extra = append(interactor.cmd.Extra, interactorIn, interactorOut)
}

// hangUp closes a pipe soon after its listener has ended, so that a speaker who
// talks on to nobody gets SIGPIPE.
func hangUp(pipe *os.File, listener, speaker *party) {
	<-listener.done
	speaker.await(exitDelay)
	pipe.Close()
}

func isClosed(c chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}

// relay copies until the speaker's end closes, dropping what the listener no longer takes.
func (c *connection) relay(dst io.Writer, src io.Reader, speaker Exchange) (total int64) {
	buffer := make([]byte, 32<<10)
	for {
		n, err := src.Read(buffer)
		if n > 0 {
			total += int64(n)
			if time.Now().Before(c.deadline) {
				c.relayed.Add(int64(n))
			} else if speaker.From == Solution {
				c.talkedPastDeadline.Store(true)
			}
			c.transcript.add(speaker, buffer[:n])
			if echo := c.echo[speaker.From]; echo != nil {
				_, _ = echo.Write(buffer[:n]) // the interaction goes on unwatched
			}
			if _, err := dst.Write(buffer[:n]); err != nil {
				dst = io.Discard
			}
		}
		if err != nil {
			return total
		}
	}
}

// close ends the relays. All parties must have ended, or never have started.
func (c *connection) close() {
	for _, p := range c.parties {
		if !isClosed(p.done) {
			close(p.done)
		}
	}
	for _, file := range c.files {
		file.Close()
	}
	c.relays.Wait()
}
