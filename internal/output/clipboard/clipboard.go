// Package clipboard copies text to the clipboard of the machine that the user sits at.
package clipboard

import (
	"errors"
	"io"
	"os"
	"strings"

	system "github.com/atotto/clipboard"
	"github.com/aymanbagabas/go-osc52/v2"
	"golang.org/x/term"
)

// A Route is the way that text went.
type Route int

const (
	// System is the desktop's own clipboard.
	System Route = iota
	// Terminal is an OSC 52 request, which a terminal may ignore without saying so.
	Terminal
)

// Copy uses the desktop's clipboard, or else asks the terminal. Over SSH the
// terminal comes first, since the desktop would be the remote machine's.
func Copy(text string) (Route, error) {
	remote := os.Getenv("SSH_CONNECTION") != "" || os.Getenv("SSH_TTY") != ""
	if remote && askTerminal(text) {
		return Terminal, nil
	}
	if system.WriteAll(text) == nil {
		return System, nil
	}
	if !remote && askTerminal(text) {
		return Terminal, nil
	}
	return System, errors.New("cannot reach a clipboard: there is no terminal, and none of wl-copy, xclip and xsel works here")
}

func askTerminal(text string) bool {
	terminal := os.Stderr
	if !term.IsTerminal(int(terminal.Fd())) {
		var err error
		if terminal, err = os.OpenFile("/dev/tty", os.O_WRONLY, 0); err != nil {
			return false
		}
		defer terminal.Close()
	}
	_, err := io.WriteString(terminal, request(text, os.Getenv))
	return err == nil
}

// request returns the escape sequences that ask a terminal to copy text.
func request(text string, getenv func(string) string) string {
	sequence := osc52.New(text)
	switch {
	case getenv("TMUX") != "":
		// tmux heeds the first form under set-clipboard, and the second under allow-passthrough.
		return sequence.String() + sequence.Tmux().String()
	case getenv("STY") != "" && strings.HasPrefix(getenv("TERM"), "screen"):
		return sequence.Screen().String()
	}
	return sequence.String()
}
