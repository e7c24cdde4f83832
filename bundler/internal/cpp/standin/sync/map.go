package sync

import "github.com/oigo-cp/oigo/bundler/internal/cpp/standin/sched"

// Map is a map from any to any that goroutines may share.
type Map struct{ entries map[any]any }

// Load returns the value for key, if there is one.
func (m *Map) Load(key any) (value any, ok bool) {
	if sched.Started {
		sched.Poll()
	}
	value, ok = m.entries[key]
	return value, ok
}

// Store sets the value for key.
func (m *Map) Store(key, value any) {
	if m.entries == nil {
		m.entries = map[any]any{}
	}
	m.entries[key] = value
}

// Delete removes key.
func (m *Map) Delete(key any) { delete(m.entries, key) }

// Clear removes every key.
func (m *Map) Clear() { clear(m.entries) }

// LoadOrStore returns the value for key, after storing this one if there was none.
func (m *Map) LoadOrStore(key, value any) (actual any, loaded bool) {
	if actual, loaded = m.Load(key); loaded {
		return actual, true
	}
	m.Store(key, value)
	return value, false
}

// LoadAndDelete removes key, and returns the value that it had.
func (m *Map) LoadAndDelete(key any) (value any, loaded bool) {
	value, loaded = m.Load(key)
	m.Delete(key)
	return value, loaded
}

// Swap sets the value for key, and returns the one that it had.
func (m *Map) Swap(key, value any) (previous any, loaded bool) {
	previous, loaded = m.Load(key)
	m.Store(key, value)
	return previous, loaded
}

// CompareAndSwap sets the value for key if it is old, and reports whether it was.
func (m *Map) CompareAndSwap(key, old, value any) bool {
	if present, ok := m.Load(key); !ok || present != old {
		return false
	}
	m.entries[key] = value
	return true
}

// CompareAndDelete removes key if its value is old, and reports whether it was.
func (m *Map) CompareAndDelete(key, old any) bool {
	if present, ok := m.Load(key); !ok || present != old {
		return false
	}
	m.Delete(key)
	return true
}

// Range calls f for each entry until it returns false.
func (m *Map) Range(f func(key, value any) bool) {
	if sched.Started {
		sched.Poll()
	}
	for key, value := range m.entries {
		if !f(key, value) {
			return
		}
	}
}
