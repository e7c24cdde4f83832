package templates

import (
	"bytes"
	"errors"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"
)

// A Config holds keys of a problem.yml. Empty ones are left out.
type Config struct {
	Title    string     `yaml:"title,omitempty"`
	URL      string     `yaml:"url,omitempty"`
	ID       string     `yaml:"id,omitempty"`
	For      []string   `yaml:"for,omitempty,flow"`
	Time     string     `yaml:"time,omitempty"`
	Memory   string     `yaml:"memory,omitempty"`
	Protocol string     `yaml:"protocol,omitempty"`
	Library  string     `yaml:"library,omitempty"`
	Files    NamedFiles `yaml:"files,omitempty,flow"`
}

// NamedFiles are what a solution reads and writes in place of standard input and output.
type NamedFiles struct {
	Input  string `yaml:"input,omitempty"`
	Output string `yaml:"output,omitempty"`
}

// Apply returns a problem.yml with the config's keys set, and the rest of base, which may be empty.
func (c Config) Apply(base []byte) ([]byte, error) {
	c.Title, c.URL = oneLine(c.Title), oneLine(c.URL)
	var document, changes yaml.Node
	if err := errors.Join(yaml.Unmarshal(base, &document), changes.Encode(c)); err != nil {
		return nil, err
	}
	if len(document.Content) == 0 {
		document = yaml.Node{Kind: yaml.DocumentNode, Content: []*yaml.Node{{Kind: yaml.MappingNode}}}
	}
	keys := document.Content[0]
	if keys.Kind != yaml.MappingNode {
		return nil, errors.New("it does not hold keys and values")
	}
	for i := 0; i < len(changes.Content); i += 2 {
		setKey(keys, changes.Content[i], changes.Content[i+1])
	}

	text := new(bytes.Buffer)
	encoder := yaml.NewEncoder(text)
	encoder.SetIndent(2)
	if len(keys.Content) > 0 {
		if err := errors.Join(encoder.Encode(&document), encoder.Close()); err != nil {
			return nil, err
		}
	}
	return text.Bytes(), nil
}

func setKey(mapping, key, value *yaml.Node) {
	for i := 0; i < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == key.Value {
			mapping.Content[i+1] = value
			return
		}
	}
	mapping.Content = append(mapping.Content, key, value)
}

// oneLine turns each run of blanks and unprintable characters into a space.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, " "), func(r rune) bool {
		return r == ' ' || !unicode.IsPrint(r)
	}), " ")
}
