package os

import (
	"slices"
	"strings"
	"syscall"

	"github.com/oigo-cp/oigo/bundler/internal/cpp/standin/rt"
)

var environment = rt.Environment()

func indexOfVariable(key string) int {
	for i, entry := range environment {
		if len(entry) > len(key) && entry[len(key)] == '=' && entry[:len(key)] == key && key != "" {
			return i
		}
	}
	return -1
}

// LookupEnv returns a variable of the environment, and whether it is set.
func LookupEnv(key string) (string, bool) {
	if i := indexOfVariable(key); i >= 0 {
		return environment[i][len(key)+1:], true
	}
	return "", false
}

// Getenv returns a variable of the environment, or "".
func Getenv(key string) string {
	value, _ := LookupEnv(key)
	return value
}

// Environ returns the environment, each entry as NAME=value.
func Environ() []string { return slices.Clone(environment) }

// Setenv sets a variable of the environment.
func Setenv(key, value string) error {
	if key == "" || strings.IndexByte(key, '=') >= 0 || strings.IndexByte(key+value, 0) >= 0 {
		return syscall.EINVAL
	}
	if i := indexOfVariable(key); i >= 0 {
		environment[i] = key + "=" + value
	} else {
		environment = append(environment, key+"="+value)
	}
	return nil
}

// Unsetenv removes a variable of the environment.
func Unsetenv(key string) error {
	if i := indexOfVariable(key); i >= 0 {
		environment = slices.Delete(environment, i, i+1)
	}
	return nil
}
