package problem

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/oigo-cp/oigo/judge/internal/text"
)

const maxConfigSize = 4 << 20

// A value is a node of a YAML file that can say where it stands.
type value struct {
	file string // as shown to the user
	key  string // the path of keys that leads here
	line int
	node *yaml.Node // nil if absent or null
}

func (p *Problem) readYAML(path string) (value, error) {
	shown := p.Shown(path)
	data, err := readSmall(path, maxConfigSize)
	if err != nil {
		return value{}, fmt.Errorf("%s: %w", shown, cause(err))
	}
	return parseYAML(shown, data)
}

func readSmall(path string, limit int64) ([]byte, error) {
	if info, err := os.Stat(path); err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() {
		return nil, errors.New("not a regular file")
	} else if info.Size() > limit {
		return nil, fmt.Errorf("larger than %s", FormatMemory(limit))
	}
	return os.ReadFile(path)
}

// cause drops the operation and path from a file error, for messages that name the file themselves.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*os.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

var (
	yamlErrorPrefix = lazyPattern(`^yaml: (?:line (\d+): )?`)
	tabIndent       = lazyPattern(`(?m)^ *\t`)
)

func parseYAML(file string, data []byte) (value, error) {
	var clean bytes.Buffer
	if err := text.Clean(&clean, bytes.NewReader(data)); err != nil {
		return value{}, fmt.Errorf("%s: %w", file, err)
	}
	// Text pasted from a web page brings no-break spaces, which YAML takes for letters.
	data = bytes.ReplaceAll(clean.Bytes(), []byte("\u00a0"), []byte(" "))
	for i, line := range bytes.Split(data, []byte("\n")) {
		if !utf8.Valid(line) {
			return value{}, fmt.Errorf("%s:%d: the file is not in UTF-8; save it again with that encoding", file, i+1)
		}
	}

	root := value{file: file, line: 1}
	for decoder := yaml.NewDecoder(bytes.NewReader(data)); ; {
		var document yaml.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			return root, nil
		} else if err != nil {
			return value{}, syntaxError(file, data, err)
		}
		next := root.child("", document.Content[0])
		if next.node != nil && root.node != nil {
			return value{}, next.errorf("a second document starts here; remove the --- above it")
		} else if next.node != nil {
			root = next
		}
	}
}

func syntaxError(file string, data []byte, err error) error {
	message := err.Error()
	if m := yamlErrorPrefix().FindStringSubmatch(message); m != nil {
		if message = message[len(m[0]):]; m[1] != "" {
			file += ":" + m[1]
		}
	}
	switch {
	case bytes.Contains(data, []byte("```")):
		message += "; remove the lines with ```"
	case tabIndent().Match(data):
		message += "; indent with spaces, not tabs"
	case strings.HasPrefix(message, "mapping values"):
		message += "; check the indentation, and put quotes around a value that contains \": \""
	}
	return fmt.Errorf("%s: invalid YAML: %s", file, message)
}

func (v value) child(key string, node *yaml.Node) value {
	c := value{file: v.file, key: strings.Trim(v.key+"."+key, "."), line: node.Line, node: node}
	if node.Kind == yaml.AliasNode {
		c.node = node.Alias
	}
	if c.node.Tag == "!!null" {
		c.node = nil
	}
	return c
}

func (v value) errorf(format string, args ...any) error {
	place := fmt.Sprintf("%s:%d", v.file, v.line)
	if v.key != "" {
		place += ": " + text.Line(v.key, 80)
	}
	return fmt.Errorf("%s: %w", place, fmt.Errorf(format, args...))
}

// each visits the entries of a mapping in order, null ones included.
func (v value) each(visit func(key string, v value) error) error {
	if v.node == nil {
		return nil
	}
	if v.node.Kind != yaml.MappingNode {
		return v.errorf("expected lines of the form \"key: value\", with a space after the colon")
	}
	seen := map[string]int{}
	for pair := range slices.Chunk(v.node.Content, 2) {
		key := pair[0].Value
		entry := v.child(key, pair[1])
		entry.line = pair[0].Line
		if line, twice := seen[key]; twice {
			return entry.errorf("already given on line %d", line)
		}
		seen[key] = entry.line
		if err := visit(key, entry); err != nil {
			return err
		}
	}
	return nil
}

// fields maps each key of a mapping to the function that reads its value.
type fields map[string]func(value) error

