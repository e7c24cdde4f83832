package problem

import (
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"

	"github.com/oigo-cp/oigo/judge/compare"
)

const (
	configName    = "problem.yml"
	workspaceName = "oigo.yml"
	maxPoints     = 1e9
	maxProcesses  = 16
)

// configKeys is a problem.yml or an oigo.yml as it is written.
type configKeys struct {
	Title, ID, URL, For        value
	Time, Memory, Output       value
	Compare, Scoring, Protocol value
	Processes, Library, Skip   value
	Files                      fileKeys
	Groups                     table[groupKeys]
	Tests                      table[testKeys]
	Generate, Expect           table[value]
}

type (
	fileKeys  struct{ Input, Output value }
	groupKeys struct{ Points, Needs, Time, Memory value }
	testKeys  struct{ Time, Memory value }
)

// A config is what those keys say. Those that it lacks are zero.
type config struct {
	keys *configKeys
	file *yamlFile

	title, id, url        string
	targets               []string
	limits                limitRules
	compare               *compare.Mode
	scoring               Scoring
	protocol              Protocol
	processes             int
	library               string
	skip                  bool
	inputFile, outputFile string
	groups                []groupRule
	generate              []generateRule
	expect                map[string]*Expectation // by solution
}

type groupRule struct {
	Group
	hasPoints bool
	where     place
}

type generateRule struct {
	name  string
	args  []string
	where place
}

func parseConfig(keys *configKeys, f *yamlFile) (*config, error) {
	limitsOf := func(time, memory value) Limits {
		return Limits{Time: parsed(f, time, ParseTime), Memory: parsed(f, memory, ParseMemory)}
	}
	c := &config{
		keys:       keys,
		file:       f,
		title:      parsed(f, keys.Title, asText),
		id:         parsed(f, keys.ID, parseID),
		url:        parsed(f, keys.URL, asText),
		targets:    parsedList(f, keys.For, splitList, asText),
		limits:     limitRules{all: limitsOf(keys.Time, keys.Memory)},
		compare:    parsed(f, keys.Compare, parseCompare),
		scoring:    parsed(f, keys.Scoring, ParseScoring),
		protocol:   parsed(f, keys.Protocol, parseProtocol),
		processes:  parsed(f, keys.Processes, parseProcesses),
		library:    parsed(f, keys.Library, parseFolder),
		skip:       parsed(f, keys.Skip, parseBool),
		inputFile:  parsed(f, keys.Files.Input, parseFileName),
		outputFile: parsed(f, keys.Files.Output, parseFileName),
	}
	c.expect = parseExpectations(f, keys.Expect, "groups")
	c.limits.all.Output = parsed(f, keys.Output, ParseMemory)
	if c.inputFile != "" && c.inputFile == c.outputFile {
		f.fail(keys.Files.Output, "the input has the same name")
	}

	lines := map[string]int{}
	for key, group := range keys.Groups.inOrder() {
		rule := groupRule{hasPoints: group.Points.isSet(), where: f.at(key)}
		rule.Name, rule.Points = parsed(f, key, parseGroupName), parsed(f, group.Points, parsePoints)
		rule.Needs = parsedList(f, group.Needs, splitList, parseGroupName)
		if line, twice := lines[rule.Name]; twice {
			f.fail(key, "already given on line %d", line)
		}
		lines[rule.Name] = key.line
		c.groups = append(c.groups, rule)
		c.limits.byGroup = addLimits(c.limits.byGroup, rule.Name, limitsOf(group.Time, group.Memory))
	}
	for key, test := range keys.Tests.inOrder() {
		c.limits.byTest = addLimits(c.limits.byTest, parsed(f, key, parseTestName), limitsOf(test.Time, test.Memory))
	}
	for key, args := range keys.Generate.inOrder() {
		c.generate = append(c.generate, generateRule{parsed(f, key, parseTestName), f.words(args), f.at(key)})
	}
	return c, f.err
}

func parseTestName(s string) (string, error) {
	if s == "" {
		return "", errors.New("a test needs a name")
	}
	return s, nil
}

func parseFileName(s string) (string, error) {
	if !filepath.IsLocal(s) || s == "." || strings.ContainsAny(s, `/\`) || strings.ContainsFunc(s, unicode.IsControl) {
		return "", fmt.Errorf("%q is not a file's name, such as input.txt", s)
	}
	return s, nil
}

func parseGroupName(s string) (string, error) {
	n, err := strconv.ParseUint(s, 10, 32)
	if err != nil {
		return "", fmt.Errorf("%q is not a group: groups are the numbers that tests' names begin with", s)
	}
	return strconv.FormatUint(n, 10), nil
}

// parseID checks a name that becomes a file's and a part of a URL.
func parseID(s string) (string, error) {
	const maxLength = 100
	isForeign := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_.-", r)
	}
	if s == "" || len(s) > maxLength || s[0] == '.' || s[0] == '-' || strings.ContainsFunc(s, isForeign) {
		return "", fmt.Errorf("%q is not a short name: use letters, digits, - and _", s)
	}
	return s, nil
}

func parseFolder(s string) (string, error) {
	if s = filepath.FromSlash(strings.ReplaceAll(s, `\`, "/")); !filepath.IsLocal(s) {
		return "", fmt.Errorf("%q is not inside the problem's folder", s)
	}
	return s, nil
}

func parseCompare(s string) (*compare.Mode, error) {
	mode, err := compare.ParseMode(s)
	return &mode, err
}

func parseProtocol(s string) (Protocol, error) {
	return oneOf(s, SinolProtocol, TestlibProtocol, KattisProtocol)
}

func parseProcesses(s string) (int, error) {
	n, err := strconv.Atoi(s)
	if err != nil || n < 1 || n > maxProcesses {
		return 0, fmt.Errorf("%q is not a whole number from 1 to %d", s, maxProcesses)
	}
	return n, nil
}
