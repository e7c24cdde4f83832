package edit_test

import (
	"go/token"
	"testing"

	"github.com/oigo-cp/oigo/bundler/internal/edit"
)

func TestEdits(t *testing.T) {
	const src = "a+b\nc"
	const a, plus, b, newline, c, end token.Pos = 1, 2, 3, 4, 5, 6
	for _, test := range []struct {
		name   string
		change func(*edit.Buffer)
		want   string
	}{
		{"later extensions go outside", func(t *edit.Buffer) {
			t.Before(a, "(")
			t.After(plus, ")")
			t.Before(a, "[")
			t.After(plus, "]")
		}, "[(a)]+b\nc"},
		{"insertions keep their order, between extensions", func(t *edit.Buffer) {
			t.Before(plus, "<")
			t.Insert(plus, "1")
			t.Insert(plus, "2")
			t.After(plus, ">")
		}, "a>12<+b\nc"},
		{"a replacement takes extensions and leaves insertions", func(t *edit.Buffer) {
			t.Before(b, "(")
			t.After(newline, ")")
			t.Insert(b, "1")
			t.Insert(newline, "2")
			t.Replace(b, newline, "x")
		}, "a+1x2\nc"},
		{"an edit inside a replacement is void", func(t *edit.Buffer) {
			t.Replace(a, newline, "x")
			t.Replace(b, newline, "y")
		}, "x\nc"},
		{"edited text can move", func(t *edit.Buffer) {
			t.Before(b, "-")
			t.Replace(a, newline, t.Text(b, newline)+"+a")
		}, "-b+a\nc"},
		{"a lost line is made up for", func(t *edit.Buffer) { t.Replace(b, c, "") }, "a+/*line :2:1*/c"},
		{"so is another file's directive", func(t *edit.Buffer) { t.Insert(c, "//line y.go:9\n") }, "a+b\n//line y.go:9\n/*line x?/x.go:2*/c"},
	} {
		file := token.NewFileSet().AddFile("x*/x.go", -1, len(src))
		file.SetLinesForContent([]byte(src))
		buffer := edit.New(file, []byte(src))
		test.change(buffer)
		if got := buffer.Text(a, end); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}
