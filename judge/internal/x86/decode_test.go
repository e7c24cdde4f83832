package x86

import (
	"encoding/hex"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"testing"
)

var (
	listedInstruction = regexp.MustCompile(`(?m)^ *([0-9a-f]+):\t([0-9a-f ]+)\t(?:(?:notrack|bnd|repz|addr32|lock|data16|cs) )*(\S+) *(.*)$`)
	readers           = regexp.MustCompile(`^(j[^m]|set|f?cmov|adc|adox|sbb|rc[lr][bwlq]?$|pushf|lahf|cmc|loopn?e)`)
	replacers         = regexp.MustCompile(`^(add|sub|and|or|xor|cmp|test|neg|i?mul|i?div|sh[lr]|sar|u?comis[sd])[bwlq]?$`)
)

// A static program holds the C library's code for every processor, with its vector extensions.
func TestAgreesWithObjdump(t *testing.T) {
	if _, err := exec.LookPath("objdump"); err != nil || runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		t.Skip("it needs objdump on x86-64 Linux")
	}
	for _, size := range []string{"-m64", "-m32"} {
		t.Run(size, func(t *testing.T) {
			exe := filepath.Join(t.TempDir(), "program")
			build := exec.Command("g++", "-x", "c++", "-static", size, "-o", exe, "-")
			build.Stdin = strings.NewReader("#include <math.h>\nint main(int n, char**) { return pow(n, n) + sin(n) + expl(n); }")
			if out, err := build.CombinedOutput(); err != nil {
				t.Skipf("g++: %v\n%s", err, out)
			}
			listing, err := exec.Command("objdump", "-d", "--insn-width=15", exe).Output()
			rows := listedInstruction.FindAllStringSubmatch(string(listing), -1)
			if err != nil || len(rows) < 50_000 {
				t.Fatalf("objdump listed %d instructions: %v", len(rows), err)
			}
			for _, row := range rows {
				address, _ := strconv.ParseUint(row[1], 16, 64)
				code, _ := hex.DecodeString(strings.ReplaceAll(row[2], " ", ""))
				if code[0] == 0x9b && len(code) > 1 { // objdump joins fwait to what follows
					code = code[1:]
				}
				in := Decode(append(code, make([]byte, 8)...), address, size == "-m64")
				mnemonic, operands := row[3], row[4]
				if len(in.Bytes) != len(code) || in.Relative != strings.Contains(operands, "(%rip)") || in.Flow != flowOf(mnemonic, operands) ||
					in.HasTarget() && !strings.HasPrefix(operands, strconv.FormatUint(in.Target, 16)) ||
					(in.Flags == ReadsFlags) != readers.MatchString(strings.NewReplacer("jrcxz", "", "jecxz", "").Replace(mnemonic)) ||
					in.Flags == ReplacesFlags && !replacers.MatchString(mnemonic) {
					t.Fatalf("%s\ndecoded as %+v", row[0], in)
				}
			}
		})
	}
}

func flowOf(mnemonic, operands string) Flow {
	indirect := strings.HasPrefix(operands, "*")
	switch is := func(prefix string) bool { return strings.HasPrefix(mnemonic, prefix) }; {
	case is("jmp") && indirect:
		return IndirectJump
	case is("call") && indirect:
		return IndirectCall
	case is("jmp"):
		return Jump
	case is("call"):
		return Call
	case is("loop"), is("jrcxz"), is("jecxz"):
		return ShortBranch
	case is("j"):
		return Branch
	case is("ret"):
		return Return
	case is("xbegin"):
		return Transaction
	}
	return Next
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte("\x62\xe1\xfe\x28\x6f\x05\x01\x02\x03\x04"), true)
	f.Add([]byte(strings.Repeat("\x66", 20)), false)
	f.Add([]byte("\xe8\x01"), true)
	f.Fuzz(func(t *testing.T, code []byte, long bool) {
		if len(code) == 0 {
			return
		}
		in := Decode(code, 0x400000, long)
		in.IsPadding()
		if n := len(in.Bytes); n == 0 || n > min(len(code), maxLength) || int(max(in.Displacement, in.Immediate)) > max(0, n-4) {
			t.Errorf("%+v", in)
		}
	})
}
