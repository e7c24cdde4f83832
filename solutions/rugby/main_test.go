package main

import (
	"strings"
	"testing"
)

func answer(input string) (string, error) {
	var out strings.Builder
	err := run(strings.NewReader(input), &out)
	return out.String(), err
}

func TestBlanksDoNotMatter(t *testing.T) {
	const want = "- W W W L\nL - W D L\nL L - D L\nL D D - L\nW W W W -\n"
	for _, input := range []string{
		"3 1 0\n1 2 1\n0 3 1\n0 2 2\n4 0 0\n",
		"3 1 0\r\n1 2 1\r\n0 3 1\r\n0 2 2\r\n4 0 0\r\n",
		"\n3  1 0 \n\n1\t2\t1\n0 3 1\n0 2 2\n4 0 0\n\n",
		"\ufeff3 1 0 1 2 1 0 3 1 0 2 2 4 0 0",
	} {
		if got, err := answer(input); got != want || err != nil {
			t.Errorf("%q: got %q, %v", input, got, err)
		}
	}
}

func TestMalformedInputGetsOneLineAndNoAnswer(t *testing.T) {
	const rest = "\n1 2 1\n0 3 1\n0 2 2\n4 0 0\n"
	for _, test := range []struct{ input, want string }{
		{"", "end of input"},
		{rest, "end of input"},
		{"3 one 0" + rest, `"one"`},
		{"3 1 1" + rest, "add up to 4"},
		{"4 1 -1" + rest, "add up to 4"},
		{"9223372036854775807 9223372036854775807 6" + rest, "add up to 4"},
		{"3 1 0" + rest + "0 0 4\n", "more input"},
	} {
		got, err := answer(test.input)
		if got != "" || err == nil || !strings.Contains(err.Error(), test.want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%q: got %q, %v; want an error about %q", test.input, got, err, test.want)
		}
	}
}
