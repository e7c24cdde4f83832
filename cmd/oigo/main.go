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
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first signal asks for a tidy stop; a second one ends oigo at once.
	context.AfterFunc(ctx, stop)

	cmd, err := newRootCommand().ExecuteContextC(ctx)
	os.Exit(finish(ctx, cmd, err))
}
