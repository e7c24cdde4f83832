// Oigo turns a modular Go solution into the one file that a contest judge
// takes, and judges that file locally.
//
// This package holds flags and terminal output only, one file per command.
// The manual is docs/commands.md.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

func main() {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	// A closed terminal must stop the compilers too, but listening for it would undo nohup.
	if !signal.Ignored(syscall.SIGHUP) {
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	// The first signal asks for a tidy stop; a second one ends oigo at once.
	context.AfterFunc(ctx, stop)

	cmd, err := newRootCommand().ExecuteContextC(ctx)
	os.Exit(finish(ctx, cmd, err))
}
