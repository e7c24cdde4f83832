package export

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"strings"
	"time"

	"github.com/oigo-cp/oigo/internal/output"
)

// packedAt stands for every file's time, so that the same problem gives the same bytes.
var packedAt = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

// pack gives each folder an entry, since OIOIOI looks for those of in/ and out/.
func (d *draft) pack(ctx context.Context) error {
	var archive bytes.Buffer
	compressed := gzip.NewWriter(&archive)
	compressed.Comment = output.PackageComment
	w, files := tar.NewWriter(compressed), os.DirFS(d.dir)
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err := errors.Join(err, ctx.Err()); err != nil {
			return err
		}
		header := &tar.Header{Name: path.Join(d.ID, name), Mode: 0o644, ModTime: packedAt}
		if entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), ".") { // what the check has left
			return fs.SkipDir
		} else if entry.IsDir() {
			header.Name, header.Mode = header.Name+"/", 0o755
			return w.WriteHeader(header)
		} else if path.Ext(name) == ".sh" {
			header.Mode = 0o755
		}
		return packFile(w, header, files, name)
	})
	err = errors.Join(err, w.Close(), compressed.Close())
	d.Archive = archive.Bytes()
	return err
}

func packFile(w *tar.Writer, header *tar.Header, files fs.FS, name string) error {
	file, err := files.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	header.Size = info.Size()
	if err := w.WriteHeader(header); err != nil {
		return err
	}
	_, err = io.Copy(w, file)
	return err
}
