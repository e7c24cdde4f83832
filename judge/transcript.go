package judge

import (
	"bytes"
	"fmt"
	"sync"
)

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
	return exchanges
}
