package problem

import (
	"bytes"
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/encoding/charmap"
)

// A sinolConfig is what a sinol package says of limits and scores.
type sinolConfig struct {
	id           string
	limits       limitRules
	overrides    map[string]limitRules // by language
	scores       []groupRule
	dependencies []groupRule
}

func (f folder) hasSinolParts() bool {
	// Git and some archivers drop the empty in/ and out/ of a package that generates its tests.
	prog, _ := f.sub("prog")
	hasIngen := slices.ContainsFunc(prog.files, func(name string) bool { return strings.Contains(name, "ingen.") })
	return hasIngen || f.dir("prog") != "" && (f.file("config.yml") != "" || f.dir("in") != "" || f.dir("out") != "") ||
		f.dir("in") != "" && f.file("config.yml") != ""
}

// isSinol tells a sinol package from a user's own in/ and out/ folders. With
// nothing else to go by, a package's tests are named after its folder.
func (p *Problem) isSinol(top folder) bool {
	if config, _ := readSmall(top.file("config.yml"), maxConfigSize); top.hasSinolParts() || bytes.Contains(config, []byte("sinol_task_id")) {
		return true
	}
	id := inputPrefix(top)
	if id == "" {
		return false
	}
	doc, _ := top.sub("doc")
	hasStatement := slices.ContainsFunc(doc.files, func(name string) bool { return strings.HasPrefix(name, id+"zad") })
	isExamples := func() bool {
		in, _ := top.sub("in")
		return slices.ContainsFunc(in.files, func(name string) bool { return strings.Contains(name[min(len(id), len(name)):], "ocen") })
	}
	wasImported := id == p.config.id && slices.Equal(p.config.targets, []string{"sio"})
	return p.Archive || hasStatement || wasImported || strings.EqualFold(strings.TrimSuffix(p.Name, "ocen"), id) || isExamples()
}

// inputPrefix returns the letters that all inputs in in/ have before their number.
func inputPrefix(top folder) string {
	in, _ := top.sub("in")
	prefix := ""
	for _, file := range in.files {
		if name, role := splitTestFile(file, otherFile); role == inputFile {
			letters := name[:max(0, strings.IndexAny(name, digits))]
			if letters == "" || prefix != "" && !strings.EqualFold(prefix, letters) {
				return ""
			}
			prefix = cmp.Or(prefix, letters)
		}
	}
	return prefix
}

var sinolProgramName = lazyPattern(`^(\w+)(?:ingen|inwer|chk|soc)\.`)

// sinolID finds the task's short name even if its folder was renamed.
func (p *Problem) sinolID(top, prog folder) string {
	prefix := inputPrefix(top)
	var ids []string
	for _, name := range prog.files {
		if m := sinolProgramName().FindStringSubmatch(name); m != nil {
			ids = append(ids, m[1])
		}
	}
	// A leftover such as abc_oldchk.cpp must not name the task, and so hide its programs.
	switch {
	case slices.Contains(ids, p.Name):
		return p.Name
	case len(ids) == 0:
	case slices.Contains(ids, prefix) || len(prog.withStem(prefix)) > 0:
		return prefix
	default:
		return slices.MinFunc(ids, func(a, b string) int { return len(a) - len(b) })
	}
	// An id may itself end in digits, which only the folder's name can tell.
	in, _ := top.sub("in")
	if prefix == "" || len(in.files) > 0 && !slices.ContainsFunc(in.files, func(file string) bool {
		rest, ok := strings.CutPrefix(file, p.Name)
		return !ok || leadingDigits(rest) == ""
	}) {
		return p.Name
	}
	return prefix
}

func (p *Problem) readSinol(top folder) error {
	prog, err := top.sub("prog")
	if err != nil {
		return err
	}
	p.sinol = &sinolConfig{id: p.sinolID(top, prog), overrides: map[string]limitRules{}}
	p.For, p.Protocol, p.Processes = []string{"sio"}, SinolProtocol, 1
	if path := top.file("config.yml"); path != "" {
		root, err := p.readYAML(path)
		if err != nil {
			return err
		}
		if err := p.readSinolConfig(root, prog); err != nil {
			return err
		}
	}
	p.ID, _ = parseID(p.sinol.id)
	p.readSinolStatement(top)

	p.Checker = p.sinolProgram(prog, "chk")
	p.Interactor = p.sinolProgram(prog, "soc")
	p.Ingen = p.sinolProgram(prog, "ingen")
	if p.Model = p.sinolProgram(prog, ""); p.Model != nil && p.Library != nil {
		inLibrary := func(file string) bool {
			return slices.ContainsFunc(p.Library.Files, func(other string) bool { return filepath.Base(other) == filepath.Base(file) })
		}
		p.Model.Files = append(slices.DeleteFunc(p.Model.Files, inLibrary), p.Library.Files...)
		p.Model.Args = p.Library.Args
	}
	return nil
}

