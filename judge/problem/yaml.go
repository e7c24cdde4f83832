package problem

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"maps"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"go.yaml.in/yaml/v3"

	"github.com/oigo-cp/oigo/judge/internal/text"
)

const (
	maxConfigSize = 4 << 20
	// The YAML library compares each key of a mapping with every other.
	maxKeys = 20_000
)

// A yamlFile is a settings file that has been decoded into a struct of values.
// It keeps the first fault that is found while those are parsed.
type yamlFile struct {
	name string                // as shown to the user
	keys map[position][]string // the keys that lead to each node
	err  error
}

type position struct{ line, column int }

// A value is a word or a list of words, with its place. It is zero if absent or null.
type value struct {
	position
	node *yaml.Node
}

func (v *value) UnmarshalYAML(node *yaml.Node) error {
	*v = value{position{node.Line, node.Column}, node}
	return nil
}

func (v value) isSet() bool { return v.node != nil }

func (v value) isMapping() bool { return v.isSet() && v.node.Kind == yaml.MappingNode }

// A table is a mapping whose keys the user chooses.
type table[T any] map[value]T

// inOrder yields the entries as the file has them.
func (t table[T]) inOrder() iter.Seq2[value, T] {
	return func(yield func(value, T) bool) {
		byPosition := func(a, b value) int { return cmp.Or(a.line-b.line, a.column-b.column) }
		for _, key := range slices.SortedFunc(maps.Keys(t), byPosition) {
			if !yield(key, t[key]) {
				return
			}
		}
	}
}

// A strictness says whether a key that the struct lacks is an error. Other
// tools' files have many that oigo has no use for.
type strictness bool

const (
	onlyKnownKeys strictness = true
	anyKeys       strictness = false
)

// readYAML decodes a file. The path "" stands for an empty one.
func readYAML[T any](p *Problem, path string, strict strictness) (*T, *yamlFile, error) {
	var data []byte
	if path != "" {
		var err error
		if data, err = readSmall(path, maxConfigSize); err != nil {
			return nil, nil, fmt.Errorf("%s: %w", p.Shown(path), cause(err))
		}
	}
	return decodeYAML[T](p.Shown(path), data, strict)
}

func decodeYAML[T any](name string, data []byte, strict strictness) (*T, *yamlFile, error) {
	data, err := cleanYAML(data)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", name, err)
	}
	for i, line := range bytes.Split(data, []byte("\n")) {
		if !utf8.Valid(line) || bytes.IndexByte(line, 0) >= 0 {
			return nil, nil, fmt.Errorf("%s:%d: the file is not in UTF-8; save it again with that encoding", name, i+1)
		}
	}

	f, settings := &yamlFile{name: name, keys: map[position][]string{}}, new(T)
	nodes, values := yaml.NewDecoder(bytes.NewReader(data)), yaml.NewDecoder(bytes.NewReader(data))
	values.KnownFields(bool(strict))
	for f.err == nil {
		var document yaml.Node
		err := nodes.Decode(&document)
		if errors.Is(err, io.EOF) {
			break
		} else if err == nil {
			if root := document.Content[0]; root.Tag != "!!null" && len(f.keys) > 0 {
				return nil, nil, fmt.Errorf("%s:%d: a second document starts here; remove the --- above it", name, root.Line)
			}
			if f.index(document.Content[0], nil); f.err == nil {
				err = values.Decode(settings)
			}
		}
		if err != nil {
			f.err = f.explain(err, data, reflect.TypeFor[T]())
		}
	}
	return settings, f, f.err
}

func cleanYAML(saved []byte) ([]byte, error) {
	var clean bytes.Buffer
	err := text.Clean(&clean, bytes.NewReader(saved))
	// Text pasted from a web page brings no-break spaces, which YAML takes for letters.
	return bytes.ReplaceAll(clean.Bytes(), []byte("\u00a0"), []byte(" ")), err
}

// index notes the keys that lead to each node, and refuses what the library would be slow to.
func (f *yamlFile) index(node *yaml.Node, keys []string) {
	const maxDepth = 8 // deeper than any setting
	keys = keys[:min(len(keys), maxDepth)]
	if node.Kind != yaml.MappingNode {
		for _, item := range node.Content {
			f.keys[position{item.Line, item.Column}] = keys
			f.index(item, keys)
		}
		return
	}
	lines := map[string]int{}
	for pair := range slices.Chunk(node.Content, 2) {
		key, path := position{pair[0].Line, pair[0].Column}, slices.Concat(keys, []string{pair[0].Value})
		f.keys[key], f.keys[position{pair[1].Line, pair[1].Column}] = path, path
		if line, twice := lines[pair[0].Value]; twice {
			f.fail(value{position: key}, "already given on line %d", line)
		} else if lines[pair[0].Value] = key.line; len(lines) > maxKeys {
			f.fail(value{position: key}, "more than %d keys", maxKeys)
		}
		f.index(pair[1], path)
	}
}

var (
	yamlErrorLine = lazyPattern(`^(?:yaml: )?(?:line (\d+): )?((?s).*)`)
	unknownField  = lazyPattern(`^field ((?s).*) not found in type (.*)`)
	tabIndent     = lazyPattern(`(?m)^ *\t`)
)

