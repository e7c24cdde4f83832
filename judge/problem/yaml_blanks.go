package problem

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// A spacedLine is a line of YAML with the number of blank lines above it.
type spacedLine struct {
	text   string
	blanks int
	// name finds the line again after an edit: its comment, or the path of its first key. Other lines have none.
	name string
}

// withBlankLinesOf gives edited YAML back the blank lines that the encoder has
// dropped. Those above a line that is gone pass to the next.
func withBlankLinesOf(original, edited string) string {
	lines := spacedLines(edited)
	byName := map[string][]*spacedLine{}
	for i, line := range lines {
		byName[line.name] = append(byName[line.name], &lines[i])
	}
	blanks := 0
	for _, old := range spacedLines(original) {
		blanks = max(blanks, old.blanks)
		if same := byName[old.name]; old.name != "" && len(same) > 0 {
			same[0].blanks = max(same[0].blanks, blanks)
			byName[old.name], blanks = same[1:], 0
		}
	}
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(strings.Repeat("\n", line.blanks) + line.text)
	}
	return text.String()
}

func spacedLines(text string) (lines []spacedLine) {
	paths := map[int]string{}
	var document yaml.Node
	if yaml.Unmarshal([]byte(text), &document) == nil && len(document.Content) > 0 {
		noteKeyPaths(document.Content[0], "", paths)
	}
	number, blanks := 0, 0
	for line := range strings.Lines(text) {
		number++
		name, trimmed := paths[number], strings.TrimSpace(line)
		if trimmed == "" {
			blanks++
			continue
		} else if trimmed[0] == '#' {
			name = trimmed
		}
		lines, blanks = append(lines, spacedLine{line, blanks, name}), 0
	}
	return lines
}

// noteKeyPaths maps each line's number to the path of the first key on it.
func noteKeyPaths(node *yaml.Node, above string, paths map[int]string) {
	if node.Kind != yaml.MappingNode {
		return
	}
	for pair := range slices.Chunk(node.Content, 2) {
		path := fmt.Sprintf("%s%.100q", above, pair[0].Value)
		if paths[pair[0].Line] == "" {
			paths[pair[0].Line] = path
		}
		noteKeyPaths(pair[1], path, paths)
	}
}
