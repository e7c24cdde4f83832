package problem

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// TestPrefix returns what the files of a sinol package's tests begin with, or "".
func (p *Problem) TestPrefix() string {
	if p.Format != Sinol {
		return ""
	}
	return p.sinol.id
}

// rename drops the task's id from a test's name: abc1a.in is test 1a.
func (c *sinolConfig) rename(f *testFile) {
	dir, name := path.Split(f.name)
	if n := len(c.id); len(name) > n && strings.EqualFold(name[:n], c.id) && leadingDigits(name[n:]) != "" {
		f.name = dir + name[n:]
		f.looseKey = strings.ToLower(dir) + strings.Join(wordsOf(name[n:]), " ")
	}
	// SIO takes only .in files, so a package may well keep notes among them.
	if _, role := splitExtension(filepath.Base(f.path)); role == noRole && !strings.ContainsAny(name, digits) {
		f.mustPair = false
	}
}

// withIngenFiles adds the inputs that ingen wrote, which as on SIO replace packed ones of the same name.
func (p *Problem) withIngenFiles(files []testFile, generated string, s *Suite) ([]testFile, error) {
	made, err := readFolder(generated)
	if err != nil {
		return nil, err
	}
	var inputs []testFile
	var misnamed []string
	replaced := map[string]bool{}
	in := location{}.enter("in")
	for _, file := range made.files {
		name, role := splitExtension(file)
		if role != inputRole {
			continue
		}
		f := in.classify(file)
		if p.sinol.rename(&f); f.name == name || f.role == noRole {
			misnamed = append(misnamed, file)
			continue
		}
		f.path, replaced[f.name] = filepath.Join(generated, file), true
		inputs = append(inputs, f)
	}
	if len(misnamed) > 0 {
		s.warn(fmt.Sprintf("%s: ingen wrote %s, which SIO does not run, since a test's name must be %s and a number%s",
			p.Path, misnamed[0], p.sinol.id, andOthers(len(misnamed)-1)))
	}
	files = slices.DeleteFunc(files, func(f testFile) bool {
		return f.role == inputRole && replaced[f.name] && strings.HasPrefix(f.exactKey, in.exactKey)
	})
	return append(files, inputs...), nil
}

var (
	oiName = lazyPattern(`^(\pL+)\d+([a-z][a-z\d]*)?$`)
	// These begin many a test's name, and no task's.
	commonPrefixes = strings.Fields("t tc test tests case testcase sample example stress in input data")
)

// taskOf returns the id in a name such as pla1a, or "". It is certain if letters follow the number.
func taskOf(test string) (id string, certain bool) {
	m := oiName().FindStringSubmatch(strings.ToLower(path.Base(test)))
	if m == nil || slices.Contains(commonPrefixes, m[1]) {
		return "", false
	}
	return m[1], m[2] != ""
}

func isOcen(test string) bool {
	id, _ := taskOf(test)
	return id != "" && strings.Contains(strings.ToLower(path.Base(test))[len(id):], "ocen")
}

func (p *Problem) isCalled(id string) bool {
	return id != "" && (strings.EqualFold(id, p.ID) || strings.EqualFold(id, p.Name))
}

// oiTask returns the task that the tests are named after in OI's way, or "".
// One big1 among other names does not make them so.
func (p *Problem) oiTask(tests []Test) string {
	certain, all := map[string]bool{}, map[string]bool{}
	for _, t := range tests {
		id, isCertain := taskOf(t.Name)
		if p.isCalled(id) {
			return id
		} else if isCertain {
			certain[id] = true
		}
		if id != "" || groupOf(t.Name) != exampleGroup {
			all[id] = true
		}
	}
	for _, ids := range []map[string]bool{certain, all} {
		if len(ids) == 1 {
			return slices.Collect(maps.Keys(ids))[0]
		}
	}
	return ""
}

// onlyOwnTask picks the problem's tests out of a whole contest's, which OI publishes in one folder.
func (p *Problem) onlyOwnTask(files []testFile, s *Suite) []testFile {
	tasks, withExamples, hasOwn := map[string]bool{}, map[string]bool{}, false
	for _, f := range files {
		stem, _ := splitExtension(filepath.Base(f.path))
		id, certain := taskOf(stem)
		if hasOwn = hasOwn || p.isCalled(id); isOcen(stem) || certain && p.testsDir != "" {
			tasks[id] = true
		}
		if isOcen(stem) {
			withExamples[id] = true
		}
	}
	ids := slices.Sorted(maps.Keys(tasks))
	others := slices.DeleteFunc(slices.Clone(ids), p.isCalled)
	if hasOwn && p.testsDir != "" && len(others) > 0 {
		s.warn(fmt.Sprintf("%s also has the tests of other tasks (%s), which are left out", p.testsPath, strings.Join(others, ", ")))
		return slices.DeleteFunc(files, func(f testFile) bool {
			id, _ := taskOf(f.name)
			return tasks[id] && !p.isCalled(id)
		})
	} else if len(ids) > 1 {
		several := fmt.Errorf("%s has the tests of several tasks (%s); judge one with --for sio --test '%s*'", cmp.Or(p.testsPath, p.Path), strings.Join(ids, ", "), ids[0])
		if len(withExamples) > 1 {
			s.notWhole = several
		} else {
			s.warn(several.Error()) // big1a and small1a may well be one task's
		}
	}
	return files
}
