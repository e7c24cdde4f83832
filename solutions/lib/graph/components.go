package graph

// Components is a partition of the vertices.
type Components struct {
	Count int
	Of    []int // the component of each vertex, in [0, Count)
}

// Groups returns the vertices of each component in increasing order, in O(n).
func (c Components) Groups() [][]int {
	sizes := make([]int32, c.Count)
	for _, id := range c.Of {
		sizes[id]++
	}
	groups, free := make([][]int, c.Count), make([]int, len(c.Of))
	for id, size := range sizes {
		groups[id], free = free[:0:size], free[size:]
	}
	for v, id := range c.Of {
		groups[id] = append(groups[id], v)
	}
	return groups
}

// SCC returns the strongly connected components, numbered so that no arc leads
// to a lower number. For an undirected graph they are the connected components.
// It takes O(n + m).
func SCC(g *Graph) Components {
	// This is the path-based algorithm. A vertex's mark is 0 until it is seen,
	// its place in open (from 1) until its component is complete, and from
	// then on the negated count of complete components.
	type frame struct{ next, end, place int32 }
	n, start, arcs := g.Len(), g.start, g.arcs
	mark := make([]int32, n)
	open := make([]int32, 0, n)
	roots := make([]int32, 0, n) // places in open where a component may begin
	path := make([]frame, 0, n)
	count := 0
	for v := range int32(n) {
		if mark[v] != 0 {
			continue
		}
		for entering := true; entering || len(path) > 0; {
			if entering {
				open = append(open, v)
				mark[v] = int32(len(open))
				roots = append(roots, mark[v])
				path = append(path, frame{start[v], start[v+1], mark[v]})
				entering = false
			}
			top := &path[len(path)-1]
			for next, end := top.next, top.end; next < end; next++ {
				v = arcs[next].to
				place := mark[v]
				if place == 0 {
					top.next, entering = next+1, true
					break
				}
				for place > 0 && roots[len(roots)-1] > place {
					roots = roots[:len(roots)-1]
				}
			}
			if entering {
				continue
			}
			if roots[len(roots)-1] == top.place {
				count++
				for _, u := range open[top.place-1:] {
					mark[u] = -int32(count)
				}
				open, roots = open[:top.place-1], roots[:len(roots)-1]
			}
			path = path[:len(path)-1]
		}
	}
	of := make([]int, n)
	for v, negated := range mark {
		of[v] = count + int(negated)
	}
	return Components{count, of}
}
