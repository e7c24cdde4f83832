package problem

import (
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

// A config is a problem.yml or an oigo.yml. Keys that it lacks are zero.
type config struct {
	title, id, url string
	targets        []string
	limits         limitRules
	compare        *compare.Mode
	scoring        Scoring
	protocol       Protocol
	processes      int
	library        string
	groups         []groupRule
	generate       []generateRule
	// where finds a key again, for faults that only show beside the tests.
	where map[string]value
}

type groupRule struct {
	Group
	hasPoints bool
	where     value
}

type generateRule struct {
	name  string
	args  []string
	where value
}

func parseConfig(root value) (*config, error) {
	c := &config{where: map[string]value{}}
	keys := fields{
		"title":     scalar(&c.title, asText),
		"id":        scalar(&c.id, parseID),
		"url":       scalar(&c.url, asText),
		"for":       words(&c.targets, splitList),
		"time":      scalar(&c.limits.all.Time, ParseTime),
		"memory":    scalar(&c.limits.all.Memory, ParseMemory),
		"output":    scalar(&c.limits.all.Output, ParseMemory),
		"compare":   scalar(&c.compare, parseCompare),
		"scoring":   scalar(&c.scoring, ParseScoring),
		"protocol":  scalar(&c.protocol, parseProtocol),
		"processes": scalar(&c.processes, parseProcesses),
		"library":   scalar(&c.library, parseFolder),
		"groups":    func(v value) error { return v.each(c.readGroup) },
		"tests":     func(v value) error { return v.each(c.readTest) },
		"generate":  func(v value) error { return v.each(c.readGenerated) },
	}
	if err := root.readAll(keys); err != nil {
		return nil, err
	}
	return c, root.each(func(key string, v value) error {
		c.where[key] = v
		return nil
	})
}

func (c *config) readGroup(key string, v value) error {
	name, err := parseGroupName(key)
	if err != nil {
		return v.errorf("%w", err)
	}
	for _, earlier := range c.groups {
		if earlier.Name == name {
			return v.errorf("already given on line %d", earlier.where.line)
		}
	}
	rule := groupRule{Group: Group{Name: name}, where: v}
	var limits Limits
	err = v.readAll(fields{
		"points": func(v value) error {
			rule.hasPoints = true
			return scalar(&rule.Points, number(0, maxPoints))(v)
		},
		"needs":  groupNames(&rule.Needs),
		"time":   scalar(&limits.Time, ParseTime),
		"memory": scalar(&limits.Memory, ParseMemory),
	})
	c.groups = append(c.groups, rule)
	c.limits.byGroup = addLimits(c.limits.byGroup, name, limits)
	return err
}

func (c *config) readTest(name string, v value) error {
	var limits Limits
	err := v.readAll(fields{
		"time":   scalar(&limits.Time, ParseTime),
		"memory": scalar(&limits.Memory, ParseMemory),
	})
	c.limits.byTest = addLimits(c.limits.byTest, name, limits)
	return err
}

func (c *config) readGenerated(name string, v value) error {
	if name == "" {
		return v.errorf("a test needs a name")
	}
	rule := generateRule{name: name, where: v}
	err := words(&rule.args, strings.Fields)(v)
	c.generate = append(c.generate, rule)
	return err
}

func groupNames(dst *[]string) func(value) error {
	return func(v value) (err error) {
		if err := words(dst, splitList)(v); err != nil {
			return err
		}
		for i, name := range *dst {
			if (*dst)[i], err = parseGroupName(name); err != nil {
				return v.errorf("%w", err)
			}
		}
		return nil
	}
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
