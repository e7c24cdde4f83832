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
func runtimeSettings(ctx context.Context, p *prune.Program) ([]load.DebugLine, error) {
	settings := p.DebugLines()
	// A judge's Go may not know "default", so the settings that it stands for are written out.
	_, otherDefaults := settings["default"]
	delete(settings, "default")
	var defaults map[string]string
	for _, s := range versionedSettings {
		if !p.Uses(s.path, s.objects...) || !otherDefaults && p.HasDefaultsOf(s.since) {
			continue
		}
		if defaults == nil {
			var err error
			if defaults, err = p.DefaultGODEBUG(ctx); err != nil {
				return nil, err
			}
		}
		if value, ok := defaults[s.name]; ok {
			settings[s.name] = load.DebugLine{Name: s.name, Value: value, Pos: settings[s.name].Pos}
		}
	}
	return slices.SortedFunc(maps.Values(settings), func(a, b load.DebugLine) int { return strings.Compare(a.Name, b.Name) }), nil
}
