// Package judge runs a solution on a problem's tests, measured and confined, and
// gives the verdict and score that the real judge would.
//
//	p, err := problem.Load(ctx, "abc.zip")
//	defer p.Close()
//	result, err := judge.Run(ctx, p, "abc.cpp", judge.Options{Builder: builder, SIO: true})
//
// It compiles nothing itself, but is handed a [Builder], and it prints nothing.
// A [Session] is for judging inputs that are not among the problem's tests.
package judge
