package os

import (
	"io/fs"
	"time"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"
)

// What Stat tells.
type (
	FileInfo = fs.FileInfo
	FileMode = fs.FileMode
)

// The bits of a FileMode.
const (
	ModeDir        = fs.ModeDir
	ModeAppend     = fs.ModeAppend
	ModeSymlink    = fs.ModeSymlink
	ModeDevice     = fs.ModeDevice
	ModeNamedPipe  = fs.ModeNamedPipe
	ModeSocket     = fs.ModeSocket
	ModeCharDevice = fs.ModeCharDevice
	ModeType       = fs.ModeType
	ModePerm       = fs.ModePerm
)

type fileStat struct {
	name                string
	mode, size, changed int64
}

func describe(fd int, name, path string) (*fileStat, int) {
	var facts [3]int64
	result := rt.DescribeFile(fd, path, facts[:])
	return &fileStat{name, facts[0], facts[1], facts[2]}, result
}

// Stat describes the file.
func (f *File) Stat() (FileInfo, error) {
	if err := f.unusable("stat"); err != nil {
		return nil, err
	}
	info, result := describe(f.fd, f.Name(), "")
	if result < 0 {
		return nil, failure("stat", f.Name(), result)
	}
	return info, nil
}

// Stat describes a file.
func Stat(name string) (FileInfo, error) {
	if name == "/dev/stdin" {
		return (&File{}).Stat()
	}
	var info *fileStat
	if result := atPath(name, func(path string) (result int) {
		if name != "" && name[len(name)-1] == '/' { // which Windows takes only with a name after it
			path = name + ".\x00"
		}
		info, result = describe(0, name, path)
		return result
	}); result < 0 {
		return nil, failure("stat", name, result)
	}
	return info, nil
}

func (s *fileStat) Name() string {
	_, last := splitPath(s.name)
	return last
}

func (s *fileStat) Mode() FileMode {
	kinds := [16]FileMode{1: ModeNamedPipe, 2: ModeDevice | ModeCharDevice, 4: ModeDir, 6: ModeDevice, 12: ModeSocket}
	return kinds[s.mode>>12&15] | FileMode(s.mode)&ModePerm
}

func (s *fileStat) Size() int64        { return s.size }
func (s *fileStat) ModTime() time.Time { return time.Unix(s.changed, 0) }
func (s *fileStat) IsDir() bool        { return s.Mode().IsDir() }
func (s *fileStat) Sys() any           { return nil }
