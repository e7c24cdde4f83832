package judge

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"sync"
	"time"
)

// A switchboard carries the bytes of an interaction, and keeps its transcript.
type switchboard struct {
	sinol      bool
	files      []*os.File
	players    []*player
	relays     sync.WaitGroup
	transcript transcript
}

const (
	// A program's pipes close a moment before its end is known. Holding the
	// news back until then keeps the order of endings the order of causes.
	exitDelay = 200 * time.Millisecond
	// lastWords is how long a sinol interactor may still write to a solution
	// that has ended. On SIO that is a race, which a prompt interactor wins.
	lastWords = 50 * time.Millisecond
)

// connect joins one copy of the solution to the interactor.
func (s *switchboard) connect(interactor, solution *player, process int) error {
	var reads, writes [4]*os.File
	for i := range reads {
		var err error
		if reads[i], writes[i], err = os.Pipe(); err != nil {
			return err
		}
		s.files = append(s.files, reads[i], writes[i])
	}
	fromSolution, toInteractor, fromInteractor, toSolution := reads[0], writes[1], reads[2], writes[3]
	solution.cmd.Stdin, solution.cmd.Stdout = reads[3], writes[0]
	solution.cmd.HandOver = []*os.File{reads[3], writes[0]}
	interactor.cmd.HandOver = append(interactor.cmd.HandOver, reads[1], writes[2])
	if s.sinol {
		first := 3 + len(interactor.cmd.Extra)
		interactor.cmd.Argv = append(interactor.cmd.Argv, strconv.Itoa(first), strconv.Itoa(first+1))
		interactor.cmd.Extra = append(interactor.cmd.Extra, reads[1], writes[2])
	} else {
		interactor.cmd.Stdin, interactor.cmd.Stdout = reads[1], writes[2]
	}

	s.relays.Go(func() {
		limited := io.LimitReader(fromSolution, solution.cmd.Limits.Output+1)
		solution.printed = s.relay(toInteractor, limited, Exchange{From: Solution, Process: process})
		if solution.printed > solution.cmd.Limits.Output {
			fromSolution.Close()
		}
		solution.await(exitDelay)
		if s.sinol && isClosed(solution.done) {
			interactor.await(lastWords)
			fromInteractor.Close()
		}
		toInteractor.Close()
	})
	s.relays.Go(func() {
		s.relay(toSolution, fromInteractor, Exchange{From: Interactor, Process: process})
		interactor.await(exitDelay)
		toSolution.Close()
		// A solution that talks on to nobody gets SIGPIPE, as from a plain pipe.
		<-interactor.done
		solution.await(lastWords)
		fromSolution.Close()
	})
	s.players = append(s.players, solution, interactor)
	return nil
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
func (s *switchboard) relay(dst io.Writer, src io.Reader, speaker Exchange) (total int64) {
	buffer := make([]byte, 32<<10)
	for {
		n, err := src.Read(buffer)
		if n > 0 {
			total += int64(n)
			s.transcript.add(speaker, buffer[:n])
			if _, err := dst.Write(buffer[:n]); err != nil {
				dst = io.Discard
			}
		}
		if err != nil {
			return total
		}
	}
}

// close ends the relays. All players must have ended, or never have started.
func (s *switchboard) close() {
	for _, p := range s.players {
		if !isClosed(p.done) {
			close(p.done)
		}
	}
	for _, file := range s.files {
		file.Close()
	}
	s.relays.Wait()
}

const (
	transcriptHead = 10
	transcriptTail = 20
	maxLineKept    = 200
)

// A transcript keeps the first and the last lines of an interaction of any length.
type transcript struct {
	mu    sync.Mutex
	lines [transcriptHead + transcriptTail]transcriptLine // the tail is a ring
	count int
}

type transcriptLine struct {
	speaker Exchange
	text    []byte
	ended   bool
}

func (t *transcript) line(i int) *transcriptLine {
	if i >= transcriptHead {
		i = transcriptHead + (i-transcriptHead)%transcriptTail
	}
	return &t.lines[i]
}

func (t *transcript) add(speaker Exchange, data []byte) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for piece := range bytes.Lines(data) {
		line := t.line(max(0, t.count-1))
		if t.count == 0 || line.ended || line.speaker != speaker {
			line = t.line(t.count)
			t.count++
			*line = transcriptLine{speaker: speaker, text: line.text[:0]}
		}
		piece, line.ended = bytes.CutSuffix(piece, []byte{'\n'})
		line.text = append(line.text, piece[:min(len(piece), maxLineKept+1-len(line.text))]...)
	}
}

func (t *transcript) exchanges() []Exchange {
	var exchanges []Exchange
	for i := 0; i < t.count; i++ {
		if omitted := t.count - len(t.lines); i == transcriptHead && omitted > 0 {
			exchanges = append(exchanges, Exchange{From: Narrator, Text: fmt.Sprintf("lines left out: %d", omitted)})
			i += omitted
		}
		line := t.line(i)
		exchange := line.speaker
		if exchange.Text = string(line.text); len(line.text) > maxLineKept {
			exchange.Text = exchange.Text[:maxLineKept] + "…"
		}
		exchanges = append(exchanges, exchange)
	}
	return slices.Clip(exchanges)
}
