package graph

// EulerPath returns a walk that uses every edge once, as its m+1 vertices and
// its m edges, or false if there is none. The walk is closed whenever it can
// be, and then starts at the least vertex that has an edge. With no edges, both
// slices are empty. It takes O(n + m).
func EulerPath(g *Graph) (vertices, edges []int, ok bool) {
	if g.edges == 0 {
		return nil, nil, true
	}
	start := eulerStart(g)
	if start < 0 {
		return nil, nil, false
	}
	next, used := g.cursors(), make([]bool, g.edges)
	for stack := []Arc{{int32(start), -1}}; len(stack) > 0; {
		top := stack[len(stack)-1]
		if next[top.to] == g.start[top.to+1] {
			vertices, edges = append(vertices, top.To()), append(edges, top.Edge())
			stack = stack[:len(stack)-1]
			continue
		}
		a := g.arcs[next[top.to]]
		next[top.to]++
		if !used[a.edge] {
			used[a.edge] = true
			stack = append(stack, a)
		}
	}
	if len(edges) <= g.edges {
		return nil, nil, false
	}
	reverse(vertices)
	reverse(edges)
	return vertices, edges[1:], true
}

// eulerStart returns where the walk must begin, or -1 if the degrees forbid one.
func eulerStart(g *Graph) int {
	incoming := make([]int32, g.Len())
	for _, a := range g.arcs {
		incoming[a.to]++
	}
	start, surplus, allowed := -1, 0, 1
	if !g.directed {
		allowed = 2
	}
	for v, in := range incoming {
		out := len(g.Arcs(v))
		extra := max(out-int(in), 0)
		if !g.directed {
			extra = out & 1
		}
		if extra > 0 && surplus == 0 || out > 0 && start < 0 {
			start = v
		}
		surplus += extra
	}
	if surplus > allowed {
		return -1
	}
	return start
}
