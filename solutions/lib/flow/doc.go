// Package flow finds maximum flows in a [Network], and the cheapest flows in a
// [CostNetwork].
//
// A network has n vertices, 0 to n-1, and m directed edges, numbered in the
// order they were added; n, m < 2^30. It keeps its flow, so a later call sends
// only what still fits, and edges may be added in between.
package flow
