//go:build conformance

package cpp

import (
	"errors"
	"go/build"
	"os"
	"path/filepath"
	"runtime"

	"github.com/oigo-cp/oigo/bundler/cpp"
)

func translate(dir string) ([]byte, error) {
	source, err := os.ReadFile(filepath.Join(dir, "main.go"))
	if err != nil {
		return nil, err
	}
	result, err := cpp.Translate(source, cpp.Options{GOROOT: build.Default.GOROOT, GoVersion: runtime.Version(), MemoryLimit: 256 << 20})
	if err != nil {
		return nil, err
	}
	return []byte(result.Source), nil
}

func isRefusal(err error) bool {
	_, ok := errors.AsType[*cpp.Refusal](err)
	return ok
}
