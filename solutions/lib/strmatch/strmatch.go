// Package strmatch finds repeats, occurrences and palindromes in a sequence of
// n comparable values. Pass a string as []byte(s).
package strmatch

// Prefix returns the prefix function: for each i, the length of the longest
// proper prefix of s[:i+1] that is also its suffix. It takes O(n).
func Prefix[T comparable](s []T) []int {
	borders := make([]int, len(s))
	for i := 1; i < len(s); i++ {
		borders[i] = extend(s, borders, borders[i-1], s[i])
	}
	return borders
}

// Find returns where each occurrence of pattern starts in text, overlapping
// ones included. An empty pattern occurs at 0 to n. It takes O(n + len(pattern)).
func Find[T comparable](text, pattern []T) []int {
	var starts []int
	borders, matched := Prefix(pattern), 0
	for end := 0; end <= len(text); end++ {
		if end > 0 && len(pattern) > 0 {
			matched = extend(pattern, borders, matched, text[end-1])
		}
		if matched == len(pattern) {
			starts = append(starts, end-matched)
		}
	}
	return starts
}

// extend returns how much of pattern is matched after one more value.
func extend[T comparable](pattern []T, borders []int, matched int, next T) int {
	for matched == len(pattern) || pattern[matched] != next {
		if matched == 0 {
			return 0
		}
		matched = borders[matched-1]
	}
	return matched + 1
}

// Z returns, for each i, the length of the longest common prefix of s and s[i:].
// It takes O(n).
func Z[T comparable](s []T) []int {
	z := make([]int, len(s))
	l, r := 0, 0 // the match that ends furthest right
	for i := 1; i < len(s); i++ {
		k := max(min(z[i-l], r-i), 0)
		for i+k < len(s) && s[k] == s[i+k] {
			k++
		}
		if z[i] = k; i+k > r {
			l, r = i, i+k
		}
	}
	if len(s) > 0 {
		z[0] = len(s)
	}
	return z
}

// Palindromes holds the length of the longest palindrome around each of the
// 2n+1 centres of a sequence: the centre of s[l:r] has the index l+r.
type Palindromes []int

// Manacher finds all the palindromes in s, in O(n).
func Manacher[T comparable](s []T) Palindromes {
	lengths := make(Palindromes, 2*len(s)+1)
	best := 0 // the centre whose palindrome ends furthest right
	for c := range lengths {
		k, reach := c&1, best+lengths[best]
		if c < reach {
			k = min(lengths[2*best-c], reach-c)
		}
		for k < c && c+k < 2*len(s) && s[(c-k)/2-1] == s[(c+k)/2] {
			k += 2
		}
		if lengths[c] = k; c+k > reach {
			best = c
		}
	}
	return lengths
}

// Is reports whether s[l:r] is a palindrome. It requires 0 ≤ l ≤ r ≤ n and takes O(1).
func (p Palindromes) Is(l, r int) bool { return p[l+r] >= r-l }

// Longest returns the range of the first longest palindrome, in O(n).
func (p Palindromes) Longest() (l, r int) {
	for c, k := range p {
		if k > r-l {
			l, r = (c-k)/2, (c+k)/2
		}
	}
	return l, r
}
