package graph

// TopologicalOrder returns the vertices so that every arc leads forward, or
// false if there is a cycle. It takes O(n + m).
func TopologicalOrder(g *Graph) (order []int, ok bool) {
	incoming := make([]int32, g.Len())
	for _, a := range g.arcs {
		incoming[a.to]++
	}
	order = make([]int, 0, g.Len())
	for v, count := range incoming {
		if count == 0 {
			order = append(order, v)
		}
	}
	for i := 0; i < len(order); i++ {
		for _, a := range g.Arcs(order[i]) {
			if incoming[a.to]--; incoming[a.to] == 0 {
				order = append(order, a.To())
			}
		}
	}
	if len(order) < g.Len() {
		return nil, false
	}
	return order, true
}
