package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// TestMain lets the tests run their own binary as the solution, which ends by os.Exit.
func TestMain(m *testing.M) {
	if os.Getenv("GLOSOWANIE_SOLVE") != "" {
		main()
		return
	}
	m.Run()
}

func solve(input string) (stdout, stderr string, err error) {
	var out, errOut strings.Builder
	cmd := exec.Command(os.Args[0])
	cmd.Env = append(os.Environ(), "GLOSOWANIE_SOLVE=1")
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), &out, &errOut
	err = cmd.Run()
	return out.String(), errOut.String(), err
}

func TestBlanksAndEndingsDoNotMatter(t *testing.T) {
	for _, input := range []string{
		"4\n1 1 1\n3\n0\n",
		"4\n1 1 1\n3\n",
		"4\r\n1 1 1\r\n3\r\n0\r\n",
		"\ufeff4 \n\n1  1\t1 \n\n3",
	} {
		if stdout, stderr, err := solve(input); stdout != "2\n4\n" || err != nil {
			t.Errorf("%q: got %q, %q, %v", input, stdout, stderr, err)
		}
	}
}

func TestMalformedInputGetsOneLine(t *testing.T) {
	for input, want := range map[string]string{
		"":                "end of input",
		"0\n":             "n must be",
		"99999999999\n":   "n must be",
		"4\n1 1\n":        "end of input",
		"4\n1 x 1\n":      `"x"`,
		"4\n1 1 5\n":      "parent of 4",
		"4\n1 1 0\n":      "parent of 4",
		"3\n1 1\n":        "even number",
		"4\n1 4 3\n":      "cycle",
		"2\n2\n":          "cycle",
		"4\n1 1 1\n":      "stopped before the end",
		"4\n1 1 1\n1\n":   "not a free leaf",
		"4\n1 1 1\n2\n":   "not a free leaf",
		"4\n1 1 1\n-7\n":  "not a free leaf",
		"4\n1 1 1\npas\n": `"pas"`,
		"4\n1 1 1\n3 4\n": "after the last leaf",
	} {
		_, stderr, err := solve(input)
		if err == nil || !strings.Contains(stderr, want) || strings.Count(stderr, "\n") != 1 {
			t.Errorf("%q: got %q, %v; want one line about %q", input, stderr, err, want)
		}
	}
}
