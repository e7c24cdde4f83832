package clipboard

import "testing"

func TestRequestPassesThroughMultiplexers(t *testing.T) {
	const plain = "\x1b]52;c;aGkb\a" // "hi" and an escape, which must not end the sequence
	for _, c := range []struct {
		env  map[string]string
		want string
	}{
		{nil, plain},
		{map[string]string{"TMUX": "1", "TERM": "screen"}, plain + "\x1bPtmux;\x1b" + plain + "\x1b\\"},
		{map[string]string{"STY": "1", "TERM": "screen"}, "\x1bP" + plain + "\x1b\\"},
	} {
		if got := request("hi\x1b", func(name string) string { return c.env[name] }); got != c.want {
			t.Errorf("with %v: got %q, want %q", c.env, got, c.want)
		}
	}
}
