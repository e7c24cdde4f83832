package cache

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestKeyDependsOnHowPartsSplit(t *testing.T) {
	if KeyOf("ab", "c") == KeyOf("a", "bc") || KeyOf("a") == KeyOf("a", "") {
		t.Error("different lists share a key")
	}
}

func TestTrimDropsLeastRecentlyUsed(t *testing.T) {
	c := &Cache{dir: t.TempDir(), limit: 25}
	age := func(path string, by time.Duration) {
		then := time.Now().Add(-by)
		must(t, os.Chtimes(path, then, then))
	}
	scratch, err := c.Scratch()
	must(t, err)
	for i, name := range []string{"new", "old", "older", "oldest"} {
		file := filepath.Join(scratch, "program")
		must(t, os.WriteFile(file, []byte("ten bytes."), 0o600))
		kept, err := c.Keep(KeyOf(name), file)
		must(t, err)
		age(filepath.Dir(kept), time.Duration(2*i)*inUse)
	}
	foreign := filepath.Join(c.dir, "notes")
	must(t, os.Mkdir(foreign, 0o700))
	age(foreign, 9*inUse)
	age(scratch, 2*inUse)
	c.Find(KeyOf("oldest"), "program")

	c.trim(time.Now())

	for name, want := range map[string]bool{"new": true, "old": false, "older": false, "oldest": true} {
		if _, got := c.Find(KeyOf(name), "program"); got != want {
			t.Errorf("entry %q kept = %v, want %v", name, got, want)
		}
	}
	if _, err := os.Stat(scratch); err == nil {
		t.Error("an abandoned scratch folder was kept")
	}
	if _, err := os.Stat(foreign); err != nil {
		t.Error("a folder that is no entry was removed")
	}
}

func TestFoldersCountInFullAndNothingOutlastsAWeek(t *testing.T) {
	c := In(t.TempDir())
	c.limit = 5
	scratch, err := c.Scratch()
	must(t, err)
	folder := filepath.Join(scratch, "in")
	must(t, os.Mkdir(folder, 0o700))
	must(t, os.WriteFile(filepath.Join(folder, "1.in"), []byte("ten bytes."), 0o600))
	kept, err := c.Keep(KeyOf("tests"), folder)
	must(t, err)
	if !c.Holds(kept) || c.Holds(c.dir+"ing") {
		t.Errorf("Holds is wrong about %s or its neighbour", kept)
	}
	c.trim(time.Now().Add(2 * inUse))
	if _, ok := c.Find(KeyOf("tests"), "in"); ok {
		t.Error("a folder over the limit was kept")
	}

	must(t, c.Write(KeyOf("list"), "list", []byte("a")))
	c.trim(time.Now().Add(keepUnused - time.Hour))
	if got := c.Read(KeyOf("list"), "list"); string(got) != "a" {
		t.Errorf("within a week it has %q", got)
	}
	c.trim(time.Now().Add(keepUnused + time.Hour))
	if got := c.Read(KeyOf("list"), "list"); got != nil {
		t.Errorf("after a week it has %q", got)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
