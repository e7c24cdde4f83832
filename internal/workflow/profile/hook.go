//go:build ignore

// This file is compiled beside a solution, so every name that it declares or
// imports begins with "oigo".
package main

import (
	oigoBytes "bytes"
	oigoOS "os"
	oigoPprof "runtime/pprof"
	oigoSync "sync"
	oigoTime "time"
)

// A variable, so that profiling starts before the solution's initialisers run.
var oigoProfile = oigoStartProfile()

type oigoProfiler struct {
	data  oigoBytes.Buffer
	once  oigoSync.Once
	depth int // of calls of main
}

func oigoStartProfile() *oigoProfiler {
	p := new(oigoProfiler)
	oigoPprof.StartCPUProfile(&p.data)
	if limit, err := oigoTime.ParseDuration(oigoOS.Getenv("OIGO_PROFILE_FOR")); err == nil {
		oigoTime.AfterFunc(limit, func() { p.before(oigoOS.Exit)(0) })
	}
	return p
}

func (p *oigoProfiler) write() {
	p.once.Do(func() {
		oigoPprof.StopCPUProfile()
		oigoOS.WriteFile(oigoOS.Getenv("OIGO_PROFILE"), p.data.Bytes(), 0o600)
	})
}

// enter reports whether this call of main is the outermost.
func (p *oigoProfiler) enter() bool {
	p.depth++
	return p.depth == 1
}

func (p *oigoProfiler) leave(outermost bool) {
	if outermost {
		p.write()
	}
}

func (p *oigoProfiler) before(exit func(int)) func(int) {
	return func(status int) {
		p.write()
		exit(status)
	}
}
