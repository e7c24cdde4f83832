// Package stringslite patches the real one's search, which chooses among four algorithms.
package stringslite

// Index finds the first substr in s, or returns -1.
//
//oigo:link internal/bytealg.IndexString
func Index(s, substr string) int { return hostIndex(s, substr) }
