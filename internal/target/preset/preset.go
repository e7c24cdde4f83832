// Package preset describes the judges that --for can name.
package preset

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/oigo-cp/oigo/bundler"
	"github.com/oigo-cp/oigo/internal/target/compile"
	"github.com/oigo-cp/oigo/judge/problem"
)

// A Lang is the language of the file that a judge is given.
type Lang = bundler.Lang

// The languages, named as for --lang.
const (
	Go  = bundler.Go
	CPP = bundler.CPP
)

// ParseLang reads a language's name.
func ParseLang(s string) (Lang, error) {
	switch strings.ToLower(s) {
	case "go":
		return Go, nil
	case "cpp", "c++":
		return CPP, nil
	}
	return "", fmt.Errorf("%q is not one of go, cpp", s)
}

// Default names the preset that holds when nothing else does.
const Default = "go"

// A Preset is what oigo knows of one judge.
type Preset struct {
	Name        string
	Lang        Lang
	GoVersion   string // empty for the installed Go
	SourceLimit int64  // in bytes; 0 for none
	CPP         compile.CPPRules
	// SIO measures C++ as sio2jail does: address space, instructions and
	// forbidden system calls.
	SIO bool
	// Scoring is set for a contest that has its own, whatever the problem says.
	Scoring problem.Scoring
}

var (
	// Other judges differ in their flags, so all get the commonest ones.
	plainCPP   = compile.CPPRules{Flags: []string{"-O2", "-std=c++20"}}
	oiCPP      = sioRules("-O3", "-static", "-std=c++20")
	szkopulCPP = sioRules("-O3", "-static", "-std=c++17", "-m32")
)

func sioRules(flags ...string) compile.CPPRules {
	return compile.CPPRules{Flags: flags, Time: 30 * time.Second, Memory: 512 << 20, BinarySize: 10 << 20}
}

var presets = []Preset{
	{Name: "go", Lang: Go, CPP: plainCPP},
	{Name: "cpp", Lang: CPP, CPP: plainCPP},
	{Name: "sio", Lang: CPP, SourceLimit: 102_400, CPP: oiCPP, SIO: true},
	{Name: "oi", Lang: CPP, SourceLimit: 102_400, CPP: oiCPP, SIO: true, Scoring: problem.OIScoring},
	{Name: "szkopul", Lang: CPP, SourceLimit: 102_400, CPP: szkopulCPP, SIO: true},
	{Name: "atcoder", Lang: Go, GoVersion: "1.25", SourceLimit: 512 << 10, CPP: plainCPP},
	{Name: "codeforces", Lang: Go, GoVersion: "1.22", SourceLimit: 64_000, CPP: plainCPP},
	{Name: "kattis", Lang: Go, GoVersion: "1.24", SourceLimit: 128 << 10, CPP: plainCPP},
	{Name: "library-checker", Lang: Go, GoVersion: "1.18", SourceLimit: 1 << 20, CPP: plainCPP},
	{Name: "spoj", Lang: Go, GoVersion: "1.12", SourceLimit: 50_000, CPP: plainCPP},
}

var aliases = map[string]string{
	"sio2":    "sio",
	"szkopuł": "szkopul",
	"c++":     "cpp",
	"cf":      "codeforces",
	"yosupo":  "library-checker",
}

// Lookup returns the preset with a name, in any case.
func Lookup(name string) (Preset, error) {
	wanted := strings.ToLower(strings.TrimSpace(name))
	i := slices.IndexFunc(presets, func(p Preset) bool { return p.Name == wanted || p.Name == aliases[wanted] })
	if i < 0 {
		return Preset{}, fmt.Errorf("unknown judge %q; the judges are %s", name, strings.Join(Names(), ", "))
	}
	return presets[i], nil
}

// Names lists the presets.
func Names() []string {
	var names []string
	for _, p := range presets {
		names = append(names, p.Name)
	}
	return names
}
