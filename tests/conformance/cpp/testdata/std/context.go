// A context ends a worker, by a timeout and by a call.
package main

import (
	"context"
	"errors"
	"fmt"
	"time"
)

func main() {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Millisecond)
	defer cancel()
	child, stop := context.WithCancelCause(context.Background())
	go func() {
		for ctx.Err() == nil {
		}
		stop(errors.New("done"))
	}()
	<-child.Done()
	fmt.Println(ctx.Err(), child.Err(), context.Cause(child), context.WithValue(child, 1, "one").Value(1))
}
