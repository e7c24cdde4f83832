package signature

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const untidyHeader = `#ifndef LIB_H
#define TWICE(x) \
	int not_this(x);
#include <vector> /* int nor_this();
	*/
using namespace std;
typedef long long ll;
using grid = vector<vector<int> >;
#ifdef __cplusplus
extern "C" {
#endif
int daj_n(void); // int nor_that();
extern long long unsigned int
	hash(const char *, int a[10], char c = ';');
}
[[noreturn]] void init(ll n, grid const& g, std::vector<std::string> names = {}) noexcept;
int daj_n();
inline bool even(std::int64_t x) { if (x) { return x % 2 == 0; } return true; }
struct point { int x, y; };
point farthest(int n);
const int MAX_N = 100;
void swap(int &a, int &b);
void table(int t[3][3]);
int *all();
double last(unsigned int)
#endif
`

func TestParseHeader(t *testing.T) {
	want := []string{
		"int daj_n()",
		"unsigned long long hash(const char* arg1, int a[10], char c)",
		"void init(long long n, const std::vector<std::vector<int>>& g, std::vector<std::string> names)",
		"bool even(int64_t x)",
		"double last(unsigned arg1)",
		"19: struct declarations have no Go form",
		`20: the type "point" has no Go form`,
		`21: "MAX_N" is not a function`,
		"22: swap: the type int& has no Go form",
		"23: table: the type of t has no Go form",
		"24: all returns a pointer, whose length Go cannot know",
	}
	for _, lineBreak := range []string{"\n", "\r\n", "\r"} {
		functions, skipped := ParseHeader([]byte(strings.ReplaceAll(untidyHeader, "\n", lineBreak)))
		var got []string
		for _, f := range functions {
			got = append(got, f.String())
		}
		for _, s := range skipped {
			got = append(got, fmt.Sprintf("%d: %s", s.Line, s.Reason))
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("-want +got:\n%s", diff)
		}
	}
}

// Prototypes are pasted into comments of generated Go, so each must be one line that reads back as itself.
func FuzzPrototypesReadBack(f *testing.F) {
	f.Add([]byte(untidyHeader))
	f.Fuzz(func(t *testing.T, source []byte) {
		functions, _ := ParseHeader(source)
		for _, function := range functions {
			text := function.String()
			again, _ := ParseHeader([]byte(text))
			if strings.ContainsAny(text, "\r\n") || len(again) != 1 || again[0].String() != text {
				t.Fatalf("%q reads back as %v", text, again)
			}
		}
	})
}
