package problem

import (
	"bytes"
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// A sectionEdit changes the mapping under one top-level key of a settings file.
// Only that section's lines are written anew, and they keep their comments and blank lines.
type sectionEdit struct {
	file, key string
	set       []*yaml.Node // keys and values
	drop      []string
}

func (e sectionEdit) applyIn(top folder) (path string, edited []byte, err error) {
	path = cmp.Or(top.file(e.file), filepath.Join(top.path, e.file))
	saved, err := readSmall(path, maxConfigSize)
	if err == nil || os.IsNotExist(err) {
		edited, err = e.apply(saved)
	}
	return path, edited, err
}

func (e sectionEdit) apply(saved []byte) ([]byte, error) {
	clean, err := cleanYAML(saved)
	if err != nil {
		return nil, err
	}
	lines := slices.Collect(strings.Lines(string(clean)))
	start, end, err := e.section(clean, lines)
	if err != nil {
		return nil, err
	}
	section, err := e.rewrite(strings.Join(lines[start:end], ""))
	if err != nil {
		return nil, err
	}
	edited := strings.Join(slices.Concat(lines[:start], []string{section}, lines[end:]), "")
	var before, after map[string]yaml.Node
	_, _, unreadable := decodeYAML[struct{}](e.file, []byte(edited), anyKeys)
	if errors.Join(unreadable, yaml.Unmarshal(clean, &before), yaml.Unmarshal([]byte(edited), &after)) != nil ||
		len(after) < len(before)-1 || len(e.set) > 0 && len(after[e.key].Content) == 0 {
		return nil, errors.New("oigo cannot edit a file that is laid out so; start each top-level key on a line of its own")
	}
	if bytes.Contains(saved, []byte("\r")) {
		edited = strings.ReplaceAll(edited, "\n", "\r\n")
	}
	return []byte(edited), nil
}

// section returns the lines of the key and its value, or the empty range where they would go.
func (e sectionEdit) section(text []byte, lines []string) (start, end int, err error) {
	var document yaml.Node
	if err := yaml.Unmarshal(text, &document); err != nil || len(document.Content) == 0 || len(document.Content[0].Content) == 0 {
		end = documentEnd(lines, document.Line)
		return end, end, err
	}
	root := document.Content[0]
	start, end = root.Line-1, documentEnd(lines, root.Line)
	if root.Style != yaml.FlowStyle && root.Column == 1 {
		i := indexOfKey(root, e.key)
		if i < 0 {
			return end, end, nil
		}
		if start = root.Content[i].Line - 1; i+2 < len(root.Content) {
			end = root.Content[i+2].Line - 1
		}
	}
	// Comments after the value may be about what follows.
	for line := strings.TrimSpace(lines[end-1]); line == "" || line[0] == '#'; line = strings.TrimSpace(lines[end-1]) {
		end--
	}
	return start, end, nil
}

var documentMarker = lazyPattern(`^(\.\.\.|---)(\s|$)`)

// documentEnd returns the index of the first "..." or "---" from a line on, or else the number of lines.
func documentEnd(lines []string, from int) int {
	for i := from; i < len(lines); i++ {
		if documentMarker().MatchString(lines[i]) {
			return i
		}
	}
	return len(lines)
}

func (e sectionEdit) rewrite(section string) (string, error) {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(cmp.Or(section, e.key+":")), &document); err != nil {
		return "", err
	}
	root := withoutAliases(document.Content[0])
	if indexOfKey(root, e.key) < 0 {
		root.Content = append(root.Content, textNode(e.key), mappingNode(0))
	}
	at := indexOfKey(root, e.key)
	key, entries := root.Content[at], root.Content[at+1]
	if len(entries.Content) == 0 {
		key.LineComment = cmp.Or(key.LineComment, entries.LineComment)
		*entries = *mappingNode(0)
	}
	for _, name := range e.drop {
		if i := indexOfKey(entries, name); i >= 0 {
			entries.Content = slices.Delete(entries.Content, i, i+2)
		}
	}
	for pair := range slices.Chunk(e.set, 2) {
		if i := indexOfKey(entries, pair[0].Value); i >= 0 {
			replaceEntry(entries.Content[i], entries.Content[i+1], pair[1])
		} else {
			entries.Content = append(entries.Content, pair...)
		}
	}
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	document.Content[0] = root
	err := errors.Join(encoder.Encode(&document), encoder.Close())
	return withBlankLinesOf(section, text.String()), err
}

func indexOfKey(mapping *yaml.Node, key string) int {
	for i := 0; mapping.Kind == yaml.MappingNode && i < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == key {
			return i
		}
	}
	return -1
}

// withoutAliases copies a node, so that a change to one entry changes no other.
// The file was decoded before, which refuses aliases that expand without bound.
func withoutAliases(node *yaml.Node) *yaml.Node {
	plain := *cmp.Or(node.Alias, node)
	plain.Anchor, plain.LineComment, plain.Content = "", node.LineComment, slices.Clone(plain.Content)
	if plain.Tag == "!!null" {
		plain.Value = "null" // an empty one would be written as ''
	}
	for i, child := range plain.Content {
		plain.Content[i] = withoutAliases(child)
	}
	return &plain
}

// replaceEntry gives a key another value. The comments of what is gone from the value go above the key.
func replaceEntry(key, old, value *yaml.Node) {
	before := commentsIn(key, old)
	replaceValue(key, old, value)
	kept := commentsIn(key, old)
	for _, comment := range before {
		if !slices.Contains(kept, comment) {
			key.HeadComment = strings.TrimSpace(key.HeadComment + "\n" + comment)
		}
	}
}

func commentsIn(nodes ...*yaml.Node) (comments []string) {
	for _, n := range nodes {
		comments = slices.Concat(comments, []string{n.HeadComment, n.LineComment}, commentsIn(n.Content...), []string{n.FootComment})
	}
	return slices.DeleteFunc(comments, func(comment string) bool { return comment == "" })
}

// replaceValue gives a key another value, with the comments and the style of the one before.
func replaceValue(key, old, value *yaml.Node) {
	if old.Kind == yaml.MappingNode && value.Kind == yaml.MappingNode {
		for i := 0; i < len(value.Content); i += 2 {
			if j := indexOfKey(old, value.Content[i].Value); j >= 0 {
				replaceValue(old.Content[j], old.Content[j+1], value.Content[i+1])
				value.Content[i], value.Content[i+1] = old.Content[j], old.Content[j+1]
			}
		}
		old.Content = value.Content
		return
	}
	comment := cmp.Or(old.LineComment, key.LineComment)
	if *old, key.LineComment = *value, comment; old.Kind == yaml.ScalarNode || old.Style == yaml.FlowStyle {
		old.LineComment, key.LineComment = comment, ""
	}
}