func (p *Problem) readSinolConfig(root value, prog folder) error {
	c := p.sinol
	keys := sinolLimitFields(&c.limits)
	unusedForCPP := func(v value) error { return v.readKnown(fields{"cpp": unusedUnless(p.warn)}) }
	maps.Copy(keys, fields{
		"title":         scalar(&p.Title, asText),
		"sinol_task_id": scalar(&c.id, parseID),
		"num_processes": scalar(&p.Processes, parseProcesses),
		"sinol_contest_type": scalar(&p.Scoring, func(contest string) (Scoring, error) {
			if strings.EqualFold(contest, "oi") {
				return OIScoring, nil
			}
			return "", nil
		}),
		"override_limits": func(v value) error {
			return v.each(func(lang string, v value) error {
				var rules limitRules
				err := v.readKnown(sinolLimitFields(&rules))
				c.overrides[lang] = rules
				return err
			})
		},
		"scores": groupRules(&c.scores, func(rule *groupRule) func(value) error {
			rule.hasPoints = true
			return scalar(&rule.Points, number(0, maxPoints))
		}),
		"subtask_dependencies":    groupRules(&c.dependencies, func(rule *groupRule) func(value) error { return groupNames(&rule.Needs) }),
		"extra_compilation_files": func(v value) error { return p.readSinolLibraryFiles(v, prog) },
		"extra_compilation_args":  func(v value) error { return v.readKnown(fields{"cpp": p.readSinolCompilerArgs}) },
		"extra_execution_files":   unusedForCPP,
		"extra_execution_args":    unusedForCPP,
		"fake_time":               unusedUnless(p.warn, "off", "false"),
	})
	return root.readKnown(keys)
}

func groupRules(rules *[]groupRule, reader func(*groupRule) func(value) error) func(value) error {
	return func(v value) error {
		return v.each(func(key string, v value) (err error) {
			rule := groupRule{where: v}
			if rule.Name, err = parseGroupName(key); err != nil {
				return v.errorf("%w", err)
			}
			err = reader(&rule)(v)
			*rules = append(*rules, rule)
			return err
		})
	}
}

func sinolLimitFields(rules *limitRules) fields {
	readTime := func(l *Limits) func(value) error {
		return scalar(&l.Time, inUnits(time.Millisecond, minTime, maxTime))
	}
	readMemory := func(l *Limits) func(value) error {
		return scalar(&l.Memory, inUnits[int64](1<<10, minMemory, maxMemory))
	}
	byName := func(reader func(*Limits) func(value) error) func(value) error {
		return func(v value) error {
			return v.each(func(name string, v value) error {
				var limits Limits
				err := reader(&limits)(v)
				// A bare number names a group, and a test of that name is in it.
				if group, notGroup := parseGroupName(name); notGroup == nil {
					rules.byGroup = addLimits(rules.byGroup, group, limits)
				} else {
					rules.byTest = addLimits(rules.byTest, name, limits)
				}
				return err
			})
		}
	}
	return fields{
		"time_limit":    readTime(&rules.all),
		"memory_limit":  readMemory(&rules.all),
		"time_limits":   byName(readTime),
		"memory_limits": byName(readMemory),
	}
}

// groupRules merges the package's scores and dependencies for the groups that
// have tests, and then what problem.yml changes.
func (c *sinolConfig) groupRules(groups []string, changes []groupRule) []groupRule {
	rules := slices.Clone(c.scores)
	if len(rules) == 0 {
		for _, name := range groups {
			rules = append(rules, groupRule{Group: Group{Name: name}})
		}
	}
	for _, change := range slices.Concat(c.dependencies, changes) {
		i := slices.IndexFunc(rules, func(r groupRule) bool { return r.Name == change.Name })
		if i < 0 {
			rules = append(rules, change)
			continue
		}
		if change.hasPoints {
			rules[i].Points, rules[i].hasPoints = change.Points, true
		}
		if change.Needs != nil {
			rules[i].Needs, rules[i].where = change.Needs, change.where
		}
	}
	return rules
}

