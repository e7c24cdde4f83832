//go:build linux && !amd64

package sandbox

import "errors"

const canInjectFilter = false

func injectSIOFilter(int) error { return errors.ErrUnsupported }

func syscallArguments(int) ([4]uint64, error) { return [4]uint64{}, errors.ErrUnsupported }
