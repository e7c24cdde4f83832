package stress

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/oigo-cp/oigo/judge/problem"
)

// Save adds a failure to the problem's tests, unless it is there already, and
// returns the input's path. The test is in group 0, so it moves no points.
func Save(p *problem.Problem, f *Failure) (string, error) {
	inputs, answers := "tests/0stress#.in", "tests/0stress#.out"
	switch p.Format {
	case problem.Sinol:
		// SIO refuses a package with a test that is not named after the task.
		inputs, answers = "in/"+p.TestPrefix()+"0stress#.in", "out/"+p.TestPrefix()+"0stress#.out"
	case problem.Kattis:
		inputs, answers = "data/sample/stress#.in", "data/sample/stress#.ans"
	}
	for n := 1; ; n++ {
		numbered := strings.NewReplacer("stress#", fmt.Sprint("stress", n))
		input, answer := filepath.Join(p.Dir, numbered.Replace(inputs)), filepath.Join(p.Dir, numbered.Replace(answers))
		if holds(input, f.Input) && holds(answer, f.Answer) {
			return input, nil
		}
		err := create(input, f.Input)
		if err == nil {
			if err = create(answer, f.Answer); err != nil {
				os.Remove(input)
			}
		}
		if !errors.Is(err, fs.ErrExist) {
			return input, err
		}
	}
}

func holds(path string, content []byte) bool {
	current, err := os.ReadFile(path)
	return err == nil && bytes.Equal(current, content)
}

func create(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		// Not wrapped: a file in the folder's place is no reason to try the next number.
		return errors.New(err.Error())
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	if err = errors.Join(err, file.Close()); err != nil {
		os.Remove(path)
	}
	return err
}
