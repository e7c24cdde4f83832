package problem

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode"
)

// This file is the one rule for what a test's file is called. A file is an
// input or an answer by the first of these that speaks:
//
//	its extension       1.in, 1.out (oj, sinol), 1.ans (Kattis), 01.a (Polygon), 3.INP, 1.i
//	its folder          in/max.txt, out/max.txt, inputData/1.txt
//	a word in its name  in1.txt, ans1.txt, testI1.txt (cf-tool), input0.txt (CMS), abc.in.1a, I.1
//
// A plain file of which none speaks, such as Polygon's 01, may be an input.

type role int

const (
	noRole role = iota
	inputRole
	answerRole
	// unknownRole is for a file whose extension says nothing, among tests or numbered like one. It is never paired.
	unknownRole
)

func roleOf(word string) role {
	switch strings.ToLower(word) {
	case "in", "inp", "input", "stdin", "wejscie", "wejście", "wejscia", "wejścia":
		return inputRole
	case "out", "outp", "output", "stdout", "ans", "answer", "expected", "wyjscie", "wyjście", "wyjscia", "wyjścia":
		return answerRole
	}
	return noRole
}

// letterRoles hold only in an extension and in a letteredName.
var letterRoles = map[string]role{"i": inputRole, "o": answerRole}

// answerExtensions mean too many things to be an answer's word anywhere else in a name.
var answerExtensions = []string{".a", ".ok", ".sol", ".exp", ".res"}

// splitExtension returns the role that a file's extension gives, and its name without that.
func splitExtension(file string) (string, role) {
	// Windows hides the .txt that Notepad adds.
	if strings.EqualFold(path.Ext(file), ".txt") {
		file = file[:len(file)-len(".txt")]
	}
	extension := strings.ToLower(path.Ext(file))
	stem, word := file[:len(file)-len(path.Ext(file))], strings.TrimPrefix(extension, ".")
	if slices.Contains(answerExtensions, extension) {
		return stem, answerRole
	} else if r := cmp.Or(roleOf(word), letterRoles[word]); r != noRole {
		return stem, r
	} else if extension == ".dat" {
		return stem, noRole
	}
	return file, noRole
}

// wordsOf splits a name into runs of letters and of digits. A capital after a small letter begins a word.
func wordsOf(name string) (words []string) {
	start, last := -1, ' '
	for i, r := range name + " " {
		isPart := unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)
		if start >= 0 && (!isPart || unicode.IsDigit(r) != unicode.IsDigit(last) || unicode.IsUpper(r) && unicode.IsLower(last)) {
			words, start = append(words, strings.ToLower(name[start:i])), -1
		}
		if last = r; isPart && start < 0 {
			start = i
		}
	}
	return words
}

var (
	roleFolder  = lazyPattern(`(?i)^(?:tests?[ _-]?)?(\pL+?)s??[ _-]?(?:data|files?)?$`)
	testsFolder = lazyPattern(`(?i)^(tests?|testy|(test[ _-]?)?cases|test[ _-]data|samples?|examples?|pretests)[ _-]?\d*$`)
	// Something follows a dot that is no extension, as in abc.in.1a and abc.in5.
	numberedEnd = lazyPattern(`(?i)\.(\d[^.]*|(in?|o|out|ans)[ _(-]*\d[^.]*)$`)
	numberedOwn = lazyPattern(`(?i)^((test|case|sample|example)[ _.-]?)?\d`)
	compressed  = lazyPattern(`(?i)\.(gz|xz|bz2|zst)$`)
	// These stand among tests, or end in .in, and are none unless they have a partner.
	projectFile = lazyPattern(`(?i)^((readme|license|makefile|manifest|requirements|cmakelists)(\.|$)|.*\.(h|pc)\.in$)`)
	// Programs, documents, settings, archives and leftovers. Windows notes a download's origin after a colon.
	otherKind = lazyPattern(`(?i)\.(go|[ch](c|pp|xx)?|pyc?|java|class|rs|pas|js|sh|bat|exe|md|tex|pdf|html?|png|jpe?g|gif|svg|` +
		`desc|hint|interaction|ya?ml|json|toml|xml|cfg|ini|zip|tar|tgz|rar|7z|bak|orig|swp|tmp|log|err|prof|identifier)$`)
	// A letter stands for the role: testI1 and testO1 (forks of cf-tool), I.1 and O.1, abc.i1 and abc.o1.
	letteredName = lazyPattern(`(^test[IO]|(?i)^[io][._-]?|\.[io])\d+$`)
	// Compilers use these extensions too.
	compilerOutput = lazyPattern(`\.[io]$`)
)

func folderRole(name string) role {
	for _, spelling := range []string{name, strings.TrimRight(name, "sS")} {
		if r := roleOf(spelling); r != noRole {
			return r
		} else if m := roleFolder().FindStringSubmatch(spelling); m != nil && roleOf(m[1]) != noRole {
			return roleOf(m[1])
		}
	}
	return noRole
}

