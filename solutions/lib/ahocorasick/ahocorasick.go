// Package ahocorasick finds many patterns in a text in one pass.
package ahocorasick

import "iter"

// An Automaton has a state for each distinct prefix of its patterns. State 0 is
// the empty prefix. After reading a text from there, it is in the state of the
// longest such prefix that ends the text.
type Automaton struct {
	column  [256]int32 // of each byte in next; 0 for all the bytes in no pattern
	columns int
	next    []int32
	states  []state
	order   []int32 // the states, shortest first
	ends    []patternEnd
}

type state struct {
	link  int32 // the state of the longest proper suffix
	match int32 // the longest pattern that is a suffix, or -1
}

type patternEnd struct {
	state, length int32
	shorter       int32 // the next pattern that ends wherever this one does, or -1
}

// New returns the automaton of the patterns, which may repeat or be empty. For
// a total length L with k distinct bytes it takes O(L·k) time and 4·L·(k+4) bytes.
func New(patterns []string) *Automaton {
	a := &Automaton{columns: 1, states: []state{{0, -1}}, ends: make([]patternEnd, len(patterns))}
	total := 0
	for _, pattern := range patterns {
		total += len(pattern)
		for i := range len(pattern) {
			if a.column[pattern[i]] == 0 {
				a.column[pattern[i]] = int32(a.columns)
				a.columns++
			}
		}
	}
	a.next = make([]int32, (total+1)*a.columns)
	for id := len(patterns) - 1; id >= 0; id-- {
		a.insert(id, patterns[id])
	}
	a.link()
	return a
}

func (a *Automaton) insert(id int, pattern string) {
	s := 0
	for i := range len(pattern) {
		if a.Next(s, pattern[i]) == 0 {
			a.row(s)[a.column[pattern[i]]] = int32(len(a.states))
			a.states = append(a.states, state{0, -1})
		}
		s = a.Next(s, pattern[i])
	}
	a.ends[id] = patternEnd{int32(s), int32(len(pattern)), a.states[s].match}
	a.states[s].match = int32(id)
}

// link completes the trie breadth first, so a state's link is done before it.
func (a *Automaton) link() {
	a.order = make([]int32, 1, len(a.states))
	for i := 0; i < len(a.order); i++ {
		s := int(a.order[i])
		row, fallback := a.row(s), a.row(a.Link(s))
		for c, child := range row {
			if child == 0 {
				row[c] = fallback[c]
				continue
			}
			if s != 0 {
				a.states[child].link = fallback[c]
			}
			last := &a.states[child].match
			for *last >= 0 {
				last = &a.ends[*last].shorter
			}
			*last = a.states[a.states[child].link].match
			a.order = append(a.order, child)
		}
	}
}

func (a *Automaton) row(s int) []int32 { return a.next[s*a.columns:][:a.columns] }

// Len returns the number of states, in O(1).
func (a *Automaton) Len() int { return len(a.states) }

// Next returns the state after reading c in state s. It requires 0 ≤ s < Len()
// and takes O(1).
func (a *Automaton) Next(s int, c byte) int { return int(a.next[s*a.columns+int(a.column[c])]) }

// Link returns the state of the longest proper suffix of s, and 0 for state 0.
// It requires 0 ≤ s < Len() and takes O(1).
func (a *Automaton) Link(s int) int { return int(a.states[s].link) }

// Match returns the index of the longest pattern that ends in state s, or -1.
// It requires 0 ≤ s < Len() and takes O(1).
func (a *Automaton) Match(s int) int { return int(a.states[s].match) }

// Count returns how often each pattern occurs in text, overlaps included, in
// O(len(text) + L + the number of patterns).
func (a *Automaton) Count(text string) []int {
	visits, s := make([]int, a.Len()), 0
	visits[0] = 1
	for i := range len(text) {
		s = a.Next(s, text[i])
		visits[s]++
	}
	for i := len(a.order) - 1; i > 0; i-- {
		visits[a.states[a.order[i]].link] += visits[a.order[i]]
	}
	counts := make([]int, len(a.ends))
	for id, end := range a.ends {
		counts[id] = visits[end.state]
	}
	return counts
}

// Matches yields the start and the pattern's index of each occurrence in text,
// ordered by end, then start, then index. It takes O(len(text) + occurrences).
func (a *Automaton) Matches(text string) iter.Seq2[int, int] {
	return func(yield func(start, pattern int) bool) {
		for end, s := 0, 0; ; end++ {
			for id := a.states[s].match; id >= 0; id = a.ends[id].shorter {
				if !yield(end-int(a.ends[id].length), int(id)) {
					return
				}
			}
			if end == len(text) {
				return
			}
			s = a.Next(s, text[end])
		}
	}
}
