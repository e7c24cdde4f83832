package fit

import "testing"

func TestALineEndCountsTwiceWhileThereIsAShorterForm(t *testing.T) {
	var forms []Form
	for _, text := range []string{"a\nb\nc\n", "abc\n"} {
		forms = append(forms, Form{Write: func() ([]byte, error) { return []byte(text), nil }})
	}
	for limit, want := range map[int64]string{0: "a\nb\nc\n", 9: "a\nb\nc\n", 8: "abc\n", 4: "abc\n", 3: ""} {
		got, _, err := Within(limit, forms, func() []Part { return nil })
		if string(got) != want || (err != nil) != (want == "") {
			t.Errorf("with a limit of %d: got %q, %v; want %q", limit, got, err, want)
		}
	}
}
