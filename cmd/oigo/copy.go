package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/oigo-cp/oigo/internal/output/clipboard"
)

func copyToClipboard(cmd *cobra.Command, source []byte) error {
	route, err := clipboard.Copy(string(source))
	switch {
	case err != nil:
		return err
	case route == clipboard.Terminal:
		fmt.Fprintln(cmd.ErrOrStderr(), "Sent to the terminal's clipboard. If pasting gives something else, allow OSC 52 in its settings.")
	default:
		fmt.Fprintln(cmd.ErrOrStderr(), "Copied to the clipboard.")
	}
	return nil
}
