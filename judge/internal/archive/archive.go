// Package archive unpacks downloaded zip and tar files without trusting them.
package archive

import (
	"archive/tar"
	"archive/zip"
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// Limits bound what an archive may unpack to.
type Limits struct {
	Bytes int64
	Files int // folders and links count too
}

// ErrNotArchive reports a file that is neither zip nor tar.
var ErrNotArchive = errors.New("not a .zip, .tgz or .tar.gz archive")

// An entry is a member of either kind of archive.
type entry struct {
	name string
	mode fs.FileMode
	size int64
	link string // the target of a link, from the top of the archive
	open func() (io.ReadCloser, error)
}

// A tar has no index, so vetting it means reading it twice. That is worth it
// for small files, which every archive made to unpack to a lot is.
const maxSizeVettedFirst = 32 << 20

// Unpack extracts the archive, whatever its name, into the existing folder dir.
// No file is made executable, and links become hard links to
// files of the same archive.
func Unpack(ctx context.Context, archive, dir string, limits Limits) error {
	file, err := os.Open(archive)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()

	walk, vetFirst := walkTar, info.Size() <= maxSizeVettedFirst
	var magic [2]byte
	if _, err := file.ReadAt(magic[:], 0); err == nil && string(magic[:]) == "PK" {
		walk, vetFirst = walkZip, true
	}
	pass := func(visit func(entry) error) error {
		used := budget{Limits: limits}
		return walk(io.NewSectionReader(file, 0, info.Size()), func(e entry) error {
			if err := errors.Join(ctx.Err(), used.vet(&e)); err != nil {
				return err
			}
			return visit(e)
		})
	}
	if vetFirst {
		if err := pass(func(entry) error { return nil }); err != nil {
			return err
		}
	}

	var links []entry
	err = pass(func(e entry) error {
		if e.link != "" {
			links = append(links, e)
			return nil
		}
		return write(root, e)
	})
	if err != nil {
		return err
	}
	return makeLinks(root, links)
}

type budget struct {
	Limits
	bytes int64
	files int
}

// vet cleans the entry's names and refuses what must not be unpacked.
func (b *budget) vet(e *entry) error {
	if b.files++; b.files > b.Files {
		return fmt.Errorf("it holds more than %d files", b.Files)
	}
	if e.size < 0 || e.size > b.Bytes-b.bytes {
		return fmt.Errorf("it unpacks to more than %d MiB", b.Bytes>>20)
	}
	b.bytes += e.size

	name := e.name
	if e.name = path.Clean(strings.ReplaceAll(name, `\`, "/")); !filepath.IsLocal(e.name) {
		return fmt.Errorf("%q lies outside the archive's folder", name)
	}
	if e.mode&fs.ModeSymlink != 0 && !path.IsAbs(e.link) {
		e.link = path.Join(path.Dir(e.name), e.link)
	}
	switch {
	case e.link != "":
		if e.link = path.Clean(e.link); !filepath.IsLocal(e.link) {
			return fmt.Errorf("the link %q points outside the archive's folder", name)
		}
	case !e.mode.IsDir() && !e.mode.IsRegular():
		return fmt.Errorf("%q is not a file, folder or link", name)
	}
	return nil
}

func write(root *os.Root, e entry) error {
	if e.mode.IsDir() {
		return root.MkdirAll(e.name, 0o755)
	}
	if err := root.MkdirAll(path.Dir(e.name), 0o755); err != nil {
		return err
	}
	src, err := e.open()
	if err != nil {
		return fmt.Errorf("%q: %w", e.name, err)
	}
	defer src.Close()
	dst, err := root.OpenFile(e.name, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o644)
	if err != nil {
		return err
	}
	// Both readers fail rather than yield more than the size that was vetted.
	_, err = io.Copy(dst, src)
	if err = errors.Join(err, dst.Close()); err != nil {
		return fmt.Errorf("%q is damaged or cannot be written: %w", e.name, err)
	}
	return nil
}

func makeLinks(root *os.Root, links []entry) error {
	const maxChain = 8
	targets := make(map[string]string, len(links))
	for _, e := range links {
		targets[e.name] = e.link
	}
	for _, e := range links {
		target := e.link
		for i := 0; i < maxChain && targets[target] != ""; i++ {
			target = targets[target]
		}
		if info, err := root.Stat(target); err != nil || !info.Mode().IsRegular() {
			return fmt.Errorf("the link %q does not point to a file in the archive", e.name)
		}
		if err := root.MkdirAll(path.Dir(e.name), 0o755); err != nil {
			return err
		}
		if err := root.Link(target, e.name); err != nil {
			return err
		}
	}
	return nil
}

func walkZip(file *io.SectionReader, visit func(entry) error) error {
	r, err := zip.NewReader(file, file.Size())
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return fmt.Errorf("it is damaged or incomplete: %w", err)
	}
	for _, f := range r.File {
		const encrypted = 1
		if f.Flags&encrypted != 0 {
			return errors.New("it needs a password; unpack it yourself and name the folder")
		}
		e := entry{name: f.Name, mode: f.Mode(), size: int64(f.UncompressedSize64), open: f.Open}
		if strings.HasSuffix(f.Name, `\`) {
			e.mode = fs.ModeDir
		}
		if e.mode&fs.ModeSymlink != 0 {
			if e.link, err = readZipLink(f); err != nil {
				return err
			}
		}
		if err := visit(e); err != nil {
			return err
		}
	}
	return nil
}

func readZipLink(f *zip.File) (string, error) {
	const maxPath = 4096
	r, err := f.Open()
	if err != nil {
		return "", err
	}
	defer r.Close()
	target, err := io.ReadAll(io.LimitReader(r, maxPath))
	return string(target), err
}

func walkTar(file *io.SectionReader, visit func(entry) error) error {
	buffered := bufio.NewReaderSize(file, 64<<10)
	var stream io.Reader = buffered
	if magic, _ := buffered.Peek(2); bytes.Equal(magic, []byte{0x1f, 0x8b}) {
		unzipped, err := gzip.NewReader(buffered)
		if err != nil {
			return ErrNotArchive
		}
		stream = unzipped
	}
	r := tar.NewReader(stream)
	for first := true; ; first = false {
		h, err := r.Next()
		switch {
		case err == nil || errors.Is(err, tar.ErrInsecurePath):
		case first:
			return ErrNotArchive
		case errors.Is(err, io.EOF):
			// Reading on to the end makes gzip verify its checksum.
			if _, err = io.CopyN(io.Discard, stream, 1<<20); err == nil || errors.Is(err, io.EOF) || errors.Is(err, gzip.ErrHeader) {
				return nil
			}
			fallthrough
		default:
			return fmt.Errorf("it is damaged or incomplete: %w", err)
		}
		if h.Typeflag == tar.TypeXGlobalHeader {
			continue
		}
		open := func() (io.ReadCloser, error) { return io.NopCloser(r), nil }
		if err := visit(entry{name: h.Name, mode: h.FileInfo().Mode(), size: h.Size, link: h.Linkname, open: open}); err != nil {
			return err
		}
	}
}
