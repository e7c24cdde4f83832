package problem

import (
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
)

func settingSlowTo40() sectionEdit {
	return sectionEdit{key: "expect", set: []*yaml.Node{textNode("slow"), numberNode(40)}, drop: []string{"gone"}}
}

func TestAnEditLeavesTheRestAsItWas(t *testing.T) {
	for saved, want := range map[string]string{
		"":                                      "expect:\n  slow: 40\n",
		"time:   1s # why":                      "time:   1s # why\nexpect:\n  slow: 40\n",
		"# only\n":                              "# only\nexpect:\n  slow: 40\n",
		"time: 1s\r\n":                          "time: 1s\r\nexpect:\r\n  slow: 40\r\n",
		"expect: # none yet\nid: a":             "expect: # none yet\n  slow: 40\nid: a\n",
		"expect: {slow: 1, gone: 2, main: 3}\n": "expect: {slow: 40, main: 3}\n",
		"# A\nexpect:\n  # B\n  slow: 10 # C\n\n# D\ntime:   1s\n":    "# A\nexpect:\n  # B\n  slow: 40 # C\n\n# D\ntime:   1s\n",
		"expect:\n  slow:\n    # A\n    groups:\n      1: WA # B\n":   "expect:\n  # A\n  # B\n  slow: 40\n",
		"expect:\n  slow: &same {points: 1}\n  other: *same\nid: a\n": "expect:\n  slow: 40\n  other: {points: 1}\nid: a\n",

		"---\nid: a\n...\n":                    "---\nid: a\nexpect:\n  slow: 40\n...\n",
		"expect:\n  slow: 1\n\n... # A\n# B\n": "expect:\n  slow: 40\n\n... # A\n# B\n",
		"id: a\n---\n":                         "id: a\nexpect:\n  slow: 40\n---\n",
		"{id: a}\n...\n":                       "{id: a, expect: {slow: 40}}\n...\n",
		"---\n...\n":                           "---\nexpect:\n  slow: 40\n...\n",

		"expect:\n\n  a: 1\n\n\n  # A\n\n  slow: 2\n\n  b: 3\n": "expect:\n\n  a: 1\n\n\n  # A\n\n  slow: 40\n\n  b: 3\n",
		"expect:\n  a: 1\n\n  gone: 2\n  slow: 3\n":             "expect:\n  a: 1\n\n  slow: 40\n",
		"expect:\n  a:\n    points: 1\n  b:\n\n    points: 1\n": "expect:\n  a:\n    points: 1\n  b:\n\n    points: 1\n  slow: 40\n",
	} {
		if got, err := settingSlowTo40().apply([]byte(saved)); err != nil || string(got) != want {
			t.Errorf("%q becomes %q (%v), want %q", saved, got, err, want)
		}
	}
}

func FuzzAnEditLosesNoSetting(f *testing.F) {
	for _, seed := range []string{"time: 1s\nexpect:\n  slow: {points: 1, groups: {2: WA}} # x\nid: a\n", "{id: a, expect: {gone: 1}}", "---\ntitle: |\n  # x\n...\n", "  id: a\n", "{&0}"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, saved string) {
		read := func(text string) (settings [3]string, slow *Expectation, err error) {
			keys, file, err := decodeYAML[configKeys](configName, []byte(text), onlyKnownKeys)
			if err != nil {
				return settings, nil, err
			}
			c, err := parseConfig(keys, file)
			if err != nil {
				return settings, nil, err
			}
			return [3]string{c.id, strings.TrimSpace(c.title), c.limits.all.Time.String()}, c.expect["slow"], nil
		}
		before, _, err := read(saved)
		if err != nil {
			return
		}
		edited, err := settingSlowTo40().apply([]byte(saved))
		if err != nil {
			return
		}
		if after, slow, err := read(string(edited)); err != nil || after != before || slow == nil || *slow.Points != 40 {
			t.Errorf("%q becomes %q: %v", saved, edited, err)
		}
	})
}
