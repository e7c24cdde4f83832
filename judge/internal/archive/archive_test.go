package archive

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// A member is a file with its contents, or a symbolic link with its target.
type member struct {
	name, data string
	link       bool
}

func check(t testing.TB, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func makeZip(t testing.TB, members ...member) []byte {
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	for _, m := range members {
		header := &zip.FileHeader{Name: m.name, Method: zip.Deflate}
		if m.link {
			header.SetMode(fs.ModeSymlink)
		}
		file, err := w.CreateHeader(header)
		check(t, err)
		_, err = file.Write([]byte(m.data))
		check(t, err)
	}
	check(t, w.Close())
	return b.Bytes()
}

func makeTgz(t testing.TB, members ...member) []byte {
	var b bytes.Buffer
	zipped := gzip.NewWriter(&b)
	w := tar.NewWriter(zipped)
	for _, m := range members {
		if m.link {
			check(t, w.WriteHeader(&tar.Header{Name: m.name, Typeflag: tar.TypeSymlink, Linkname: m.data}))
			continue
		}
		check(t, w.WriteHeader(&tar.Header{Name: m.name, Size: int64(len(m.data)), Mode: 0o4777}))
		_, err := w.Write([]byte(m.data))
		check(t, err)
	}
	check(t, w.Close(), zipped.Close())
	return b.Bytes()
}

// unpack also checks that nothing appears beside the target folder.
func unpack(t *testing.T, data []byte) (dir string, err error) {
	parent := t.TempDir()
	dir = filepath.Join(parent, "target")
	check(t, os.Mkdir(dir, 0o700), os.WriteFile(filepath.Join(parent, "archive"), data, 0o600))
	err = Unpack(t.Context(), filepath.Join(parent, "archive"), dir, Limits{Bytes: 1 << 20, Files: 10})
	if entries, _ := os.ReadDir(parent); len(entries) != 2 {
		t.Errorf("beside the target lie %v", entries)
	}
	return dir, err
}

var formats = map[string]func(testing.TB, ...member) []byte{"zip": makeZip, "tgz": makeTgz}

func TestUnpack(t *testing.T) {
	for name, pack := range formats {
		dir, err := unpack(t, pack(t, member{"abc/c/3.in", "../b/2.in", true}, member{"abc/b/2.in", "../a/ż 1.in", true}, member{`./abc\a\ż 1.in`, "data", false}))
		check(t, err)
		data, err := os.ReadFile(filepath.Join(dir, "abc/c/3.in"))
		info, statErr := os.Lstat(filepath.Join(dir, "abc/c/3.in"))
		check(t, err, statErr)
		if string(data) != "data" || info.Mode()&^0o666 != 0 {
			t.Errorf("%s: %q with mode %v", name, data, info.Mode())
		}
	}
}

func TestRefusedBeforeAnythingIsWritten(t *testing.T) {
	first := member{name: "first"}
	half := member{name: "half", data: strings.Repeat("0", 1<<19+1)}
	for name, pack := range formats {
		for _, c := range []struct {
			want    string
			members []member
		}{
			{"outside", []member{first, {name: "../escaped"}}},
			{"outside", []member{first, {name: `a\..\..\escaped`}}},
			{"outside", []member{first, {name: filepath.Join(t.TempDir(), "escaped")}}},
			{"outside", []member{first, {"up", "..", true}, {name: "up/escaped"}}},
			{"outside", []member{first, {"abs", filepath.ToSlash(t.TempDir()), true}}},
			{"more than 1 MiB", []member{half, half}},
			{"more than 10 files", slices.Repeat([]member{first}, 11)},
		} {
			dir, err := unpack(t, pack(t, c.members...))
			if written, _ := os.ReadDir(dir); err == nil || !strings.Contains(err.Error(), c.want) || len(written) > 0 {
				t.Errorf("%s of %.20q: error %v, wrote %v", name, c.members[1].name, err, written)
			}
		}
	}
}

func TestDamaged(t *testing.T) {
	for name, pack := range formats {
		whole := pack(t, member{name: "a", data: "1"}, member{name: "b", data: "2"})
		if _, err := unpack(t, whole[:len(whole)-5]); err == nil || !strings.Contains(err.Error(), "incomplete") {
			t.Errorf("%s cut short: %v", name, err)
		}
		if _, err := unpack(t, pack(t, member{"loop", "loop", true})); err == nil {
			t.Errorf("%s with a loop of links: no error", name)
		}
	}
	for _, data := range []string{"", "package main\n"} {
		if _, err := unpack(t, []byte(data)); !errors.Is(err, ErrNotArchive) {
			t.Errorf("%q: %v", data, err)
		}
	}
}

func FuzzUnpack(f *testing.F) {
	for _, pack := range formats {
		f.Add(pack(f, member{name: "a/b", data: "1"}, member{"c", "a/b", true}))
	}
	f.Fuzz(func(t *testing.T, data []byte) { _, _ = unpack(t, data) })
}
