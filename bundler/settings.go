package bundler

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/bundler/internal/load"
	"github.com/oigo-cp/oigo/bundler/internal/prune"
)

// versionedSettings are the GODEBUG settings that go.mod sets, by its go line or by name,
// and that a solution can notice, each with the release that changed it and what it takes to notice.
var versionedSettings = []struct {
	name, since, path string
	objects           []string
}{
	{"asynctimerchan", "go1.23", "time", []string{"NewTimer", "NewTicker", "After", "Tick"}},
	{"panicnil", "go1.21", "", []string{"recover"}},
	{"randautoseed", "go1.20", "math/rand", strings.Fields(
		"ExpFloat64 Float32 Float64 Int Int31 Int31n Int63 Int63n Intn NormFloat64 Perm Read Shuffle Uint32 Uint64")},
	{"randseednop", "go1.24", "math/rand", []string{"Seed"}},
}

// runtimeSettings returns the //go:debug settings that make the bundle, which is compiled
// without a go.mod, run as the original does. In a go 1.22 module, for one, rand.Seed
// seeds the generator; on its own in a newer Go, it does nothing.
func runtimeSettings(ctx context.Context, p *prune.Program) ([]string, error) {
	settings := map[string]string{}
	for _, file := range p.Main.Files {
		for _, group := range file.Syntax.Comments {
			for _, c := range group.List {
				if setting, ok := load.Argument(c, load.DebugDirective); ok && c.Pos() < file.Syntax.Package {
					name, value, _ := strings.Cut(setting, "=")
					settings[name] = value
				}
			}
		}
	}
	var defaults map[string]string
	for _, s := range versionedSettings {
		if !p.Uses(s.path, s.objects...) || settings["default"] == "" && p.HasDefaultsOf(s.since) {
			continue
		}
		if defaults == nil {
			var err error
			if defaults, err = p.DefaultGODEBUG(ctx); err != nil {
				return nil, err
			}
		}
		if value, ok := defaults[s.name]; ok {
			settings[s.name] = value
		}
	}
	var lines []string
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		lines = append(lines, name+"="+settings[name])
	}
	return lines, nil
}
