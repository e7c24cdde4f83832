package signature

import (
	"strings"
	"testing"
)

func format(f *Function) string {
	if f.Header == "" {
		return f.String()
	}
	return `"` + f.Header + `" ` + f.String()
}

var accepted = map[string]string{
	`"glolib.h" int daj_n( void );`:                 `"glolib.h" int daj_n()`,
	`void f(unsigned, long long int x, int64_t y)`:  `void f(unsigned, long long x, int64_t y)`,
	`vector<vector<bool>> f(string const &s)`:       `std::vector<std::vector<bool>> f(const std::string& s)`,
	`const char *f(int n, const int a[n], int b[])`: `const char* f(int n, const int a[n], int* b)`,
}

func TestParse(t *testing.T) {
	for text, want := range accepted {
		if f, err := Parse(text); err != nil || format(f) != want {
			t.Errorf("%s: got %+v, %v; want %s", text, f, err, want)
		}
	}
}

func TestParseRejects(t *testing.T) {
	for _, text := range []string{
		"", "int", "int f(", "int f(int,)", "int f() {}", "long double f()", "int int f()", "void f(void x)", "void f(int** a)",
		"void f(int a[2][2])", `"a.h"; evil(); "b.h" int f()`, `"a b.h" int f()`, "pair<int,int> f()", "void f(" + strings.Repeat("int, ", 1000) + "int)",
	} {
		if f, err := Parse(text); err == nil {
			t.Errorf("%.40s: read as %s", text, format(f))
		}
	}
}

// What is read goes into C++, so it must be nothing but a declaration.
func FuzzParse(f *testing.F) {
	for text := range accepted {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		parsed, err := Parse(text)
		if err != nil || len(text) > longestDirective/4 {
			return
		}
		printed := format(parsed)
		if again, err := Parse(printed); err != nil || format(again) != printed || strings.ContainsAny(printed, ";{}#\\\n") {
			t.Errorf("%q was read as %q, which reads back as %+v, %v", text, printed, again, err)
		}
	})
}
