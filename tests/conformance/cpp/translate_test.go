package cpp

import (
	"context"
	"errors"

	"github.com/oigo-cp/oigo/bundler"
)

// translate bundles with no source limit, so that a file over SIO's is still checked and measured.
func translate(dir string) ([]byte, error) {
	result, err := bundler.Bundle(context.Background(), bundler.Options{Dir: dir, Lang: bundler.CPP, MemoryLimit: 256 << 20, AllowFiles: true})
	if err != nil {
		return nil, err
	}
	return result.Source, nil
}

func isRefusal(err error) bool {
	_, ok := errors.AsType[*bundler.CodeError](err)
	return ok
}
