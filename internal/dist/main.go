// Dist builds the release archives and their checksums. "make dist" runs it from
// the root of the repository, with the Go settings that make the programs static
// and the same on every machine.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

var defaultPlatforms = []string{
	"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64",
}

// fixedTime stands in for the files' times, which would make each build differ.
var fixedTime = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

type member struct {
	name    string
	mode    fs.FileMode
	content []byte
}

func main() {
	dir := flag.String("o", "dist", "the folder to write to")
	flag.Parse()
	platforms := flag.Args()
	if len(platforms) == 0 {
		platforms = defaultPlatforms
	}
	if err := release(*dir, platforms); err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}

func release(dir string, platforms []string) error {
	manual, err := readManual()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	var checksums bytes.Buffer
	for _, platform := range platforms {
		goos, goarch, ok := strings.Cut(platform, "/")
		if !ok {
			return fmt.Errorf("%q is not a platform such as linux/amd64", platform)
		}
		program, err := build(goos, goarch)
		if err != nil {
			return fmt.Errorf("building for %s: %w", platform, err)
		}
		pack, extension := packTar, ".tar.gz"
		if goos == "windows" {
			pack, extension = packZip, ".zip"
		}
		archive, err := pack(append([]member{program}, manual...))
		if err != nil {
			return err
		}
		name := "oigo-" + goos + "-" + goarch + extension
		if err := os.WriteFile(filepath.Join(dir, name), archive, 0o666); err != nil {
			return err
		}
		fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(dir, name))
	}
	fmt.Println(filepath.Join(dir, "SHA256SUMS"))
	return os.WriteFile(filepath.Join(dir, "SHA256SUMS"), checksums.Bytes(), 0o666)
}

func readManual() ([]member, error) {
	var manual []member
	for _, pattern := range []string{"README.md", "docs/*.md"} {
		names, _ := filepath.Glob(pattern)
		for _, name := range names {
			content, err := os.ReadFile(name)
			if err != nil {
				return nil, err
			}
			manual = append(manual, member{filepath.ToSlash(name), 0o644, content})
		}
	}
	return manual, nil
}

func build(goos, goarch string) (member, error) {
	program := member{name: "oigo", mode: 0o755}
	if goos == "windows" {
		program.name += ".exe"
	}
	scratch, err := os.MkdirTemp("", "oigo-dist-")
	if err != nil {
		return program, err
	}
	defer os.RemoveAll(scratch)
	output := filepath.Join(scratch, program.name)
	cmd := exec.Command("go", "build", "-buildvcs=auto", "-ldflags=-s -w", "-o", output, "./cmd/oigo")
	cmd.Env = append(os.Environ(), "GOOS="+goos, "GOARCH="+goarch)
	cmd.Stderr = os.Stderr
	if err := cmd.Run(); err != nil {
		return program, err
	}
	program.content, err = os.ReadFile(output)
	return program, err
}

func packTar(members []member) ([]byte, error) {
	var archive bytes.Buffer
	compressor := gzip.NewWriter(&archive)
	writer := tar.NewWriter(compressor)
	for _, m := range members {
		header := &tar.Header{Name: m.name, Mode: int64(m.mode), Size: int64(len(m.content)), ModTime: fixedTime}
		if err := writer.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := writer.Write(m.content); err != nil {
			return nil, err
		}
	}
	err := errors.Join(writer.Close(), compressor.Close())
	return archive.Bytes(), err
}

func packZip(members []member) ([]byte, error) {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for _, m := range members {
		header := &zip.FileHeader{Name: m.name, Method: zip.Deflate, Modified: fixedTime}
		header.SetMode(m.mode)
		file, err := writer.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(m.content); err != nil {
			return nil, err
		}
	}
	err := writer.Close()
	return archive.Bytes(), err
}
