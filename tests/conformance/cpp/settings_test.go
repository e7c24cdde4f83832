package cpp

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A mode is one way of compiling the C++ file.
type mode struct {
	name string
	// command compiles main.cpp to program.exe.
	command []string
	// runner, if set, is what runs the executable.
	runner string
}

// withGCC returns a mode that allows no warning, and compiles within SIO's 512 MiB.
func withGCC(name string, flags ...string) mode {
	const script = `ulimit -v 524288 && exec "$@"`
	compiler := cmp.Or(os.Getenv("OIGO_CPP_GCC"), "g++")
	return mode{name: name, command: append([]string{"sh", "-c", script, "sh", compiler, "-Wall", "-Wno-unused-result", "-Werror", "-fmax-errors=3"}, flags...)}
}

var (
	optimisation = cmp.Or(os.Getenv("OIGO_CPP_OPT"), "-O3")

	modeOI        = withGCC("oi", optimisation, "-static", "-std=c++2a")
	mode32        = withGCC("m32", optimisation, "-static", "-std=c++17", "-m32")
	modeStress    = withGCC("stress", optimisation, "-static", "-std=c++2a", "-DOIGO_GC_STRESS")
	modeSanitized = withGCC("ubsan", "-O1", "-std=c++2a", "-fsanitize=address,undefined,float-cast-overflow", "-fno-sanitize-recover=all")
	modeQuick     = withGCC("quick", "-O0", "-std=c++17")
	allModes      = []mode{modeOI, mode32, modeStress, modeSanitized}

	// As on Codeforces; as on a Mac; and as oigo's judge runs it there.
	modeMinGW      = mode{"mingw", []string{"x86_64-w64-mingw32-g++", "-O2", "-static", "-std=c++20", "-Wl,--stack=268435456"}, "wine"}
	modeClang      = mode{name: "clang", command: []string{"clang++", "-O2", "-std=c++17"}}
	modeClangWrapv = mode{name: "clang-wrapv", command: []string{"clang++", "-O2", "-std=c++17", "-fwrapv", "-fno-strict-aliasing", "-mllvm", "-disable-lsr", "-DOIGO_WRAPV"}}
	otherCompilers = []mode{modeMinGW, modeClang, modeClangWrapv}
)

// chosenModes returns those of OIGO_CPP_MODES, or else the suite's own.
func chosenModes(t *testing.T, own []mode) []mode {
	names := os.Getenv("OIGO_CPP_MODES")
	if names == "" {
		return own
	}
	var chosen []mode
	for _, m := range slices.Concat(allModes, otherCompilers, []mode{modeQuick}) {
		if strings.Contains(","+names+",", ","+m.name+",") {
			chosen = append(chosen, m)
		}
	}
	if len(chosen) != strings.Count(names, ",")+1 {
		t.Fatalf("OIGO_CPP_MODES=%s: the modes are oi, m32, stress, ubsan, quick, mingw, clang and clang-wrapv", names)
	}
	return chosen
}

// sample applies OIGO_CPP_ONLY and OIGO_CPP_STRIDE.
func sample(t *testing.T, programs []*program) []*program {
	only, err := regexp.Compile(os.Getenv("OIGO_CPP_ONLY"))
	if err != nil {
		t.Fatalf("OIGO_CPP_ONLY: %v", err)
	}
	strideText, offsetText, _ := strings.Cut(os.Getenv("OIGO_CPP_STRIDE"), "+")
	stride, offset := number(t, "OIGO_CPP_STRIDE", strideText, 1), number(t, "OIGO_CPP_STRIDE", offsetText, 1)
	var chosen []*program
	for i, p := range programs {
		if i%stride == (offset-1)%stride && only.MatchString(p.name) {
			chosen = append(chosen, p)
		}
	}
	return chosen
}

func jobs(t *testing.T) int {
	return number(t, "OIGO_CPP_JOBS", os.Getenv("OIGO_CPP_JOBS"), runtime.NumCPU())
}

func number(t *testing.T, variable, text string, fallback int) int {
	if text == "" {
		return fallback
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 {
		t.Fatalf("%s: %q is not a positive number", variable, text)
	}
	return n
}

func needCompiler(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("SKIPPED: the C++ files are for Linux")
	}
	if _, err := exec.LookPath("g++"); err != nil {
		if os.Getenv("CI") == "true" {
			t.Fatal("g++ is not installed")
		}
		t.Skip("SKIPPED: g++ is not installed")
	}
}

// A workFolder keeps results and failures between runs.
type workFolder string

func lastingWorkFolder(t *testing.T) workFolder {
	if dir := os.Getenv("OIGO_CPP_WORK"); dir != "" {
		return workFolder(dir)
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		t.Fatal(err)
	}
	return workFolder(filepath.Join(cache, "oigo-conformance", "cpp"))
}

func digest(parts ...any) string {
	hash := sha256.New()
	for _, part := range parts {
		if data, ok := part.([]byte); ok {
			part = sha256.Sum256(data)
		}
		fmt.Fprintf(hash, "%#v\n", part)
	}
	return hex.EncodeToString(hash.Sum(nil)[:16])
}

// recall reads what remember stored. A file cut short by an interruption counts as absent.
func (w workFolder) recall(key string, value any) bool {
	data, err := os.ReadFile(filepath.Join(string(w), "results", key))
	return err == nil && json.Unmarshal(data, value) == nil
}

func (w workFolder) remember(key string, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return writeFiles(filepath.Join(string(w), "results"), map[string][]byte{key: data})
}

func writeFiles(dir string, files map[string][]byte) error {
	for name, data := range files {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, data, 0o666); err != nil {
			return err
		}
	}
	return nil
}
