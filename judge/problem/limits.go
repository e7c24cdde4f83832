package problem

import (
	"cmp"
	"time"
)

var defaultLimits = map[Format]Limits{
	Native: {Time: 2 * time.Second, Memory: 256 << 20, Output: 50 << 20},
	Sinol:  {Time: 10 * time.Second, Memory: 66000 << 10, Output: 50 << 20},
	Kattis: {Time: 2 * time.Second, Memory: 2048 << 20, Output: 8 << 20},
}

// Or fills the limits that l leaves at zero from fallback.
func (l Limits) Or(fallback Limits) Limits {
	return Limits{cmp.Or(l.Time, fallback.Time), cmp.Or(l.Memory, fallback.Memory), cmp.Or(l.Output, fallback.Output)}
}

// limitRules are the limits that one source states.
type limitRules struct {
	all             Limits
	byGroup, byTest map[string]Limits
}

func (r limitRules) of(test, group string) Limits {
	return r.byTest[test].Or(r.byGroup[group]).Or(r.all)
}

func addLimits(rules map[string]Limits, name string, limits Limits) map[string]Limits {
	if rules == nil {
		rules = map[string]Limits{}
	}
	rules[name] = limits.Or(rules[name])
	return rules
}

// statedLimits returns the limits that something states for a test, and zero for others.
func (p *Problem) statedLimits(lang, test, group string) Limits {
	limits := p.config.limits.of(test, group)
	switch p.Format {
	case Sinol:
		limits = limits.Or(p.sinol.limitsOf(lang, test, group))
	case Kattis:
		limits = limits.Or(p.kattis.limits)
	case Native:
		limits = limits.Or(p.other.limits)
	}
	return limits.Or(p.workspace.limits.of(test, group))
}

// Limits returns the limits of a test that has none of its own or of its
// group's. The language is "go" or "cpp"; sinol packages may tell them apart.
func (p *Problem) Limits(lang string) Limits {
	return p.statedLimits(lang, "", "").Or(defaultLimits[p.Format])
}

// MemoryLimit returns the tightest memory limit that the problem gives any test.
// It is 0 for a mere folder of code, which has no tests and states no limit.
func (p *Problem) MemoryLimit(lang string) int64 {
	sources := []limitRules{p.config.limits, p.workspace.limits}
	if p.Format == Sinol {
		sources = append(sources, p.sinol.limits, p.sinol.overrides[lang])
	}
	tightest := p.statedLimits(lang, "", "").Memory
	consider := func(limits Limits) {
		if limits.Memory != 0 && (tightest == 0 || limits.Memory < tightest) {
			tightest = limits.Memory
		}
	}
	for _, rules := range sources {
		for group := range rules.byGroup {
			consider(p.statedLimits(lang, "", group))
		}
		for test := range rules.byTest {
			consider(p.statedLimits(lang, test, groupOf(test)))
		}
	}
	if tightest != 0 {
		return tightest
	}
	if top, _ := readFolder(p.Dir); p.testsDir == "" && !top.isProblem() {
		return 0
	}
	return defaultLimits[p.Format].Memory
}
