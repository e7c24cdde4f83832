package cpp

import (
	"embed"
	"sync"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/link"
)

//go:embed runtime/*.h
var runtimeFolder embed.FS

// runtimeFiles lists the headers in the order in which they may use each other.
var runtimeFiles = []string{
	"core", "numbers", "allocation", "collector", "slices", "strings", "values", "maps", "system", "output", "waiting", "input", "files", "frames", "panics", "fibers", "stdlib", "library",
}

var loadRuntime = sync.OnceValue(func() *link.Runtime {
	var headers []string
	for _, name := range runtimeFiles {
		text, err := runtimeFolder.ReadFile("runtime/" + name + ".h")
		if err != nil {
			panic(err) // the files are embedded
		}
		headers = append(headers, string(text))
	}
	return link.ParseRuntime(headers...)
})
