package ordered

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

// checkTree compares every query about key with a sorted slice, and checks the balance.
func checkTree[V any](t *testing.T, got *tree[int, V], want []int, key int) {
	t.Helper()
	first, present := slices.BinarySearch(want, key)
	past, _ := slices.BinarySearch(want, key+1)
	ok := got.Len() == len(want) && got.Contains(key) == present && got.Rank(key) == first &&
		(first == len(want) || got.At(first) == want[first]) && slices.Equal(slices.Collect(got.Keys()), want)
	for i, neighbour := range []func(int) (int, bool){got.Lower, got.Ceiling, got.Floor, got.Higher} {
		rank := []int{first - 1, first, past - 1, past}[i]
		k, found := neighbour(key)
		ok = ok && found == (0 <= rank && rank < len(want)) && (!found || k == want[rank])
	}
	for _, n := range got.nodes {
		a, b := got.weight(n.child[left]), got.weight(n.child[right])
		ok = ok && (n.size == 0 || a <= 3*b && b <= 3*a)
	}
	if !ok {
		t.Fatalf("key %d: got %v, want %v", key, got.nodes, want)
	}
}

func TestAgreesWithSortedSlices(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, keys := range []int{1, 2, 10, 100, 400} {
		set, multiset, dictionary := NewSet[int](), NewMultiset[int](), NewMap[int, int]()
		values := map[int]int{}
		var copies []int
		for step := range 1500 {
			key := rng.IntN(keys)
			if step < 200 {
				key = step % keys // sorted input is the worst for balance
			}
			at, hasCopy := slices.BinarySearch(copies, key)
			past, _ := slices.BinarySearch(copies, key+1)
			value, had := values[key]
			distinct := slices.Sorted(maps.Keys(values))
			checkTree(t, &set.tree, distinct, key)
			checkTree(t, &dictionary.tree, distinct, key)
			checkTree(t, &multiset.tree, copies, key)
			got, has := dictionary.Get(key)
			ok := got == value && has == had && multiset.Count(key) == past-at

			if rng.IntN(1500) > step {
				multiset.Add(key)
				ok = ok && set.Add(key) != had && dictionary.Set(key, step) != had
				values[key], copies = step, slices.Insert(copies, at, key)
			} else {
				ok = ok && set.Delete(key) == had && dictionary.Delete(key) == had && multiset.Delete(key) == hasCopy
				delete(values, key)
				copies = slices.Delete(copies, at, min(at+1, past))
			}
			if !ok {
				t.Fatalf("step %d with key %d of %d", step, key, keys)
			}
		}
		if got := maps.Collect(dictionary.All()); !maps.Equal(got, values) {
			t.Fatalf("got %v, want %v", got, values)
		}
	}
}

func TestDeletedNodesAreReused(t *testing.T) {
	set := NewSet[int]()
	for key := range 1000 {
		set.Add(key)
		set.Delete(key - 5)
	}
	if len(set.nodes) > 10 {
		t.Errorf("%d nodes for %d keys", len(set.nodes), set.Len())
	}
	for key := range set.Keys() {
		if key != 995 {
			t.Errorf("the least key is %d", key)
		}
		break
	}
}
