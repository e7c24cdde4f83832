package bundler

import (
	"cmp"
	"fmt"

	"github.com/oigo-cp/oigo/bundler/internal/lower"
	"github.com/oigo-cp/oigo/internal/base/cache"
)

// Lang is the language of a bundle.
type Lang string

// The languages. The empty Lang means Go.
const (
	Go  Lang = "go"
	CPP Lang = "cpp"
)

// Options describe one bundle. The zero value bundles the current folder for the installed Go.
type Options struct {
	// Dir is the main package's folder, which needs no go.mod, or a single .go file.
	Dir  string
	Lang Lang
	// GoVersion is the judge's Go, such as "1.18"; empty means the installed one.
	// It does not apply to C++.
	GoVersion string
	// MemoryLimit is the limit in bytes that the garbage collector is tuned to; 0 means none.
	MemoryLimit int64
	// SourceLimit is the most bytes that the file may have; 0 means no limit.
	// A longer file is shrunk in steps, and refused if that is not enough.
	SourceLimit int64
	// Minify asks for the shortest file rather than a readable one.
	Minify bool
	// AllowFiles permits code that opens files, for judges that want it.
	AllowFiles bool
	// Debug leaves the build tag "judge" unset, so that code marked "!judge" is kept.
	// Such a file is for running at home and not for submitting.
	Debug bool
	// Trace gives a C++ file for measuring and not for pasting: the same code, with #line
	// directives that name the user's Go lines. Compiled with -DOIGO_TRACE_ALLOCATIONS, it calls
	// extern "C" void oigo_allocated(size_t bytes) for each allocation. No source limit applies.
	Trace bool
	// TracePanics gives that file in a slower form, whose panics print Go's message and the user's calls with their lines.
	TracePanics bool
	// CacheDir is where a small index of the compiled standard library is kept, which halves
	// the time of later bundles. The default is $OIGO_CACHE, or else "oigo" in the user's cache folder.
	CacheDir string
}

func (o Options) validate() error {
	if o.Lang != "" && o.Lang != Go && o.Lang != CPP {
		return fmt.Errorf("unknown language %q; the languages are %s and %s", o.Lang, Go, CPP)
	}
	if o.MemoryLimit < 0 || o.SourceLimit < 0 {
		return fmt.Errorf("a limit cannot be negative: memory %d, source %d", o.MemoryLimit, o.SourceLimit)
	}
	if o.GoVersion != "" {
		_, err := lower.ParseVersion(o.GoVersion)
		return err
	}
	return nil
}

// cacheDir is empty if the user has no cache folder.
func (o Options) cacheDir() string {
	root, _ := cache.Root()
	return cmp.Or(o.CacheDir, root)
}

// targets reports whether the judge's Go is 1.minor or later. Every supported installed Go
// is later than the versions that the bundler asks about.
func (o Options) targets(minor int) bool {
	target, err := lower.ParseVersion(o.GoVersion)
	return err != nil || target >= minor
}
