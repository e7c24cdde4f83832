package problem

import (
	"cmp"
	"math"
	"path"
	"slices"
	"strings"
)

// A kattisNode is a group in Kattis's tree of them. Once each test has its
// points and each node its Combine, all versions of the format score alike.
type kattisNode struct {
	*kattisGroup
	dir      string
	tests    []*Test
	children []*kattisNode
	combine  Combine
}

// score turns the tree of secret tests into groups whose scores add up.
func (k *kattisGroups) score() error {
	s := k.suite
	s.makeOneGroup(isSecret)
	s.Groups = s.Groups[:len(s.Groups)-1] // only that of the samples stays

	year := k.problem.kattis.year
	isRecent := k.sawRecentKey || year >= finalYear || year >= draftYear && !k.sawLegacyKey
	secret := k.tree(isRecent && (year >= finalYear || k.sawRecentFile))
	if isRecent {
		secret.aggregation = cmp.Or(secret.aggregation, bySum)
		k.handDownPoints(secret, secret.maxScoreOr(fullScore), secret.unbounded)
	} else {
		k.setAcceptScores(secret)
		s.kattisFolders = k.byDir
	}

	worth := make(map[string]float64, len(s.Tests))
	for _, t := range s.Tests {
		worth[t.Name] = t.Points
	}
	parts := secret.summands()
	for _, part := range parts {
		name := kattisGroupName(part.dir)
		rule := part.rule(name)
		s.Groups = append(s.Groups, Group{Name: name, Points: math.Round(rule.Score(worth)*1e6) / 1e6, Rule: rule})
	}
	return k.setNeeds(parts)
}

func kattisGroupName(dir string) string {
	if name := strings.TrimPrefix(dir, kattisSecret+"/"); name != exampleGroup && name != kattisSecret {
		return name
	}
	return dir
}

// tree returns the node of data/secret. Since 2025 a folder is a group only if it has settings.
func (k *kattisGroups) tree(needsSettings bool) *kattisNode {
	nodes := map[string]*kattisNode{kattisSecret: {kattisGroup: k.byDir[kattisSecret], dir: kattisSecret}}
	var nodeOf func(dir string) *kattisNode
	nodeOf = func(dir string) *kattisNode {
		if nodes[dir] == nil {
			parent := nodeOf(path.Dir(dir))
			if nodes[dir] = parent; !needsSettings || k.byDir[dir].hasFile {
				nodes[dir] = &kattisNode{kattisGroup: k.byDir[dir], dir: dir}
				parent.children = append(parent.children, nodes[dir])
			}
		}
		return nodes[dir]
	}
	for i, t := range k.suite.Tests {
		if isSecret(t) {
			n := nodeOf(path.Dir(t.Name))
			n.tests = append(n.tests, &k.suite.Tests[i])
		}
	}
	return nodes[kattisSecret]
}

func (g *kattisGroup) maxScoreOr(fallback float64) float64 {
	if g.hasMaxScore {
		return g.maxScore
	}
	return fallback
}

// handDownPoints shares a group's points among the members that state none, as since 2023.
func (k *kattisGroups) handDownPoints(n *kattisNode, points float64, unbounded bool) {
	mode, share := cmp.Or(n.aggregation, passFail), points
	if n.combine = Worst; mode == bySum {
		sharers := len(n.tests)
		for _, child := range n.children {
			if share -= child.maxScore; !child.hasMaxScore {
				sharers++
			}
		}
		n.combine, share = Sum, max(0, share)/float64(max(1, sharers))
	}
	if mode == passFail {
		n.tests, n.children = n.allTests(), nil
	}
	for _, t := range n.tests {
		if t.Points = share; unbounded {
			k.warnUnbounded()
		}
	}
	for _, child := range n.children {
		k.handDownPoints(child, child.maxScoreOr(share), child.unbounded || unbounded && !child.hasMaxScore)
	}
}

func (n *kattisNode) allTests() []*Test {
	tests := n.tests
	for _, child := range n.children {
		tests = append(tests, child.allTests()...)
	}
	return tests
}

// setAcceptScores gives each test its own points, as the legacy format does.
func (k *kattisGroups) setAcceptScores(n *kattisNode) {
	points := n.acceptScore
	if len(n.children) == 0 && n.hasMaxScore {
		if points = n.maxScore; n.grader == bySum {
			points /= float64(len(n.tests))
		}
	} else if len(n.children) == 0 && k.problem.kattis.validatorScores && points == 1 {
		k.warnUnbounded()
	}
	n.combine = Combine(n.grader)
	for _, t := range n.tests {
		t.Points = points
	}
	for _, child := range n.children {
		k.setAcceptScores(child)
	}
}

// summands splits a sum into its terms, each of which is shown as a group.
func (n *kattisNode) summands() (parts []*kattisNode) {
	if n.combine != Sum {
		return []*kattisNode{n}
	}
	if len(n.tests) > 0 {
		parts = append(parts, &kattisNode{dir: n.dir, tests: n.tests, combine: Sum})
	}
	for _, child := range n.children {
		parts = append(parts, child.summands()...)
	}
	return parts
}

// rule puts the tests in and below n in a group, and returns how they are scored.
func (n *kattisNode) rule(group string) Rule {
	rule := Rule{Combine: n.combine}
	for _, t := range n.tests {
		t.Group, rule.Tests = group, append(rule.Tests, t.Name)
	}
	for _, child := range n.children {
		rule.Parts = append(rule.Parts, child.rule(group))
	}
	return rule
}

func (k *kattisGroups) warnUnbounded() {
	k.suite.warn(k.problem.Path + ": some scores have no maximum; oigo assumes one, and counts the validator's points up to it")
}

// setNeeds applies require_pass. A group whose needs fail is not run on
// Kattis, and so fails those that need it in turn.
func (k *kattisGroups) setNeeds(parts []*kattisNode) error {
	s := k.suite
	groupsAt := map[string][]string{kattisSamples: nil}
	for _, t := range s.Tests {
		for dir := path.Dir(t.Name); dir != "."; dir = path.Dir(dir) {
			if !slices.Contains(groupsAt[dir], t.Group) {
				groupsAt[dir] = append(groupsAt[dir], t.Group)
			}
		}
	}
	groups := s.Groups[len(s.Groups)-len(parts):]
	for i, part := range parts {
		seen := map[string]bool{}
		for queue := []string{part.dir}; len(queue) > 0; queue = queue[1:] {
			for dir := queue[0]; dir != "." && k.byDir[dir] != nil && !seen[dir]; dir = path.Dir(dir) {
				seen[dir] = true
				for _, needed := range k.byDir[dir].needs {
					names, known := groupsAt[path.Clean(needed)]
					if !known {
						return k.byDir[dir].needsAt.errorf("%q is no folder of tests under data/", needed)
					}
					groups[i].Needs = append(groups[i].Needs, names...)
					queue = append(queue, path.Clean(needed))
				}
			}
		}
		slices.SortFunc(groups[i].Needs, naturalCompare)
		groups[i].Needs = slices.DeleteFunc(slices.Compact(groups[i].Needs), func(name string) bool { return name == groups[i].Name })
	}
	return nil
}
