package judge

import (
	"context"
	"fmt"
	"io"
	"path/filepath"

	"github.com/oigo-cp/oigo/judge/problem"
)

// WriteTests puts every input and answer in a folder as the solution at source
// would be judged on it: generated, validated and cleaned. The suite that it
// returns names those files. Errors are as for [Open].
func WriteTests(ctx context.Context, p *problem.Problem, source string, opts Options, dir string) (*problem.Suite, error) {
	s, err := newSession(p, source, opts)
	if err != nil {
		return nil, err
	}
	defer s.Close()
	suite, err := s.loadSuite(ctx)
	if err == nil {
		err = suite.Unpaired(suite.Tests)
	}
	if err == nil {
		err = s.completeAll(ctx, suite.Tests)
	}
	if err != nil {
		return nil, err
	}
	return suite, s.forEach(ctx, len(suite.Tests), 1, func(_ context.Context, w *worker, i int) error {
		t, stem := &suite.Tests[i], filepath.Join(dir, fmt.Sprint(i))
		if err := w.moveToClean(&t.Input, stem+".in"); err != nil || t.Answer == "" {
			return err
		}
		return w.moveToClean(&t.Answer, stem+".out")
	})
}

// moveToClean points path at a clean copy of its file.
func (w *worker) moveToClean(path *string, copyPath string) error {
	clean, err := w.openClean(*path, "input")
	if err != nil {
		return err
	}
	defer clean.Close()
	*path = copyPath
	return writeFile(copyPath, func(dst io.Writer) error {
		_, err := io.Copy(dst, clean)
		return err
	})
}
