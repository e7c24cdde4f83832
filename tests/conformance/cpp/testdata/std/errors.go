// Wrapping, joining and unwrapping.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strconv"
)

type code int

func (c code) Error() string        { return "code " + strconv.Itoa(int(c)) }
func (c code) Is(target error) bool { return c == 0 && target == io.EOF }

type many []string

func (many) Error() string { return "many" }

func main() {
	_, parse := strconv.Atoi("ż\n")
	wrapped := fmt.Errorf("line %d: %w", 3, parse)
	both := fmt.Errorf("%w and %w", code(0), wrapped)
	joined := errors.Join(many{"a"}, nil, both)
	fmt.Println(joined, errors.Unwrap(wrapped) == parse, errors.Unwrap(both))
	fmt.Printf("%T %T %T %T\n", parse, wrapped, both, fmt.Errorf("plain %d", 1))
	fmt.Println(errors.Is(joined, strconv.ErrSyntax), errors.Is(joined, io.EOF), errors.Is(joined, many{"a"}), errors.Is(nil, io.EOF))
	var numError *strconv.NumError
	var c code = 9
	var matcher interface{ Is(error) bool }
	fmt.Println(errors.As(joined, &numError), numError.Func, errors.As(wrapped, &c), c, errors.As(both, &c), c, errors.As(both, &matcher))
	fmt.Println(errors.AsType[many](joined))
	os.Stdin.Close()
	_, err := os.Stdin.Read(make([]byte, 1))
	fmt.Println(err, errors.Is(err, os.ErrClosed))
	defer func() {
		fault, ok := recover().(runtime.Error)
		fmt.Println(fault, ok)
	}()
	fmt.Println(1 / c)
}
