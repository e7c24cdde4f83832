package companion

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"
)

const (
	maxSamples    = 1000
	maxTextLength = 2000
)

// A Task is a problem as the extension sends it. Its texts come from a web page.
type Task struct {
	Name        string  `json:"name"`
	Group       string  `json:"group"` // "judge - contest"
	URL         string  `json:"url"`
	Interactive bool    `json:"interactive"`
	MemoryMB    float64 `json:"memoryLimit"` // null where the page had none
	TimeMS      float64 `json:"timeLimit"`
	TestType    string  `json:"testType"`
	Tests       []struct {
		Input  string `json:"input"`
		Output string `json:"output"`
	} `json:"tests"`
	Input  Stream `json:"input"`
	Output Stream `json:"output"`
	Batch  struct {
		Size int `json:"size"`
	} `json:"batch"`
}

// A Stream says where the judge puts the input, or looks for the output.
type Stream struct {
	Type     string `json:"type"`
	FileName string `json:"fileName"`
}

func (s Stream) usesFile() bool { return s.Type == "file" || s.Type == "regex" }

var plainFileName = regexp.MustCompile(`^\w[\w.-]{0,99}$`)

// fileName is empty unless the stream is a file with a plain name.
func (s Stream) fileName() string {
	if s.Type != "file" {
		return ""
	}
	return plainFileName.FindString(strings.TrimSpace(s.FileName))
}

func parseTask(body []byte) (Task, error) {
	var task Task
	switch err := json.Unmarshal(body, &task); {
	case err != nil:
		return task, err
	case strings.TrimSpace(task.Name) == "":
		return task, errors.New("it has no name")
	case max(len(task.Name), len(task.Group), len(task.URL)) > maxTextLength:
		return task, fmt.Errorf("its name, group or address is over %d bytes long", maxTextLength)
	case len(task.Tests) > maxSamples:
		return task, fmt.Errorf("it has over %d samples", maxSamples)
	}
	return task, nil
}
