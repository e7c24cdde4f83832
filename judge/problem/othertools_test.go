package problem

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

const polygonPackage = `-- abc/problem.xml --
<?xml version="1.0" encoding="utf-8" standalone="no"?>
<problem short-name="abc">
  <judging input-file="abc.in" output-file="">
    <testset name="pretests"><time-limit>9000</time-limit></testset>
    <testset name="tests">
      <time-limit>1500</time-limit>
      <memory-limit>67108864</memory-limit>
      <test-count>2</test-count>
    </testset>
  </judging>
  <assets><checker type="testlib"><source path="files/check.cpp" type="cpp.g++17"/></checker></assets>
</problem>
`

const polygonFiles = "files/check.cpp tests/01 tests/01.a tests/02 tests/02.a"

func TestPolygonsLimitsAndCheckerApply(t *testing.T) {
	enter(t, strings.Replace(polygonPackage, "<?xml", "\ufeff<?xml", 1)+"-- mine/problem.yml --\ntime: 3s", inFolder("abc", polygonFiles))
	p, s := load(t, "abc", "go")
	want(t, s, "01 in 1: 1.5s 64MB", "02 in 1: 1.5s 64MB", "1 worth 100")
	if filepath.ToSlash(p.Shown(p.Checker.Path)) != "abc/files/check.cpp" || p.Protocol != TestlibProtocol || p.InputFile != "abc.in" || p.OutputFile != "" {
		t.Errorf("%+v", p)
	}

	p, err := LoadWithTests(t.Context(), "mine", "abc")
	check(t, err)
	s, err = judgeable(p)
	check(t, err)
	if want(t, s, "01 in 1: 3s 64MB", "02 in 1: 3s 64MB", "1 worth 100"); p.Checker == nil {
		t.Error("the package's checker does not come with its tests")
	}
}

func TestCMSLimitsApply(t *testing.T) {
	for _, settings := range []string{"time_limit: 0.5\nmemory_limit: 32", "timeout: 0.5\nmemlimit: 32"} {
		enter(t, "-- abc/task.yaml --\n"+settings, inFolder("abc", "input/input0.txt output/output0.txt"))
		_, s := load(t, "abc", "go")
		want(t, s, "input0 in 1: 500ms 32MB", "1 worth 100")
	}
}

func TestNoPartOfAnotherToolsPackageIsPassedOver(t *testing.T) {
	const cms, cmsFiles = "-- abc/task.yaml --\n", "input/input0.txt output/output0.txt check/checker.cpp"
	for _, c := range []struct{ settings, files, want string }{
		{polygonPackage, "files/check.cpp tests/01 tests/01.a", "lists 2 tests, and only 1 are here"},
		{strings.Replace(polygonPackage, "check.cpp", "check.pas", 1), polygonFiles + " files/check.pas", "check.pas: oigo cannot run this"},
		{strings.Replace(polygonPackage, "files/", "../", 1), polygonFiles + " ../check.cpp", "check.cpp: oigo cannot run this"},
		{strings.Replace(polygonPackage, "1500", "soon", 1), polygonFiles, "problem.xml: "},
		{polygonPackage[:200], polygonFiles, "problem.xml: not a Polygon package's settings"},
		{cms, cmsFiles, "checker.cpp: oigo cannot run this"},
		{cms, cmsFiles + " checker/mine.cpp", "<nil>"},
		{cms + "-- abc/problem.yml --\ncompare: tokens", cmsFiles, "<nil>"},
	} {
		enter(t, c.settings, inFolder("abc", c.files))
		p, err := Load(t.Context(), "abc")
		if err == nil {
			_, err = judgeable(p)
		}
		if !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("with %s: got %v, want %q", c.files, err, c.want)
		}
	}
}

func TestTestsThatOnlyAnotherProblemGeneratesAreMissed(t *testing.T) {
	enter(t, "-- abc/problem.yml --\ngenerate: {2: big}", "mine/main.go", tests(ownTests, "1"))
	p, err := LoadWithTests(t.Context(), "mine", "abc")
	check(t, err)
	if _, err := judgeable(p); !strings.Contains(fmt.Sprint(err), "problem.yml generates tests") {
		t.Error(err)
	}
}

func TestAContestsExamplesAreJudgedATaskAtATime(t *testing.T) {
	enter(t, "", tests("abc/%[2]s/%[1]s.%[2]s", "kol0", "kol1ocen", "zab1ocen"))
	_, s := load(t, "abc", "go")
	if err := s.Unpaired(s.Tests); !strings.Contains(fmt.Sprint(err), "several tasks (kol, zab); judge one with --for sio --test 'kol*'") {
		t.Error(err)
	}
	check(t, s.Unpaired(s.Tests[:2]))
}
