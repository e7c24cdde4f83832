package bundler

import "errors"

func (b *bundle) toCPP() (*Result, error) {
	return nil, errors.New("this build of oigo has no C++ back end")
}
