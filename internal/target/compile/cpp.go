package compile

import (
	"cmp"
	"context"
	"debug/elf"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/oigo-cp/oigo/internal/base/cache"
)

// CPPRules are how a judge compiles C++. A zero limit means a generous one.
type CPPRules struct {
	Flags      []string
	Time       time.Duration // of the CPU
	Memory     int64         // address space, in bytes
	BinarySize int64         // without symbols
}

// NewestStandard is the flag for C++23, spelled as g++ 11 and Apple's compiler know it too.
const NewestStandard = "-std=c++2b"

// goRulesForClang do what a generated file's pragmas do for g++, and tell the file so.
var goRulesForClang = []string{"-fwrapv", "-fno-strict-aliasing", "-mllvm", "-disable-lsr", "-DOIGO_WRAPV"}

// A CPPFile is a source file, and what its problem adds to the compilation.
type CPPFile struct {
	Name   string // a base name, for the compiler's messages
	Source []byte
	Beside []string // paths of files to put in its folder
	Args   []string // the end of the compiler's command
	Rules  CPPRules
	// IncludeFrom, if set, is the source's own folder, from which it may include
	// any file by a relative path. Without it, it has only those Beside it.
	IncludeFrom string
}

// ErrNoCPP reports that C++ cannot be compiled here.
var ErrNoCPP = errors.New("g++ is not on the PATH; it is needed to judge C++, though not to write it")

// headerList names the cached list of the headers that a compilation read. The
// executable's own key includes their stamps.
const headerList = "headers"

// CPP compiles a file and returns the executable's path.
func (c *Compiler) CPP(ctx context.Context, f CPPFile) (string, error) {
	gxx, version, err := findCPP(ctx)
	if err != nil {
		return "", err
	}
	files, err := f.files()
	if err != nil {
		return "", err
	}
	if strings.Contains(version, "clang") {
		f.Rules.Flags = slices.Concat(f.Rules.Flags, goRulesForClang)
	}
	inputs := []string{recipe, "c++", stamp(gxx), version, fmt.Sprintf("%q %#v", f.Args, f.Rules)}
	for _, name := range []string{"CPATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "GCC_EXEC_PREFIX", "COMPILER_PATH"} {
		inputs = append(inputs, os.Getenv(name))
	}
	for _, file := range files {
		inputs = append(inputs, file.name, string(file.content))
	}
	key := cache.KeyOf(inputs...)
	if path, ok := c.findProgram(withHeaders(key, string(c.cache.Read(key, headerList)))); ok {
		return path, nil
	}

	top, err := c.prepare(files...)
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(top)
	dir := filepath.Join(top, filepath.Dir(files[0].name))
	headers, err := f.compile(ctx, gxx, top, dir)
	if err != nil {
		return "", err
	}
	if err := c.cache.Write(key, headerList, []byte(headers)); err != nil {
		return "", err
	}
	return c.cache.Keep(withHeaders(key, headers), filepath.Join(dir, programName))
}

// CPPVersion returns the first line of "g++ --version".
func CPPVersion(ctx context.Context) (string, error) {
	_, version, err := findCPP(ctx)
	return version, err
}

func findCPP(ctx context.Context) (path, version string, err error) {
	if path, err = exec.LookPath("g++"); err != nil {
		return "", "", ErrNoCPP
	}
	output, err := run(ctx, generous.wall(), "", []string{"LC_ALL=C"}, path, "--version")
	if err != nil {
		return "", "", fmt.Errorf("%s --version: %w\n%s", path, err, output)
	}
	version, _, _ = strings.Cut(output, "\n")
	return path, strings.TrimSpace(version), nil
}

func withHeaders(key cache.Key, headers string) cache.Key {
	parts := []string{string(key)}
	for path := range strings.SplitSeq(headers, "\n") {
		parts = append(parts, stamp(path))
	}
	return cache.KeyOf(parts...)
}

