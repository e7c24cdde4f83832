package problem

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
)

// An aggregation is how a Kattis group combines the scores of its members.
type aggregation string

const (
	passFail  aggregation = "pass-fail"
	bySum     aggregation = "sum"
	byMin     aggregation = "min"
	byAverage aggregation = "avg"
	byMax     aggregation = "max"
)

// A kattisNode is a group in Kattis's tree of them.
type kattisNode struct {
	*kattisGroup
	dir      string
	tests    []*Test
	children []*kattisNode
}

// A kattisPart is a piece of that tree that one [Group] can stand for.
type kattisPart struct {
	dir      string
	points   float64
	additive bool
	tests    []*Test
}

// score flattens the tree of secret tests into groups whose scores add up.
func (k *kattisGroups) score() {
	year := k.problem.kattis.year
	var parts []kattisPart
	if k.sawRecentKey || year >= finalYear || year >= draftYear && !k.sawLegacyKey {
		secret := k.tree(year >= finalYear || k.sawRecentFile)
		parts = k.recentParts(secret, secret.maxScoreOr(fullScore), secret.unbounded)
	} else {
		parts = k.legacyParts(k.tree(false))
	}

	s := k.suite
	s.makeOneGroup(isSecret)
	s.Groups = s.Groups[:len(s.Groups)-1] // only that of the samples stays
	for _, part := range parts {
		for _, t := range part.tests {
			t.Group = kattisGroupName(part.dir)
		}
		s.Groups = append(s.Groups, Group{Name: kattisGroupName(part.dir), Points: part.points, Additive: part.additive})
	}
	k.setNeeds(parts)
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
			if nodes[dir] = parent; !needsSettings || k.byDir[dir].file != "" {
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

// recentParts hands a group's points down to the members that state none.
func (k *kattisGroups) recentParts(n *kattisNode, points float64, unbounded bool) (parts []kattisPart) {
	mode := cmp.Or(n.aggregation, passFail)
	if n.dir == kattisSecret {
		mode = cmp.Or(n.aggregation, bySum)
	}
	share := points
	if mode == bySum {
		sharers := len(n.tests)
		for _, child := range n.children {
			if share -= child.maxScore; !child.hasMaxScore {
				sharers++
			}
		}
		share = max(0, share) / float64(max(1, sharers))
	}
	if len(n.tests) > 0 {
		own := kattisPart{n.dir, share, mode == bySum, n.tests}
		if own.additive {
			own.points *= float64(len(n.tests))
		}
		if parts = append(parts, own); unbounded {
			k.warnUnbounded()
		}
	}
	for _, child := range n.children {
		parts = append(parts, k.recentParts(child, child.maxScoreOr(share), child.unbounded || unbounded && !child.hasMaxScore)...)
	}
	switch mode {
	case byMin:
		return k.worstOf(n, parts)
	case passFail:
		return []kattisPart{merge(n, parts, points)}
	}
	return parts
}

// legacyParts builds a group's points up from those of its tests.
func (k *kattisGroups) legacyParts(n *kattisNode) (parts []kattisPart) {
	if len(n.tests) > 0 {
		own := kattisPart{n.dir, n.acceptScore, n.grader != byMin, n.tests}
		if own.additive {
			own.points *= float64(len(n.tests))
		}
		parts = append(parts, own)
	}
	for _, child := range n.children {
		parts = append(parts, k.legacyParts(child)...)
	}
	switch n.grader {
	case byMin:
		parts = k.worstOf(n, parts)
	case byMax:
		k.warnInexact(n)
		fallthrough
	case byAverage:
		for i := range parts {
			parts[i].points /= float64(len(n.tests) + len(n.children))
		}
	}
	if len(n.children) == 0 {
		parts[0].points = n.maxScoreOr(parts[0].points)
		if k.problem.kattis.validatorScores && !n.hasMaxScore && n.acceptScore == 1 {
			k.warnUnbounded()
		}
	}
	return parts
}

// worstOf makes one part of a group that earns the least of its members' scores.
func (k *kattisGroups) worstOf(n *kattisNode, parts []kattisPart) []kattisPart {
	// A sub-group that adds up may have become several parts.
	members := map[string]float64{}
	for _, part := range parts {
		member, _, _ := strings.Cut(strings.TrimPrefix(part.dir, n.dir+"/"), "/")
		_, isSecond := members[member]
		if members[member] += part.points; isSecond || part.additive && len(part.tests) > 1 {
			k.warnInexact(n)
		}
	}
	return []kattisPart{merge(n, parts, slices.Min(slices.Collect(maps.Values(members))))}
}

func merge(n *kattisNode, parts []kattisPart, points float64) kattisPart {
	merged := kattisPart{dir: n.dir, points: points}
	for _, part := range parts {
		merged.tests = append(merged.tests, part.tests...)
	}
	return merged
}

func (k *kattisGroups) warnInexact(n *kattisNode) {
	k.suite.warn(fmt.Sprintf("%s: oigo cannot combine the scores of data/%s as Kattis does, so a partial score may differ", k.problem.Path, n.dir))
}

func (k *kattisGroups) warnUnbounded() {
	k.suite.warn(k.problem.Path + ": some scores have no maximum; oigo assumes one, and counts the validator's points up to it")
}

// setNeeds applies require_pass. A group whose needs fail is not run on
// Kattis, and so fails those that need it in turn.
func (k *kattisGroups) setNeeds(parts []kattisPart) {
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
						s.warn(fmt.Sprintf("%s: require_pass names %q, which is no folder of tests under data/, so it is ignored", k.byDir[dir].file, needed))
					}
					groups[i].Needs = append(groups[i].Needs, names...)
					queue = append(queue, path.Clean(needed))
				}
			}
		}
		slices.SortFunc(groups[i].Needs, naturalCompare)
		groups[i].Needs = slices.DeleteFunc(slices.Compact(groups[i].Needs), func(name string) bool { return name == groups[i].Name })
	}
}
