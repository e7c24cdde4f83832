package sched

// selects is set once a goroutine has waited in several lines, which is how a waiter goes stale.
var selects bool

// Case is a clause of a select statement.
type Case[T any] struct {
	Channel *Chan[T]
	Sends   bool
	// Value is what is sent, or else what was received, with OK.
	Value  T
	OK     bool
	waiter *waiter[T]
}

// Sending returns the clause "case c <- value".
func Sending[T any](c *Chan[T], value T) Case[T] {
	return Case[T]{Channel: c, Sends: true, Value: value}
}

// Receiving returns the clause "case <-c".
func Receiving[T any](c *Chan[T]) Case[T] { return Case[T]{Channel: c} }

// Clause is a *Case of any type.
type Clause interface {
	// isReady reports whether perform would not block. If a timer will change that, it also says when.
	isReady() (ready bool, deadline int64)
	perform()
	enlist()
	// withdraw undoes enlist, and reports whether the operation has happened in between.
	withdraw() bool
}

// Select performs one of the clauses that are ready, chosen at random, and returns its index.
// If none is, it waits for one, or else returns -1.
func Select(blocks bool, clauses ...Clause) int {
	if Started {
		Poll()
	}
	for {
		chosen, candidates, earliest := -1, uint32(0), int64(0)
		for i, clause := range clauses {
			if isReady, deadline := clause.isReady(); isReady {
				if candidates++; candidates == 1 || random()%candidates == 0 {
					chosen = i
				}
			} else if Timed && deadline != 0 && (earliest == 0 || deadline < earliest) {
				earliest = deadline
			}
		}
		if chosen >= 0 {
			clauses[chosen].perform()
		} else if blocks {
			chosen = await(clauses, earliest)
		}
		if chosen >= 0 || !blocks {
			return chosen
		}
	}
}

// await returns the clause that another goroutine has served, or -1 if they must all be looked at again.
func await(clauses []Clause, deadline int64) (served int) {
	if !Started && !Timed {
		Block()
		return -1
	}
	selects, served = true, -1
	for _, clause := range clauses {
		clause.enlist()
	}
	if Timed {
		ParkUntil(deadline)
	} else {
		Park()
	}
	for i, clause := range clauses {
		if clause.withdraw() {
			served = i
		}
	}
	return served
}

// randomState has a fixed start, so that instruction counts repeat.
var randomState uint64

func random() uint32 {
	randomState = randomState*6364136223846793005 + 1442695040888963407
	return uint32(randomState >> 33)
}

func (k *Case[T]) isReady() (ready bool, deadline int64) {
	c := k.Channel
	switch {
	case c == nil:
		return false, 0
	case k.Sends:
		return c.count < c.capacity || c.isClosed || Started && waits(&c.receivers), 0
	case Timed && c.tick != nil:
		deadline = c.tick()
	}
	return c.count > 0 || c.isClosed || Started && waits(&c.senders), deadline
}

func (k *Case[T]) perform() {
	if k.Sends {
		k.Channel.TrySend(k.Value)
	} else {
		k.Value, k.OK = k.Channel.receiveNow()
	}
}

func (k *Case[T]) ring() **waiter[T] {
	if k.Sends {
		return &k.Channel.senders
	}
	return &k.Channel.receivers
}

func (k *Case[T]) enlist() {
	if k.Channel != nil {
		k.waiter = k.Channel.enlist(k.ring())
		k.waiter.value = k.Value
	}
}

func (k *Case[T]) withdraw() bool {
	if k.Channel == nil {
		return false
	}
	w := k.waiter
	if k.Channel.spare = w; w.goroutine != nil {
		delist(k.ring(), w)
	}
	k.Value, k.OK = w.value, w.isServed
	return w.isServed
}
