//go:build conformance

package cpp_test

import (
	"fmt"
	"testing"
)

var oiFlags = []string{"-O3", "-static", "-std=c++20"}

func TestConformanceLanguageInEveryMode(t *testing.T) {
	eachProgram(t, func(t *testing.T, src string) {
		requireSame(t, src,
			append([]string{"-DOIGO_GC_STRESS"}, oiFlags...),
			[]string{"-O3", "-m32"},
			[]string{"-O1", "-fsanitize=address,undefined,float-cast-overflow", "-fno-sanitize-recover=all"})
	})
}

func TestConformanceEvaluationOrder(t *testing.T) {
	const seeds, statements = 10, 400
	for seed := range uint64(seeds) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			requireSame(t, orderProgram(t, seed+100, statements), []string{"-O1"})
		})
	}
	t.Logf("%d generated statements compared with Go's compiler", seeds*statements)
}
