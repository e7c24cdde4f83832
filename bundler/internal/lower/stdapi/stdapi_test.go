package stdapi

import "testing"

func TestSince(t *testing.T) {
	for _, c := range []struct {
		path, symbol string
		want         int
	}{
		{"fmt", "Println", 0},
		{"fmt", Package, 0},
		{"slices", Package, 21},
		{"slices", "Sort", 21},
		{"slices", "Collect", 23},
		{"math/rand", "Seed", 0}, // listed again when it was deprecated
		{"math/rand/v2", "Rand.Uint", 23},
		{"sync/atomic", "Pointer.Load", 19},
		{"database/sql", "Null.Valid", 22},
		{"reflect", "Type.CanSeq", 23},
		{"errors", "AsType", 26},
		{"no/such", "Thing", 0},
	} {
		if got := Since(c.path, c.symbol); got != c.want {
			t.Errorf("Since(%q, %q) = %d, want %d", c.path, c.symbol, got, c.want)
		}
	}
	if got := Newest(); got < 26 {
		t.Errorf("Newest() = %d", got)
	}
}
