// Package maps patches the function that the real one takes from the Go runtime.
package maps

// Clone returns a shallow copy of m, nil if m is nil.
func Clone[M ~map[K]V, K comparable, V any](m M) M {
	if m == nil {
		return nil
	}
	copied := make(M, len(m))
	for key, value := range m {
		copied[key] = value
	}
	return copied
}
