// Package testing is as much of the real one as the property tests use, in a
// form that can be bundled.
package testing

import (
	"fmt"
	"os"
)

type T struct{}

func (*T) Helper() {}

func (*T) Error(args ...any) { fmt.Println(args...) }

func (*T) Errorf(format string, args ...any) { fmt.Println(fmt.Sprintf(format, args...)) }

func (t *T) Fatal(args ...any) {
	t.Error(args...)
	os.Exit(1)
}

func (t *T) Fatalf(format string, args ...any) { t.Fatal(fmt.Sprintf(format, args...)) }