func (p *Problem) readSinolLibraryFiles(v value, prog folder) error {
	var names []string
	if err := words(&names, strings.Fields)(v); err != nil {
		return err
	}
	for _, name := range names {
		path := filepath.Join(prog.path, name)
		if info, err := os.Stat(path); prog.path == "" || !filepath.IsLocal(name) || err != nil || !info.Mode().IsRegular() {
			return v.errorf("prog/ has no file %q", name)
		}
		p.Library = cmp.Or(p.Library, &Program{})
		p.Library.Files = append(p.Library.Files, path)
	}
	return nil
}

// The compiler is not confined, and options such as -wrapper, -fplugin, -o and
// @file would let a package run or overwrite anything.
var harmlessCompilerArg = lazyPattern(`^(` +
	`\w[\w.+-]*|-[DU]\w+(=.*)?|-O\w*|-std=[\w+]+|-l[\w+]+|-W[\w=+-]+|-w|-g\d?|-s|-static|-pthread|-pedantic|-I\.|` +
	`-m[\w=.-]+|-f(no-)?(exceptions|rtti|permissive|wrapv|trapv|strict-aliasing|unroll-loops|stack-protector[\w-]*|(un)?signed-char)` +
	`)$`)

func (p *Problem) readSinolCompilerArgs(v value) error {
	var args []string
	if err := words(&args, strings.Fields)(v); err != nil {
		return err
	}
	for _, arg := range args {
		if !harmlessCompilerArg().MatchString(arg) {
			return v.errorf("oigo does not pass %q to the compiler, which runs unconfined", arg)
		}
		p.Library = cmp.Or(p.Library, &Program{})
		p.Library.Args = append(p.Library.Args, arg)
	}
	return nil
}

var (
	texMemory = lazyPattern(`(?m)^[^%\n]*\\RAM\{(\d{1,6})\}`)
	texTitle  = lazyPattern(`(?m)^[^%\n]*\\title\{(.+)\}`)
	texLatin2 = lazyPattern(`\\usepackage\[latin2\]\{inputenc\}`)
)

// readSinolStatement takes what config.yml leaves out from the statement, if there is one.
func (p *Problem) readSinolStatement(top folder) {
	doc, _ := top.sub("doc")
	tex, err := readSmall(doc.file(p.sinol.id+"zad.tex"), maxConfigSize)
	if err != nil {
		return
	}
	if texLatin2().Match(tex) {
		tex, _ = charmap.ISO8859_2.NewDecoder().Bytes(tex) // every byte decodes
	}
	if m := texTitle().FindSubmatch(tex); m != nil {
		p.Title = cmp.Or(p.Title, strings.ToValidUTF8(string(m[1]), "?"))
	}
	if m := texMemory().FindSubmatch(tex); m != nil {
		// SIO1 had 66,000 KiB for 64 MB, and OIOIOI keeps the tradition.
		n, _ := strconv.ParseInt(string(m[1]), 10, 64)
		p.sinol.limits.all = p.sinol.limits.all.Or(Limits{Memory: (n + (n+31)/32) * 1000 << 10})
	}
}

// sinolProgram finds prog/<id><role>.*, preferring the languages that oigo can run.
func (p *Problem) sinolProgram(prog folder, role string) *Program {
	for _, extension := range slices.Concat(cppExtensions, []string{".go", ".py", ".sh", ".pas", ".java", ".rs"}) {
		path := prog.file(p.sinol.id + role + extension)
		if path == "" {
			continue
		}
		program := &Program{Path: path}
		if slices.Contains(cppExtensions, strings.ToLower(filepath.Ext(path))) {
			// SIO compiles these amid all of prog/, and some include a solution's source.
			program.Files = slices.DeleteFunc(prog.paths(prog.withExtension(cppFileExtensions...)), func(f string) bool { return f == path })
		}
		return program
	}
	// To fail on a referee in another language is better than to judge without it.
	for _, name := range prog.withStem(p.sinol.id + role) {
		if (role == "chk" || role == "soc") && !slices.Contains(sinolByproducts, strings.ToLower(filepath.Ext(name))) {
			return &Program{Path: prog.file(name)}
		}
	}
	return nil
}

var sinolByproducts = slices.Concat(headerExtensions, []string{".e", ".o", ".exe", ".bak", ".old", ".txt", ".md"})
