package sched

// Queue holds the goroutines that wait for one thing, in order. The zero value is empty.
//
// It is a number for a list in a table, so that a struct with a mutex still has no pointers to scan.
type Queue int32

var (
	lists  []list
	unused []Queue
)

// Wait parks the running goroutine at the end of q.
func (q *Queue) Wait() {
	q.Join()
	Park()
}

// Join puts the running goroutine at the end of q. It must park before any other runs.
func (q *Queue) Join() {
	if last := len(unused) - 1; *q == 0 && last >= 0 {
		*q, unused = unused[last], unused[:last]
	} else if *q == 0 {
		lists = append(lists, list{})
		*q = Queue(len(lists))
	}
	lists[*q-1].push(current)
}

// WakeFirst wakes the goroutine that has waited longest, and reports whether there was one.
func (q *Queue) WakeFirst() bool {
	if *q == 0 {
		return false
	}
	waiting := &lists[*q-1]
	if Wake(waiting.pop()); waiting.first == nil {
		unused = append(unused, *q)
		*q = 0
	}
	return true
}

// WakeAll wakes every goroutine in q, and returns their number.
func (q *Queue) WakeAll() (n int) {
	for q.WakeFirst() {
		n++
	}
	return n
}
