//go:build conformance

package main

import (
	"math/rand/v2"
	"testing"
)

func TestConformanceGolf(t *testing.T) {
	tables := feasibleTables()
	if len(tables) != 24123 {
		t.Fatalf("found %d feasible tables, want 24123", len(tables))
	}
	checkGolf(t, append(tables, randomTables(rand.New(rand.NewPCG(2, 2)), 1000)...))
}
