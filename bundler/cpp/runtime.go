package cpp

import (
	"embed"
	"strings"
	"sync"

	"github.com/oigo-cp/oigo/bundler/cpp/internal/link"
)

//go:embed runtime/*.h
var runtimeFolder embed.FS

// runtimeFiles lists the headers in the order in which they may use each other.
var runtimeFiles = []string{"core", "numbers", "system", "heap", "slices", "strings", "values", "maps", "panics", "stdlib", "library"}

func header(name string) string {
	text, err := runtimeFolder.ReadFile("runtime/" + name + ".h")
	if err != nil {
		panic(err) // the files are embedded
	}
	return strings.ReplaceAll(string(text), "\r", "")
}

var loadRuntime = sync.OnceValue(func() *link.Runtime {
	var all strings.Builder
	for _, name := range runtimeFiles {
		all.WriteString(header(name))
	}
	return link.ParseRuntime(all.String())
})
