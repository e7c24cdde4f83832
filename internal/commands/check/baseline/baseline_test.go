package baseline

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// version1 returns a file that every release must read. Never edit it.
func version1(t testing.TB) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", "version1.json"))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func load(t *testing.T, text string) (*File, error) {
	t.Helper()
	t.Chdir(t.TempDir())
	if err := os.WriteFile("base.json", []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return LoadOrNew("base.json")
}

func TestVersion1HoweverItWasSaved(t *testing.T) {
	clean := version1(t)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for _, text := range []string{clean, "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"), utf16, `{"later": 1,` + clean[1:]} {
		f, err := load(t, text)
		if err != nil {
			t.Fatal(err)
		}
		timed, _ := f.Find("week1/sum", "go")
		counted, _ := f.Find("./week1/../week1/sum/", "sio")
		if timed.Tests["1a"] != (Cost{ScaledMS: 41.5, MemoryKiB: 2048}) || counted.Tests["1a"] != (Cost{Instructions: 123456789, MemoryKiB: 1900}) {
			t.Errorf("read %v and %v", timed, counted)
		}
	}
}

// Every release must read this file too.
func TestVersion1SourceMovesToItsProblem(t *testing.T) {
	text, err := os.ReadFile(filepath.Join("testdata", "version1-source.json"))
	must(t, err)
	f, err := load(t, string(text))
	must(t, errors.Join(err, os.Mkdir("sum", 0o700)))
	for _, stage := range []string{"as read", "after saving"} {
		record, _ := f.Find("sum", "go")
		source, err := record.Reference.Source("sum")
		if timing := record.Reference.Tests["1a"]; err != nil || !strings.Contains(string(source), "żółw") ||
			timing.ScaledMS != 41.5 || timing.InputSHA256 == "" || record.Tests["1a"].ScaledMS != 50 {
			t.Errorf("%s: %v, %v, %q, %v", stage, record, timing, source, err)
		}
		must(t, f.Save())
		f, err = Load("base.json")
		must(t, err)
	}
	if saved, _ := os.ReadFile("base.json"); strings.Contains(string(saved), "package main") || f.Version != version {
		t.Errorf("saved %s", saved)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestUpdatesAtOnceAllSurvive(t *testing.T) {
	t.Chdir(t.TempDir())
	const count = 20
	var saving sync.WaitGroup
	for i := range count {
		saving.Go(func() {
			f, err := LoadOrNew("base.json")
			if err == nil {
				f.Set(strconv.Itoa(i), "go", Record{})
				err = f.Save()
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	saving.Wait()
	f, err := Load("base.json")
	must(t, err)
	if len(f.Problems) != count {
		t.Errorf("%d of %d records are left", len(f.Problems), count)
	}
}

func TestAnUpdateDeletesOnlyItsOwnOlderReference(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, update := range [][2]string{{"a.json", "old"}, {"b.json", "old"}, {"a.json", "newer"}, {"a.json", "newest"}} {
		f, err := LoadOrNew(update[0])
		must(t, err)
		f.Set(".", "go", Record{Reference: NewReference([]byte(update[1]))})
		must(t, f.Save())
	}
	for source, want := range map[string]bool{"old": true, "newer": false, "newest": true} {
		if _, err := (&Reference{SHA256: digest([]byte(source))}).Source("."); (err == nil) != want {
			t.Errorf("%s: %v", source, err)
		}
	}
}

func TestOtherFilesAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		`{"version": 3, "problems": []}`: "install a newer oigo",
		"{\n<<<<<<< HEAD\n":              "line 2",
		`{"problems": [{"name": "a"}]}`:  "unexpected array",
		`{"version": 1}`:                 "not a baseline",
		`null`:                           "not a baseline",
	} {
		if _, err := load(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", text, err, want)
		}
	}
}

func TestRecordsFollowAMoveButNotANamesake(t *testing.T) {
	f, err := load(t, version1(t))
	if err != nil {
		t.Fatal(err)
	}
	if _, ok := f.Find("week2/sum", "go"); !ok {
		t.Error("a moved problem lost its record")
	}
	if err := os.MkdirAll("week1/sum", 0o700); err != nil {
		t.Fatal(err)
	}
	if _, ok := f.Find("week2/sum", "go"); ok {
		t.Error("a problem got the record of another with its name")
	}
}

func TestUpdateKeepsOtherRecords(t *testing.T) {
	f, err := load(t, version1(t))
	if err != nil {
		t.Fatal(err)
	}
	f.Set("week1/sum", "go", Record{Compiler: "new"})
	if err := f.Save(); err != nil {
		t.Fatal(err)
	}
	if f, err = Load("base.json"); err != nil {
		t.Fatal(err)
	}
	updated, _ := f.Find("week1/sum", "go")
	if kept, _ := f.Find("week1/sum", "sio"); updated.Compiler != "new" || !kept.Counted() {
		t.Errorf("the records are %v and %v", updated, kept)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(version1(f))
	f.Add(`{"version": 1, "problems": {"a": null}}`)
	f.Fuzz(func(t *testing.T, text string) {
		file, err := parse("base.json", []byte(text))
		if err != nil {
			return
		}
		file.Set("a", "go", Record{Compiler: "new"})
		file.changes[0](file)
		file.referenceFiles()
		if record, _ := file.Find("a", "go"); record.Compiler != "new" {
			t.Errorf("the record that was set reads %v", record)
		}
	})
}