// holdsTests reports whether a folder's name says that it is for tests.
func holdsTests(name string) bool {
	return testsFolder().MatchString(name) || folderRole(name) != noRole
}

// A location is a folder in which tests are sought.
type location struct {
	folders []string // from where the search began
	// forTests is set in and below a folder that is meant for tests, and role
	// in and below one for inputs or answers.
	forTests bool
	role     role
	// prefix begins its tests' names: the folders that tell tests apart.
	prefix string
	// exactKey is the same for the folders of an input and of its answer.
	exactKey string
}

func (l location) enter(name string) location {
	r := folderRole(name)
	below := location{slices.Concat(l.folders, []string{name}), l.forTests || holdsTests(name), l.role, l.prefix, l.exactKey + name + "/"}
	if r != noRole {
		below.role, below.exactKey = r, l.exactKey+"*/"
	} else if l.forTests || len(l.folders) > 0 || !strings.EqualFold(strings.TrimRight(name, "sS"), "test") {
		below.prefix += name + "/"
	}
	return below
}

// A testFile is a file that may belong to a test.
type testFile struct {
	path string
	role role
	name string // of its test
	// fullName is for when another test has that name.
	fullName string
	// exactKey is the same for an input and an answer that are named in one style,
	// and looseKey for any two that could belong together.
	exactKey, looseKey string
	// mustPair is set if it can be nothing but a test's. An input that is
	// guessed at becomes a test only with an answer, whatever programs could make one.
	mustPair, guessed bool
	// amongTests is set for a file of no certain kind in a folder that is meant for tests.
	amongTests bool
}

// classify reads a file's name. The result has noRole if the file is no test's.
func (l location) classify(file string) testFile {
	file = strings.TrimSpace(file)
	if packed := compressed().ReplaceAllString(file, ""); packed != file {
		f := l.classify(packed)
		f.exactKey, f.looseKey, f.guessed = l.exactKey+file, l.exactKey+file, true
		return f
	}
	stem, byExtension := splitExtension(file)
	isUnknown := byExtension == noRole && strings.Contains(stem, ".") && !strings.EqualFold(path.Ext(file), ".txt") && !numberedEnd().MatchString(stem)
	if isUnknown && (!l.forTests && !numberedOwn().MatchString(file) || otherKind().MatchString(file)) || byExtension == noRole && projectFile().MatchString(file) {
		return testFile{}
	} else if isUnknown {
		stem = strings.TrimSuffix(file, path.Ext(file))
	}
	f := testFile{role: byExtension, name: l.prefix + stem, fullName: path.Join(path.Join(l.folders...), stem), exactKey: l.exactKey + stem}
	var others []string // the words that give no role
	byWord := noRole
	for _, word := range wordsOf(stem) {
		if r := roleOf(word); r != noRole {
			byWord = r
		} else if r := letterRoles[word]; r != noRole && letteredName().MatchString(stem) {
			byWord = r
		} else {
			others = append(others, word)
		}
	}
	f.looseKey = strings.ToLower(l.prefix) + strings.Join(others, " ")
	isNumbered := strings.ContainsAny(stem, digits)

	switch {
	case isUnknown:
		f.role, f.amongTests = unknownRole, l.forTests
	case compilerOutput().MatchString(file) && !l.forTests && !numberedOwn().MatchString(stem):
		// big.i pairs with big.o, but the compiler's main.i not with main.out.
		f.exactKey, f.looseKey = f.exactKey+".io", f.looseKey+".io"
	case byExtension != noRole:
		// The compiler's a.out and a profile's cpu.out are no answers.
		f.mustPair = (l.forTests || byExtension == inputRole || isNumbered) && (isNumbered || !projectFile().MatchString(file))
	case l.role != noRole:
		f.role, f.mustPair = l.role, l.role == inputRole || isNumbered || stem != file
	case byWord != noRole:
		// A lone input.txt beside the solution is for trying things by hand.
		f.role, f.exactKey = byWord, l.exactKey+"*"+strings.Join(others, " ")
		f.mustPair = l.forTests || isNumbered && len(others) <= 3
	case l.forTests || numberedOwn().MatchString(stem):
		f.role, f.exactKey = inputRole, l.exactKey+"?"+stem
		f.mustPair = l.forTests && numberedOwn().MatchString(stem)
		f.guessed, f.amongTests = strings.Trim(file, digits) != "", l.forTests
	}
	return f
}

// IsTestFile reports whether the name of a file, by its slash-separated path
// from a problem's folder, says that it belongs to a test or lies among tests.
func IsTestFile(name string) bool {
	var l location
	folders := strings.Split(name, "/")
	for _, folder := range folders[:len(folders)-1] {
		l = l.enter(folder)
	}
	return l.forTests || l.classify(path.Base(name)).mustPair
}
