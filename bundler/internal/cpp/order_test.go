package cpp_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"
)

// orderGrammar lists the forms of each symbol. Those that do not recurse come first; leaves says how many.
var orderGrammar = map[string]struct {
	leaves int
	forms  []string
}{
	"INT": {14, []string{
		"g", "h", "local", "plain", "q.x", "p.x", "p.next.in.x", "len(m)", "int(small)", "s[1]", "a[0]", "change(1)", "bump(2)", "step()",
		"PLACE", "PLACE", "change(INT)", "change(INT)", "bump(INT)", "(INT + INT)", "(INT - INT*INT)", "(INT / (INT | 1))", "(INT << (INT & 3))", "-(INT)",
		"mix(INT, INT)", "mix(two(INT))", "sum(INT, INT, INT)", "sum(SLICE...)", "min(INT, INT)", "len(SLICE)", "SLICE[0]", "number(BOOL)", "boxed.(int)",
		"fn(INT)", "method.add(INT)", "q.add(INT)", "p.add(INT)", "p.in.add(INT)", "PAIR.y", "int(TEXT[INT&1])", "len(TEXT)", "[2]int{INT, INT}[INT&1]",
		"(&pair{INT, INT}).x", "map[int]int{1: INT, 2: INT}[1]", "func() int { return INT }()", "*new(INT)", "copy(s[1:], SLICE)",
	}},
	"PLACE": {5, []string{"g", "local", "plain", "q.y", "p.x", "s[INT&3]", "a[INT&3]", "m[INT&3]", "p.a[INT&3]", "p.next.a[INT&3]", "SLICE[0]"}},
	"BOOL":  {1, []string{"flag", "(INT < INT)", "(BOOL && BOOL)", "(BOOL || BOOL)", "!BOOL", "(PAIR == PAIR)", "(TEXT < TEXT)", "(boxed == INT)"}},
	"SLICE": {1, []string{"s", "s[INT&1:]", "s[:INT&1+1]", "a[:]", "[]int{INT, INT}", "append(s[:4:4], INT)", "append([]int{INT}, SLICE...)", "make([]int, INT&1+1)"}},
	"PAIR":  {2, []string{"q", "p.in", "(pair{INT, INT})", "(pair{y: INT, x: INT})"}},
	"TEXT":  {1, []string{"text", "(TEXT + TEXT)", "text[INT&1:]", "fmt.Sprint(INT, BOOL, small, PAIR, INT)", "string([]byte(TEXT))"}},
	"STATEMENT": {0, []string{
		"PLACE = INT", "PLACE = INT", "PLACE += INT", "PLACE %= INT&255 + 1", "PLACE <<= INT & 3", "PLACE++", "PLACE, PLACE = INT, INT", "PLACE, PLACE, PLACE = INT, INT, INT",
		"PLACE, PLACE = two(INT)", "PLACE, flag = m[INT&3]", "PLACE, _ = boxed.(int)", "p, p.x = p.next, INT", "s, s[0] = append(SLICE, s...), INT", "s = append(s, INT)",
		"s = append(s, INT, INT)", "q = PAIR", "p.in = PAIR", "text += TEXT", "x, y := INT, INT; r = mix(x, y)", "return INT, INT", "if BOOL { r = INT }",
		"switch INT & 1 { case INT & 1: r = 1; case INT & 1: r = 2 }", "for i, v := range SLICE { r = mix(r, i+v+INT) }", "defer func(x, y int) { r = mix(x, y) }(INT, INT)",
		"defer q.add(INT)", "delete(m, INT&3)", "for i := 0; i < 2 && BOOL; i, r = i+1, INT {}", "for _, PLACE = range SLICE {}",
		"for _, p.a[bump(INT)&3] = range a[:] {}",
	}},
}

var orderSymbol = regexp.MustCompile(`\b[A-Z]{3,}\b`)

func expand(random *rand.Rand, symbol string, depth int) string {
	rule := orderGrammar[symbol]
	choices := len(rule.forms)
	if depth <= 0 {
		choices = rule.leaves
	}
	return orderSymbol.ReplaceAllStringFunc(rule.forms[random.IntN(choices)], func(inner string) string {
		return expand(random, inner, depth-1-random.IntN(2))
	})
}

// orderProgram runs random statements whose calls change what the rest of the statement reads.
func orderProgram(t *testing.T, seed uint64, statements int) string {
	prelude, err := os.ReadFile("testdata/order-prelude.go.txt")
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(seed, 0))
	var funcs, calls strings.Builder
	for i := range statements {
		statement := expand(random, "STATEMENT", 3)
		fmt.Fprintf(&funcs, "func case%d() (r, last int) {\nlocal, plain := 20, 21\nstep := func() int { local += 200; return local }\nstep()\n{\n%s\n}\nreturn r, mix(local, plain)\n}\n", i, statement)
		fmt.Fprintf(&calls, "{%q, case%d},\n", statement, i)
	}
	return fmt.Sprintf("%s\n%s\nfunc main() {\nfor _, c := range []struct{text string; run func() (int, int)}{\n%s} {\nreset()\nr, last := c.run()\nshow(c.text, r, last)\n}\n}\n", prelude, &funcs, &calls)
}

func TestEvaluationOrderIsTheGoCompilers(t *testing.T) {
	t.Parallel()
	requireSame(t, orderProgram(t, 1, 200), nil)
}