// compile builds f in dir, and lists the headers that it read from outside top.
func (f CPPFile) compile(ctx context.Context, gxx, top, dir string) (headers string, err error) {
	language := "c++"
	// Files that are linked with it are C++, and would not find C's names.
	if filepath.Ext(f.Name) == ".c" && len(f.Args) == 0 {
		language = "c"
	}
	// -H prints each header's path. The "./" keeps a name from being an option.
	output, err := f.Rules.run(ctx, gxx, dir, slices.Concat([]string{"-H", "-x", language, "./" + f.Name, "-x", "none"}, f.Args))
	headers, messages := splitHeaders(output, top, dir)
	if rejected(err) {
		return "", f.Rules.explain(ctx, gxx, dir, cmp.Or(messages, "g++: "+err.Error()))
	} else if err != nil {
		return "", fmt.Errorf("g++: %w", err)
	}
	info, err := os.Stat(filepath.Join(dir, programName))
	if err != nil {
		return "", &Error{"g++ made no program\n" + messages}
	}
	if limit := f.Rules.BinarySize; limit > 0 && info.Size() > limit {
		if size := info.Size() - symbolsSize(filepath.Join(dir, programName)); size > limit {
			return "", &Error{fmt.Sprintf("the program has %d bytes, and the judge allows %d", size, limit)}
		}
	}
	return headers, nil
}

// symbolsSize returns what SIO's flag -s would cut from a Linux program. oigo
// keeps that, to explain a run.
func symbolsSize(path string) (size int64) {
	file, err := elf.Open(path)
	if err != nil {
		return 0
	}
	defer file.Close()
	for _, section := range file.Sections {
		if section.Name == ".symtab" || section.Name == ".strtab" || strings.HasPrefix(section.Name, ".debug_") {
			size += int64(section.FileSize)
		}
	}
	return size
}

func (r CPPRules) run(ctx context.Context, gxx, dir string, args []string) (string, error) {
	command := slices.Concat([]string{gxx}, flagsFor(runtime.GOOS, r.Flags), []string{"-o", programName}, args)
	return r.limits().run(ctx, dir, []string{"LC_ALL=C", "TMPDIR=" + dir}, command...)
}

// flagsFor adapts a Linux judge's flags to systems that cannot link statically,
// or that fix the stack's size when linking.
func flagsFor(goos string, flags []string) []string {
	flags = slices.Clone(flags)
	switch goos {
	case "darwin":
		flags = slices.DeleteFunc(flags, func(flag string) bool { return flag == "-static" })
		return append(flags, "-Wl,-stack_size,0x20000000")
	case "windows":
		return append(flags, "-static", "-Wl,--stack,0x20000000")
	}
	return flags
}

// explain tells a fault of the source from a g++ that can compile nothing this way.
func (r CPPRules) explain(ctx context.Context, gxx, dir, messages string) error {
	const probe = "oigo-probe.cpp"
	if err := os.WriteFile(filepath.Join(dir, probe), []byte("#include <cstdio>\nint main() {}\n"), 0o600); err != nil {
		return err
	}
	if output, err := r.run(ctx, gxx, dir, []string{probe}); rejected(err) {
		if slices.Contains(r.Flags, "-m32") {
			output += "\n32-bit programs need the package g++-multilib."
		}
		return fmt.Errorf("this g++ cannot compile even an empty program with %s:\n%s", strings.Join(r.Flags, " "), output)
	} else if err != nil {
		return err
	}
	if exhausted.MatchString(messages) {
		messages += "\n" + r.limits().String()
	}
	return &Error{messages}
}

var headerLine = regexp.MustCompile(`^\.+ (.+)$`)

// splitHeaders parts the output of "g++ -H" into messages and the paths of
// headers outside top. The list is never empty, as a lost one is.
func splitHeaders(output, top, dir string) (headers, messages string) {
	paths := []string{""}
	var lines []string
	seen := map[string]bool{"Multiple include guards may be useful for:": true}
	for line := range strings.Lines(output) {
		line = strings.TrimRight(line, "\r\n")
		m := headerLine.FindStringSubmatch(line)
		switch {
		case m == nil && !seen[line]:
			lines = append(lines, strings.TrimPrefix(line, "./"))
		case m != nil && !seen[m[1]]:
			seen[m[1]] = true
			if filepath.IsAbs(m[1]) {
				paths = append(paths, m[1])
			} else if path := filepath.Join(dir, m[1]); !strings.HasPrefix(path, top+string(filepath.Separator)) {
				paths = append(paths, path)
			}
		}
	}
	return strings.Join(append(paths, ""), "\n"), strings.Join(lines, "\n")
}
