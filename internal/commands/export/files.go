package export

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/oigo-cp/oigo/judge/problem"
)

// maxFileSize is far above any statement or source.
const maxFileSize = 256 << 20

// addOwnFiles copies what needs no translating: doc/, and of a sinol package all that SIO or sinol-make reads.
func (d *draft) addOwnFiles(context.Context) error {
	folders := []string{"doc"}
	if d.problem.Format == problem.Sinol {
		folders = append(folders, "prog", "attachments", "dlazaw")
	}
	return d.eachFile(folders, func(name string) error {
		if slices.Contains([]string{".go", ".mod", ".sum", ".e", ".o", ".exe"}, strings.ToLower(path.Ext(name))) && strings.HasPrefix(strings.ToLower(name), "prog/") {
			return nil
		}
		folder, rest, _ := strings.Cut(name, "/")
		return d.copy(name, strings.ToLower(folder)+"/"+rest)
	})
}

// eachFile visits what is not hidden in some folders of the problem, which may be spelt in any case.
func (d *draft) eachFile(folders []string, visit func(name string) error) error {
	return fs.WalkDir(os.DirFS(d.problem.Dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		top, _, isBelow := strings.Cut(strings.ToLower(name), "/")
		if !isBelow && !entry.IsDir() {
			top = "."
		}
		switch wanted := slices.Contains(folders, top) && !strings.HasPrefix(entry.Name(), ".") && entry.Name() != "__pycache__"; {
		case entry.IsDir() && !wanted:
			return fs.SkipDir
		case entry.IsDir() || !wanted:
			return nil
		}
		return visit(name)
	})
}

// copy takes no file from outside the problem, where a link in a downloaded package could lead.
func (d *draft) copy(from, to string) error {
	root, err := os.OpenRoot(d.problem.Dir)
	if err != nil {
		return err
	}
	defer root.Close()
	content, err := readFile(root.FS(), from)
	if err != nil {
		return fmt.Errorf("%s: %w", filepath.Join(d.problem.Path, from), err)
	}
	return d.write(to, content)
}

func readFile(files fs.FS, name string) ([]byte, error) {
	if info, err := fs.Stat(files, name); err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() || info.Size() > maxFileSize {
		return nil, errors.New("not a regular file of at most " + problem.FormatMemory(maxFileSize))
	}
	return fs.ReadFile(files, name)
}

func readPath(name string) ([]byte, error) {
	return readFile(os.DirFS(filepath.Dir(name)), filepath.Base(name))
}

// addStatement goes by names, since another PDF may well be the editorial.
func (d *draft) addStatement(context.Context) error {
	stems := []string{strings.ToLower(d.ID) + "zad", "statement", "problem", "problem.en", "tresc", strings.ToLower(d.ID), strings.ToLower(d.problem.Name)}
	var unused []string
	err := d.eachFile([]string{".", "doc", "statement", "problem_statement"}, func(name string) error {
		extension := strings.ToLower(path.Ext(name))
		stem := strings.TrimSuffix(strings.ToLower(path.Base(name)), extension)
		to := "doc/" + d.ID + "zad" + extension
		switch isStatement := slices.Contains(stems, stem); {
		case isStatement && !d.has(to) && (extension == ".pdf" || slices.Contains(stems[:2], stem) && slices.Contains([]string{".md", ".tex", ".html"}, extension)):
			unused = append(unused, name)
			return d.copy(name, to)
		case extension == ".pdf":
			unused = append(unused, name)
		}
		return nil
	})
	shown, _ := filepath.Glob(d.path("doc/" + d.ID + "zad*.[pz][di][fp]"))
	if err == nil && len(shown) == 0 && len(unused) > 0 {
		d.warn("SIO will not show %s as the statement; that must be a PDF named statement.pdf", filepath.Join(d.problem.Path, unused[0]))
	} else if err == nil && len(shown) == 0 {
		d.warn("the package has no statement; save it as statement.pdf in the problem's folder")
	}
	return err
}
