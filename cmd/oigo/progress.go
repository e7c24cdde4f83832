package main

import (
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"github.com/oigo-cp/oigo/judge"
)

const (
	redrawInterval = 250 * time.Millisecond
	logInterval    = 5 * time.Second
)

// A progressLine tells how a long run is getting on. On a terminal it is one
// line that is redrawn and then erased; in a log it is a line now and then.
// A short run shows nothing.
type progressLine struct {
	w       io.Writer
	name    string
	width   int // of the terminal; 0 in a log
	stopped chan struct{}
	drawing sync.WaitGroup

	mu          sync.Mutex
	latest      judge.Progress
	firstFailed string
}

func startProgress(w io.Writer, name string) *progressLine {
	p := &progressLine{w: w, name: name, stopped: make(chan struct{}), latest: judge.Progress{Stage: judge.Building}}
	interval := logInterval
	if file, ok := w.(*os.File); ok && os.Getenv("TERM") != "dumb" {
		if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 1 {
			p.width, interval = width, redrawInterval
		}
	}
	p.drawing.Go(func() { p.draw(interval) })
	return p
}

func (p *progressLine) update(progress judge.Progress) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.latest = progress; progress.Stage == judge.Building {
		p.firstFailed = "" // that was another solution's
	}
	if t := progress.Test; t != nil && t.Verdict != judge.OK && p.firstFailed == "" {
		p.firstFailed = fmt.Sprintf(", %s on %s", t.Verdict, t.Name)
	}
}

// stop returns once nothing more will be written.
func (p *progressLine) stop() {
	close(p.stopped)
	p.drawing.Wait()
}

func (p *progressLine) draw(interval time.Duration) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	start := time.Now()
	for drawn := 0; ; {
		select {
		case <-p.stopped:
			if drawn > 0 {
				fmt.Fprint(p.w, "\r"+strings.Repeat(" ", drawn)+"\r")
			}
			return
		case <-ticker.C:
		}
		line := p.describe(time.Since(start))
		if p.width == 0 {
			fmt.Fprintln(p.w, line)
			continue
		}
		// A line that wrapped could not be drawn over.
		drawn = min(max(drawn, len(line)), p.width-1)
		fmt.Fprintf(p.w, "\r%-*.*s", drawn, drawn, line)
	}
}

func (p *progressLine) describe(elapsed time.Duration) string {
	p.mu.Lock()
	defer p.mu.Unlock()
	line := fmt.Sprintf("[%ds] %s: %s", int(elapsed.Seconds()), p.name, p.latest.Stage)
	if p.latest.Total > 0 {
		line += fmt.Sprintf(" %d/%d", p.latest.Done, p.latest.Total)
	}
	// Names come from downloaded packages, and may hold control characters.
	return strings.Trim(strconv.Quote(line+p.firstFailed), `"`)
}
