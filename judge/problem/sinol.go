package problem

import (
	"bytes"
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/charmap"
)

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
	return p.isUnpacked(top.path) || hasStatement || wasImported || strings.EqualFold(strings.TrimSuffix(filepath.Base(top.path), "ocen"), id) || isExamples()
}

// inputPrefix returns the letters that all inputs in in/ have before their number.
func inputPrefix(top folder) string {
	in, _ := top.sub("in")
	prefix := ""
	for _, file := range in.files {
		if name, role := splitExtension(file); role == inputRole {
			letters := name[:max(0, strings.IndexAny(name, digits))]
			if letters == "" && groupOf(name) == exampleGroup {
				continue // the user's own, such as 0stress1 or mine
			}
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
func sinolID(top, prog folder) string {
	prefix, folderName := inputPrefix(top), filepath.Base(top.path)
	var ids []string
	for _, name := range prog.files {
		if m := sinolProgramName().FindStringSubmatch(name); m != nil {
			ids = append(ids, m[1])
		}
	}
	// A leftover such as abc_oldchk.cpp must not name the task, and so hide its programs.
	switch {
	case slices.Contains(ids, folderName):
		return folderName
	case len(ids) == 0:
	case slices.Contains(ids, prefix) || len(prog.withStem(prefix)) > 0:
		return prefix
	default:
		return slices.MinFunc(ids, func(a, b string) int { return len(a) - len(b) })
	}
	// An id may itself end in digits, which only the folder's name can tell.
	in, _ := top.sub("in")
	if prefix == "" || len(in.files) > 0 && !slices.ContainsFunc(in.files, func(file string) bool {
		rest, ok := strings.CutPrefix(file, folderName)
		return !ok || leadingDigits(rest) == ""
	}) {
		return folderName
	}
	return prefix
}

func (p *Problem) readSinol(top folder) error {
	prog, err := top.sub("prog")
	if err != nil {
		return err
	}
	p.sinol = &sinolConfig{id: sinolID(top, prog)}
	p.For, p.Protocol, p.Processes = []string{"sio"}, SinolProtocol, 1
	path, err := p.settingsFile(top, "config.yml")
	if err != nil {
		return err
	}
	keys, f, err := readYAML[sinolKeys](p, path, anyKeys)
	if err != nil {
		return err
	}
	if err := p.parseSinolConfig(keys, f, prog); err != nil {
		return err
	}
	p.ID, _ = parseID(p.sinol.id)
	p.readSinolStatement(top)

	p.Checker = p.sinolProgram(prog, "chk")
	p.Interactor = p.sinolProgram(prog, "soc")
	p.Ingen = p.sinolProgram(prog, "ingen")
	if inwer := p.sinolProgram(prog, "inwer"); inwer != nil && inwer.canRun() {
		p.Validators = []*Validator{{Program: *inwer, Format: Sinol}}
	} else if inwer != nil {
		p.warn(p.Shown(inwer.Path) + " is not run: oigo runs validators in C++, Go, Python and shell")
	}
	if p.Model = p.sinolProgram(prog, ""); p.Model != nil && p.Library != nil {
		inLibrary := func(file string) bool {
			return slices.ContainsFunc(p.Library.Files, func(other string) bool { return filepath.Base(other) == filepath.Base(file) })
		}
		p.Model.Files = append(slices.DeleteFunc(p.Model.Files, inLibrary), p.Library.Files...)
		p.Model.Args = p.Library.Args
	}
	return nil
}

var (
	texMemory = lazyPattern(`(?m)^[^%]*\\RAM\{(\d{1,6})\}`)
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
			if role == "ingen" || role == "inwer" {
				program.Args = []string{"-D_" + strings.ToUpper(role)} // as sinol-make defines it
			}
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
