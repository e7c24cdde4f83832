package link

import (
	"slices"
	"strings"
	"testing"
)

func TestCompactKeepsTokensApart(t *testing.T) {
	for code, want := range map[string]string{
		"a - -b + +c / *p & &q":                     "a- -b+ +c/ *p& &q",
		`return "a  // b\" c"_s;  // gone`:          `return "a  // b\" c"_s;`,
		"x = 0xe + 1;\n#ifdef A\n y;\n#endif":       "x=0xe +1;\n#ifdef A\ny;\n#endif",
		"v<S<T> > = 1":                              "v<S<T>> =1",
		"if (f(x)) { return {1, 2}; } else { y; }":  "if(f(x))return{1,2};else y;",
		"if (a) { if (b) { x; } } else { y; z; }":   "if(a){if(b)x;}else{y;z;}",
		"if (a) { switch (b) { } x; }":              "if(a){switch(b){}x;}",
		"f([](int x) { return x; }); while (a) { }": "f([](int x){return x;});while(a){}",
	} {
		if got := compact(code); got != want {
			t.Errorf("%q: got %q, want %q", code, got, want)
		}
	}
}

func TestShortenIsOneToOne(t *testing.T) {
	const code = `int often = rare + often * a + kept + __builtin_f("often");`
	got := Rename(code, shortNames(code, "a kept"))
	if want := `int b = c + b * a + kept + __builtin_f("often");`; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzTokens(f *testing.F) {
	f.Add("a+\"b\\\"\" // c\n#d\n0x1p-3'\\")
	f.Fuzz(func(t *testing.T, code string) {
		if joined := strings.Join(slices.Collect(tokens(code)), ""); joined != code {
			t.Errorf("%q came back as %q", code, joined)
		}
		if compacted := compact(code); len(compacted) > 2*len(code) {
			t.Errorf("%q grew to %q", code, compacted)
		}
	})
}