// readKnown reads the keys in f and passes over others, as other tools' formats require.
func (v value) readKnown(f fields) error {
	return v.each(func(key string, entry value) error {
		if read := f[key]; read != nil && entry.node != nil {
			return read(entry)
		}
		return nil
	})
}

// readAll is readKnown that refuses other keys.
func (v value) readAll(f fields) error {
	err := v.each(func(key string, entry value) error {
		if f[key] != nil {
			return nil
		}
		entry.key = v.key
		known := slices.Sorted(maps.Keys(f))
		if guess := nearest(key, known); guess != "" {
			return entry.errorf("unknown key %q; did you mean %q?", key, guess)
		}
		return entry.errorf("unknown key %q; the keys are %s", key, strings.Join(known, ", "))
	})
	if err != nil {
		return err
	}
	return v.readKnown(f)
}

// scalar returns a reader that parses one value into dst.
func scalar[T any](dst *T, parse func(string) (T, error)) func(value) error {
	return func(v value) (err error) {
		if v.node == nil || v.node.Kind != yaml.ScalarNode {
			return v.errorf("expected a single value")
		}
		if *dst, err = parse(v.node.Value); err != nil {
			return v.errorf("%w", err)
		}
		return nil
	}
}

// words returns a reader of a list, or of one value that split divides.
func words(dst *[]string, split func(string) []string) func(value) error {
	return func(v value) error {
		switch {
		case v.node == nil:
			*dst = nil
		case v.node.Kind == yaml.ScalarNode:
			*dst = split(v.node.Value)
		case v.node.Kind == yaml.SequenceNode:
			*dst = make([]string, len(v.node.Content))
			for i, item := range v.node.Content {
				if err := scalar(&(*dst)[i], asText)(v.child("", item)); err != nil {
					return err
				}
			}
		default:
			return v.errorf("expected a value or a list")
		}
		return nil
	}
}

// keywords returns a reader of words that are among the choices, in any case.
func keywords(dst *[]string, choices ...string) func(value) error {
	return func(v value) (err error) {
		if err := words(dst, splitList)(v); err != nil {
			return err
		}
		for i, word := range *dst {
			if (*dst)[i], err = oneOf(word, choices...); err != nil {
				return v.errorf("%w", err)
			}
		}
		return nil
	}
}

func splitList(s string) []string { return strings.Fields(strings.ReplaceAll(s, ",", " ")) }

func asText(s string) (string, error) { return s, nil }

// number returns a parser of numbers from low to high.
func number(low, high float64) func(string) (float64, error) {
	return func(s string) (float64, error) {
		x, err := strconv.ParseFloat(strings.ReplaceAll(s, "_", ""), 64)
		if err != nil || math.IsNaN(x) || x < low || x > high {
			return 0, fmt.Errorf("%q is not a number from %s to %s", s,
				strconv.FormatFloat(low, 'f', -1, 64), strconv.FormatFloat(high, 'f', -1, 64))
		}
		return x, nil
	}
}

// inUnits returns a parser of a bare count of units, as other formats give limits.
func inUnits[T ~int64](unit, low, high T) func(string) (T, error) {
	return func(s string) (T, error) {
		x, err := number(float64(low)/float64(unit), float64(high)/float64(unit))(s)
		return T(math.Round(x * float64(unit))), err
	}
}

// nearest returns the word that typed most likely stands for, or "".
func nearest(typed string, known []string) string {
	const maxLength = 64
	typed = strings.ToLower(typed[:min(len(typed), maxLength)])
	best, bestDistance := "", 1+max(2, len(typed)/3)
	for _, word := range known {
		distance := editDistance(typed, word)
		if len(word) > 3 && len(typed) > 2 && (strings.HasPrefix(typed, word) || strings.HasPrefix(word, typed)) {
			distance = min(distance, 1)
		}
		if distance < min(bestDistance, len(word)) {
			best, bestDistance = word, distance
		}
	}
	return best
}

// editDistance counts insertions, deletions, changes and swaps of neighbours.
func editDistance(a, b string) int {
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			if i == 0 || j == 0 {
				d[i][j] = i + j
				continue
			}
			d[i][j] = min(d[i-1][j], d[i][j-1], d[i-1][j-1]) + 1
			if a[i-1] == b[j-1] {
				d[i][j] = d[i-1][j-1]
			} else if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				d[i][j] = min(d[i][j], d[i-2][j-2]+1)
			}
		}
	}
	return d[len(a)][len(b)]
}
