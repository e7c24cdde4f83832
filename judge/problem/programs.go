package problem

import (
	"cmp"
	"fmt"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
)

// findPrograms adds the programs in sub-folders, which replace a package's own.
func (p *Problem) findPrograms(top folder) error {
	var validator *Program
	for _, role := range []struct {
		folder  string
		program **Program
		// A solution may well have a package of its own called gen or model, or Go called validator.
		mayBeOther bool
	}{
		{"checker", &p.Checker, false},
		{"interactor", &p.Interactor, false},
		{"validator", &validator, false},
		{"gen", &p.Generator, true},
		{"brute", &p.Brute, true},
		{"model", &p.Model, true},
	} {
		f, err := top.sub(role.folder)
		if err != nil {
			return err
		}
		if program := programIn(f); program != nil {
			*role.program = program
		} else if len(f.files)+len(f.dirs) > 0 && !role.mayBeOther && (role.folder != "validator" || len(f.withExtension(".go")) == 0) {
			return fmt.Errorf("%s holds no program: it needs a Go main package, C++ files or one Python file", p.Shown(f.path))
		}
	}
	if validator != nil {
		p.Validators = []*Validator{{Program: *validator, Format: Native}}
	}
	if p.Processes > 1 && p.Protocol != SinolProtocol {
		return fmt.Errorf("%s: only the sinol protocol allows more than one process, not %s", p.Path, p.Protocol)
	}

	if p.Interactor != nil && p.InputFile+p.OutputFile != "" {
		return fmt.Errorf("%s: a solution talks to the interactor on standard input and output; remove files from %s", p.Path, configName)
	}

	c := p.inherited(p.config.library != "")
	if c.library == "" {
		return nil
	}
	f, err := readFolder(filepath.Join(p.Dir, c.library))
	if err != nil {
		return c.file.at(c.keys.Library).errorf("%w", describeMissing(p.Shown(f.path), err))
	}
	p.Library = &Program{Files: f.paths(f.withExtension(cppFileExtensions...)), Args: asArguments(f.withExtension(cppExtensions...))}
	if len(p.Library.Files) == 0 {
		return c.file.at(c.keys.Library).errorf("%s holds no C++ header or source", p.Shown(f.path))
	}
	return nil
}

var (
	cppExtensions     = []string{".cpp", ".cc", ".cxx", ".c++", ".c"}
	headerExtensions  = []string{".h", ".hh", ".hpp", ".hxx", ".inc", ".inl", ".tpp"}
	cppFileExtensions = slices.Concat(cppExtensions, headerExtensions)
	// otherSourceExtensions are of languages that SIO takes, and oigo judges no solution in.
	otherSourceExtensions = []string{".py", ".pas", ".java", ".rs"}
)

const maxSourceSize = 64 << 20

func (f folder) isMainPackage() bool {
	return slices.ContainsFunc(f.withExtension(".go"), func(name string) bool {
		source, _ := readSmall(filepath.Join(f.path, name), maxSourceSize)
		file, err := parser.ParseFile(token.NewFileSet(), name, string(source), parser.PackageClauseOnly)
		// A file that cannot be read or parsed is the builder's to explain.
		return !strings.HasSuffix(name, "_test.go") && (err != nil || file.Name.Name == "main")
	})
}

// programIn returns the program that fills a folder, or nil.
func programIn(f folder) *Program {
	if f.isMainPackage() {
		return &Program{Path: f.path}
	}
	if sources := f.withExtension(cppExtensions...); len(sources) > 0 {
		return &Program{
			Path:  filepath.Join(f.path, sources[0]),
			Files: f.paths(slices.Concat(sources[1:], f.withExtension(headerExtensions...))),
			Args:  asArguments(sources[1:]),
		}
	}
	if scripts := f.withExtension(".py"); len(scripts) == 1 {
		return &Program{Path: filepath.Join(f.path, scripts[0])}
	} else if main := cmp.Or(f.file("__main__.py"), f.file("main.py")); main != "" {
		return &Program{Path: main}
	}
	return nil
}

// asArguments keeps the compiler from taking a file's name for an option.
func asArguments(names []string) []string {
	var args []string
	for _, name := range names {
		if strings.HasPrefix(name, "-") || strings.HasPrefix(name, "@") {
			name = "./" + name
		}
		args = append(args, name)
	}
	return args
}

func (f folder) withExtension(extensions ...string) []string {
	var names []string
	for _, name := range f.files {
		if slices.Contains(extensions, strings.ToLower(filepath.Ext(name))) {
			names = append(names, name)
		}
	}
	return names
}

func (f folder) withStem(stem string) []string {
	return slices.DeleteFunc(slices.Clone(f.files), func(name string) bool {
		return filepath.Ext(name) == "" || !strings.EqualFold(strings.TrimSuffix(name, filepath.Ext(name)), stem)
	})
}

func (f folder) paths(names []string) []string {
	var paths []string
	for _, name := range names {
		paths = append(paths, filepath.Join(f.path, name))
	}
	return paths
}
