package judge

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math/big"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/oigo-cp/oigo/judge/internal/sandbox"
	"github.com/oigo-cp/oigo/judge/internal/text"
	"github.com/oigo-cp/oigo/judge/problem"
)

// A ruling is a verdict with its reason.
type ruling struct {
	verdict Verdict
	message string
	credit  credit
}

var accepted = ruling{verdict: OK}

// credit is what an accepted answer earns. With neither field, that is everything.
type credit struct {
	share  *big.Rat // of the test's points, from 0 to 1
	points *big.Rat
}

// A referee is a checker or an interactor that has ended.
type referee struct {
	role   string
	box    *sandbox.Box
	run    sandbox.Outcome
	limits sandbox.Limits
}

// check has the problem's checker judge an output file.
func (w *worker) check(ctx context.Context, t *trial, output string) (ruling, error) {
	exe, err := w.helper(ctx, w.problem.Checker)
	if err != nil {
		return ruling{}, err
	}
	box, err := w.ownBox()
	if err != nil {
		return ruling{}, err
	}
	limits := w.refereeLimits(w.problem.Checker, t.Limits)
	cmd := exe.command(limits, t.input.Name(), output, t.answer.Name())
	if w.problem.Protocol == problem.KattisProtocol {
		cmd = exe.command(limits, kattisArguments(t, box)...)
		if cmd.Stdin, err = os.Open(output); err != nil {
			return ruling{}, err
		}
		defer cmd.Stdin.Close()
	}
	run, err := box.Run(ctx, cmd)
	if err != nil {
		return ruling{}, err
	}
	return referee{"checker", box, run, limits}.ruling(w.problem.Protocol), nil
}

func kattisArguments(t *trial, box *sandbox.Box) []string {
	feedbackDir := box.Dir() + string(filepath.Separator)
	return append([]string{t.input.Name(), t.answer.Name(), feedbackDir}, t.CheckerArgs...)
}

// A script that does not parse has no traceback.
var pythonCrash = regexp.MustCompile(`Traceback \(most recent call last\)|(?m)^(Syntax|Indentation|Tab)Error: `)

func (r referee) ruling(protocol problem.Protocol) ruling {
	// Go exits with 2 on a panic, and Python with 1, which protocols take for verdicts.
	crashed := r.run.ExitCode == 2 && panicLine(r.run.Stderr) != "" ||
		r.run.ExitCode == 1 && pythonCrash.MatchString(r.run.Stderr)
	if r.run.Exceeded != sandbox.Nothing || r.run.Signal != 0 || crashed {
		return r.failure()
	}
	if spoken := r.evidentProtocol(protocol); spoken != protocol {
		return r.broken("it answers by the %s protocol, not by %s; put \"protocol: %[1]s\" in problem.yml", spoken, protocol)
	}
	switch protocol {
	case problem.TestlibProtocol:
		return r.testlibRuling()
	case problem.KattisProtocol:
		return r.kattisRuling()
	}
	return r.sinolRuling()
}

var (
	testlibAcceptance = regexp.MustCompile(`(?m)^(ok|points|partially correct \(\d+\)) `)
	// By the sinol protocol any word but OK rejects, and by habit it is in capitals.
	sinolRejection = regexp.MustCompile(`^((?i:wrong.*|wa|no|incorrect)|\p{Lu}{2,})$`)
	acceptances    = []string{"OK", "AC", "ACCEPTED", "CORRECT", "YES"}
)

// evidentProtocol returns the protocol that the referee's ending plainly
// belongs to. Misread, a rejection by one is an acceptance by another.
func (r referee) evidentProtocol(stated problem.Protocol) problem.Protocol {
	lines, status := r.sinolLines(), r.run.ExitCode
	verdict := strings.TrimSpace(lines[0])
	switch {
	case stated == problem.SinolProtocol && verdict != "":
	case status == kattisAccept || status == kattisReject:
		if !testlibPartial.MatchString(r.run.Stderr) {
			return problem.KattisProtocol
		}
	case testlibAcceptance.MatchString(r.run.Stderr):
		return problem.TestlibProtocol
	case status != 0:
	case sinolRejection.MatchString(verdict) && !slices.Contains(acceptances, verdict),
		verdict == "OK" && (stated == problem.KattisProtocol || parseFraction(strings.TrimSpace(lines[2])) != nil):
		return problem.SinolProtocol
	}
	return stated
}

func (r referee) failure() ruling { return r.broken("%s", describeHelperFailure(r.run, r.limits)) }

func (r referee) broken(format string, args ...any) ruling {
	return ruling{verdict: SE, message: "the " + r.role + " failed: " + fmt.Sprintf(format, args...)}
}

func (r referee) says(verdict Verdict, comment string) ruling {
	if comment = text.Line(comment, maxMessage); verdict == WA {
		comment = cmp.Or(comment, "the "+r.role+" rejected the answer")
	}
	return ruling{verdict: verdict, message: comment}
}

// sinolLines returns the verdict, comment and percentage that a referee printed.
func (r referee) sinolLines() (lines [3]string) {
	const maxLine = 1 << 20
	printed, _ := io.ReadAll(io.LimitReader(r.box.Stdout(), 3*maxLine))
	for i, line := range strings.SplitN(string(printed), "\n", 4) {
		if i < len(lines) {
			lines[i] = strings.TrimSuffix(line, "\r")
		}
		if i < len(lines) && r.role == "interactor" {
			lines[i] = strings.TrimRight(line, " \t\r")
		}
	}
	if len(printed) == 3*maxLine && lines[2] == "" {
		lines[2] = "…" // a percentage may have been cut off
	}
	return lines
}

