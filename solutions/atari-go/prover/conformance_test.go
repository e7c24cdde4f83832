//go:build conformance

package prover

import "testing"

func TestConformanceSmallBoards(t *testing.T) { checkAgainstOracle(t, 2, 2000, 11) }

func TestConformanceZones(t *testing.T) { checkZones(t, 2, 1500) }
