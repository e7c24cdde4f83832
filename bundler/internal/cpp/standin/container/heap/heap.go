// Package heap patches the real one's inner loop to compare unsigned indexes, from which g++ can tell
// that the checks in Less and Swap pass. The calls of those methods are the same, in the same order.
package heap

func down(h Interface, start, n int) bool {
	parent, end := uint(start), uint(max(n, 0))
	for child := 2*parent + 1; child < end; child = 2*parent + 1 {
		if right := child + 1; right < end && h.Less(int(right), int(child)) {
			child = right
		}
		if !h.Less(int(child), int(parent)) {
			break
		}
		h.Swap(int(parent), int(child))
		parent = child
	}
	return int(parent) > start
}