// explain puts the library's error, which speaks of Go's types, in the user's terms.
func (f *yamlFile) explain(err error, data []byte, settings reflect.Type) error {
	message := err.Error()
	if typeErr, ok := errors.AsType[*yaml.TypeError](err); ok {
		message = typeErr.Errors[0]
	}
	m, place := yamlErrorLine().FindStringSubmatch(message), f.name
	if message = m[2]; m[1] != "" {
		place += ":" + m[1]
	}
	if m := unknownField().FindStringSubmatch(message); m != nil {
		key, known := text.Line(m[1], 80), keysOf(settings, m[2])
		if guess := nearest(key, known); guess != "" {
			return fmt.Errorf("%s: unknown key %q; did you mean %q?", place, key, guess)
		}
		return fmt.Errorf("%s: unknown key %q; the keys are %s", place, key, strings.Join(known, ", "))
	}
	switch {
	case strings.HasPrefix(message, "cannot unmarshal"):
		return fmt.Errorf("%s: expected lines of the form \"key: value\", with a space after the colon", place)
	case bytes.Contains(data, []byte("```")):
		message += "; remove the lines with ```"
	case tabIndent().Match(data):
		message += "; indent with spaces, not tabs"
	case strings.HasPrefix(message, "mapping values"):
		message += "; check the indentation, and put quotes around a value that contains \": \""
	}
	return fmt.Errorf("%s: invalid YAML: %s", place, message)
}

// keysOf lists the keys of the struct of the given name, which is t or lies within it.
func keysOf(t reflect.Type, name string) (keys []string) {
	if t.Kind() == reflect.Map {
		return keysOf(t.Elem(), name)
	}
	for field := range t.Fields() {
		if field.IsExported() && t.String() == name {
			keys = append(keys, strings.ToLower(field.Name))
		} else if field.IsExported() {
			keys = append(keys, keysOf(field.Type, name)...)
		}
	}
	slices.Sort(keys)
	return keys
}

// nearest returns the word that typed most likely stands for, or "".
func nearest(typed string, known []string) string {
	typed = strings.ToLower(typed)
	best, bestDistance := "", 1+max(2, len(typed)/3)
	for _, word := range known {
		distance := levenshtein.ComputeDistance(typed, word)
		if len(word) > 3 && strings.HasPrefix(typed, word) { // time_limit
			distance = min(distance, 1)
		}
		if distance < min(bestDistance, len(word)) {
			best, bestDistance = word, distance
		}
	}
	return best
}

// A place is where a setting stands, for faults that only show beside the tests.
type place struct {
	file *yamlFile
	position
}

func (f *yamlFile) at(v value) place { return place{f, v.position} }

func (p place) errorf(format string, args ...any) error {
	keys := text.Line(strings.Join(p.file.keys[p.position], "."), 80)
	return fmt.Errorf("%s:%d: %s: %w", p.file.name, p.line, keys, fmt.Errorf(format, args...))
}

func (f *yamlFile) fail(v value, format string, args ...any) {
	if f.err == nil {
		f.err = f.at(v).errorf(format, args...)
	}
}

// parsed returns a single value as parse reads it, or zero if it is not set.
func parsed[T any](f *yamlFile, v value, parse func(string) (T, error)) (result T) {
	if !v.isSet() {
		return result
	} else if v.node.Kind != yaml.ScalarNode {
		f.fail(v, "expected a single value")
		return result
	}
	result, err := parse(v.node.Value)
	if err != nil {
		f.fail(v, "%w", err)
	}
	return result
}

// parsedList reads a list, or one value that split divides.
func parsedList[T any](f *yamlFile, v value, split func(string) []string, parse func(string) (T, error)) []T {
	if !v.isSet() {
		return nil
	}
	var words []string
	if v.node.Kind == yaml.ScalarNode {
		words = split(v.node.Value)
	} else if v.node.Kind != yaml.SequenceNode || v.node.Decode(&words) != nil || len(words) < len(v.node.Content) {
		f.fail(v, "expected a value or a list of values")
	}
	list := make([]T, len(words))
	for i, word := range words {
		var err error
		if list[i], err = parse(word); err != nil {
			f.fail(v, "%w", err)
		}
	}
	return list
}

// mapping reads a value that may have several shapes as a table.
func (f *yamlFile) mapping(v value) (entries table[value]) {
	if v.isSet() && v.node.Decode(&entries) != nil {
		f.fail(v, "expected keys and values, with a space after each colon")
	}
	return entries
}

// pair reads a mapping that may have only the two keys.
func (f *yamlFile) pair(v value, firstKey, secondKey string) (first, second value) {
	for key, entry := range f.mapping(v).inOrder() {
		switch parsed(f, key, asText) {
		case firstKey:
			first = entry
		case secondKey:
			second = entry
		default:
			f.fail(key, "unknown key; the keys are %s and %s, each with a colon and a space", firstKey, secondKey)
		}
	}
	return first, second
}

// words reads a list of words, which may also stand in one value, apart.
func (f *yamlFile) words(v value) []string { return parsedList(f, v, strings.Fields, asText) }

// says reports whether v holds anything but nothing and the usual words.
func (v value) says(usual ...string) bool {
	return v.isSet() && (len(v.node.Content) > 0 || v.node.Value != "" && !slices.Contains(usual, v.node.Value))
}
