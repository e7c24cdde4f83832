package e2e

import (
	"encoding/json"
	"net/http"
	"os"
	"strconv"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/oigo-cp/oigo/internal/commands/submit/oioioitest"
)

// site serves an OIOIOI site on loopback until the script ends: site JSON
//
// The JSON holds oioioitest.Options, and FailWith, a status that answers every
// stored upload. It sets $SITE and $TOKEN, and saves uploads as upload-N-NAME.
func site(ts *testscript.TestScript, _ bool, args []string) {
	var options struct {
		oioioitest.Options
		FailWith int
	}
	ts.Check(json.Unmarshal([]byte(args[0]), &options))
	if options.FailWith != 0 {
		options.AfterUpload = func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(options.FailWith) }
	}
	prefix := ts.MkAbs("upload-")
	options.OnUpload = func(count int, upload oioioitest.Upload) {
		// A failure shows as a missing file.
		_ = os.WriteFile(prefix+strconv.Itoa(count)+"-"+upload.Name, upload.Source, 0o666)
	}
	server := oioioitest.Start(options.Options)
	ts.Defer(server.Close)
	ts.Setenv("SITE", server.URL)
	ts.Setenv("TOKEN", oioioitest.Token)
}