func (r referee) sinolRuling() ruling {
	if r.run.ExitCode >= 2 || r.run.ExitCode < 0 {
		return r.failure()
	}
	return r.sinolWord()
}

// sinolWord is what the referee printed, however it ended.
func (r referee) sinolWord() ruling {
	lines := r.sinolLines()
	verdict, comment, percentage := lines[0], lines[1], strings.TrimSpace(lines[2])
	switch {
	case verdict == "" && comment == "":
		return r.says(WA, "the "+r.role+" printed no verdict, which by the sinol protocol is a wrong answer")
	case verdict != "OK":
		return r.says(WA, cmp.Or(comment, "the "+r.role+" said: "+verdict))
	}
	result := r.says(OK, comment)
	if percentage != "" {
		if result.credit.share = shareOf(percentage); result.credit.share == nil {
			return r.broken("its third line, \"%s\", is not a percentage from 0 to 100", text.Line(percentage, 40))
		}
	}
	return result
}

// shareOf reads a percentage from 0 to 100 as a share of 1, or returns nil.
func shareOf(percentage string) *big.Rat {
	percent, whole := parseFraction(percentage), big.NewRat(100, 1)
	if percent == nil || percent.Cmp(whole) > 0 {
		return nil
	}
	return percent.Quo(percent, whole)
}

// What testlib prints for _pc(n), and for quitp and quitpi.
var (
	testlibPartial = regexp.MustCompile(`partially correct \((\d+)\)`)
	testlibPoints  = regexp.MustCompile(`(?m)^points (points_info=)?(\S*)`)
)

func (r referee) testlibRuling() ruling {
	const ok, wrong, presentation, extraData, points, unexpectedEnd = 0, 1, 2, 4, 7, 8
	result := r.says(OK, r.run.Stderr)
	// _pc(n) exits with n, or n + 50 under TESTSYS, so its status may be that of any other verdict.
	if m := testlibPartial.FindStringSubmatch(r.run.Stderr); m != nil {
		if n, _ := strconv.Atoi(m[1]); r.run.ExitCode == n%256 || r.run.ExitCode == (n+50)%256 {
			if result.credit.share = shareOf(m[1]); result.credit.share == nil {
				return r.broken("_pc(%s) is not a percentage from 0 to 100", m[1])
			}
			return result
		}
	}
	switch r.run.ExitCode {
	case ok:
		return accepted
	case wrong, presentation, extraData, unexpectedEnd:
		return r.says(WA, r.run.Stderr)
	case points:
		given, _, _ := strings.Cut(result.message, " ")
		m := testlibPoints.FindStringSubmatch(r.run.Stderr)
		if m != nil {
			given = m[2]
		}
		if result.credit.points = parseFraction(given); result.credit.points != nil {
			return result
		} else if m == nil || m[1] == "" {
			return r.broken("it exited with 7 but gave no points")
		}
		// Only a contest's own scorer could turn quitpi's word into points.
		result.credit.share = new(big.Rat)
		return result
	}
	return r.failure()
}

const kattisAccept, kattisReject = 42, 43

func (r referee) kattisRuling() ruling {
	feedback := func(name string) string { return strings.TrimSpace(readEnd(filepath.Join(r.box.Dir(), name))) }
	switch r.run.ExitCode {
	case kattisReject:
		// An interactive validator logs as it goes, so its last line has the reason.
		comment := cmp.Or(feedback("judgemessage.txt"), feedback("teammessage.txt"), r.run.Stderr)
		if r.role == "interactor" {
			comment = comment[strings.LastIndexByte(strings.TrimSpace(comment), '\n')+1:]
		}
		return r.says(WA, comment)
	case kattisAccept:
		result := accepted
		if score := feedback("score.txt"); score != "" {
			if result.credit.points = parseFraction(score); result.credit.points == nil {
				return r.broken("score.txt holds no score")
			}
		} else if share := feedback("score_multiplier.txt"); share != "" {
			if result.credit.share = parseFraction(share); result.credit.share == nil || result.credit.share.Cmp(big.NewRat(1, 1)) > 0 {
				return r.broken("score_multiplier.txt holds no number from 0 to 1")
			}
		}
		return result
	}
	return r.broken("%s, but a Kattis validator must exit with 42 or 43", describeCrash(r.run))
}

// The short exponent keeps big.Rat from expanding 1e999999999.
var fractionPattern = regexp.MustCompile(`^\+?(?:(\d+)/(\d+)|(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d{1,3})?)$`)

// parseFraction reads an integer, a decimal or a/b that is not negative, or returns nil.
func parseFraction(s string) *big.Rat {
	const maxLength = 500
	m := fractionPattern.FindStringSubmatch(s)
	if m == nil || len(s) > maxLength {
		return nil
	}
	if m[1] != "" {
		// SetString would read a leading zero as octal.
		s = cmp.Or(strings.TrimLeft(m[1], "0"), "0") + "/" + strings.TrimLeft(m[2], "0")
	}
	x, ok := new(big.Rat).SetString(s)
	if !ok {
		return nil
	}
	return x
}
